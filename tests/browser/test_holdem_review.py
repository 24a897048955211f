import re

from playwright.sync_api import expect

from tests.browser.helpers import call, check_page, open_table, session_of, settled
from tests.browser.test_holdem_histories import FILES, upload
from tests.browser.test_holdem_solo import deal_until_offered

SLOW = 90_000  # A worker process has to start.


def test_a_coached_hand_is_explained_reviewed_and_drilled_on_a_phone(new_page):
    page = new_page(width=360, height=560)
    table = open_table(page, "holdem", {"seats": 2, "practice": True, "seed": 4})
    deal_until_offered(page, "raise")
    advice = call(page, "GET", f"sessions/{table['id']}/advice")
    expect(page.locator(".holdem-controls .button.primary")).to_have_attribute(
        "data-action", advice["action"]["type"], timeout=SLOW
    )
    page.locator(".holdem-coach-line").click()
    expect(page.locator("dialog .holdem-reason")).to_have_text(re.compile(f"so {advice['action']['type']}"))
    page.keyboard.press("Escape")

    # Checking down and then folding for nothing leaves a solved decision and a mistake.
    session = session_of(page)
    while session["view"]["street"] != "river":
        type = next(each["type"] for each in session["legal_actions"] if each["type"] != "fold")
        session = call(page, "POST", f"sessions/{table['id']}/actions", {"type": type})
    session = call(page, "POST", f"sessions/{table['id']}/actions", {"type": "fold"})
    page.reload()
    settled(page, session["version"])
    page.locator("[data-action=review]").click()
    river = page.locator("dialog .rv-decision").last
    expect(river.locator(".rv-basis")).to_have_text("Solved", timeout=SLOW)
    river.locator("summary").click()
    expect(river.locator(".rg-grid")).to_have_count(2)
    check_page(page)

    page.get_by_role("dialog").get_by_role("link", name="Review all your hands").click()
    expect(page.get_by_role("link", name="Drill your mistakes")).to_be_visible(timeout=SLOW)
    check_page(page)
    page.get_by_role("link", name="Hand by hand").click()
    expect(page.locator(".rv-summary")).to_be_visible(timeout=SLOW)
    check_page(page)
    page.get_by_role("link", name="Replay").click()
    page.get_by_role("link", name="Review", exact=True).click()
    page.get_by_role("link", name="Review all your hands").click()
    page.get_by_role("link", name="Drill your mistakes").click(timeout=SLOW)
    expect(page.locator("[data-action=choice-0]")).to_be_in_viewport(ratio=1)
    page.keyboard.press("1")
    expect(page.locator(".rv-verdict")).to_contain_text("That costs")
    check_page(page)


def test_an_uploaded_hand_is_reviewed_in_its_own_money_from_another_seat_and_opened_in_the_solver(page):
    page.goto("holdem/history")
    upload(page, (FILES / "pokerstars-river.txt").read_bytes())
    page.get_by_label("From the seat of").select_option(label="Ben")
    page.get_by_role("button", name="Review").click()
    river = page.get_by_role("dialog", name="Review for Ben").locator(".rv-decision").last
    expect(river).to_contain_text("River · pot 5.31", timeout=SLOW)
    with page.context.expect_page() as opened:
        river.get_by_role("link", name="Open in the solver").click()
    expect(opened.value.locator(".sv-tree h2")).to_have_text("Player 1 to act · pot 531", timeout=SLOW)
    expect(opened.value.locator(".rg-grid [aria-pressed=true]")).to_have_text("97s")
