import re

from playwright.sync_api import expect

from tests.browser.helpers import allow, check_page


def press(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}")).last.click()


def test_a_turn_is_set_up_solved_and_walked_to_the_river_on_a_phone(new_page):
    page = new_page(width=360, height=560)
    page.goto("holdem/solver?board=Kd9h7s&first=AA&second=QQ&pot=100&stack=150&sizes=50")
    press(page, "Solve")
    page.get_by_role("button", name="clubs", exact=True).click()
    page.locator(".sv-spot [data-pick='2c']").click()
    press(page, "Done")

    press(page, "Player 1")
    expect(page.locator("dialog [data-kind='AA']")).to_have_attribute("aria-pressed", "true")
    page.locator("dialog [data-kind='43s']").click()
    for key in "ArrowDown", "ArrowLeft", "Space":
        page.keyboard.press(key)
    expect(page.get_by_label("Or type it")).to_have_value("AA,43s,43o")
    page.locator("dialog [data-kind='KK']").hover()
    page.mouse.down()
    page.locator("dialog [data-kind='KQs']").hover()
    page.mouse.up()
    expect(page.get_by_label("Or type it")).to_have_value("KK+,KQs,43s,43o")
    check_page(page)
    allow(page, "422")
    page.get_by_label("Or type it").fill("AA, 4x")
    press(page, "Done")
    expect(page.get_by_role("alert")).to_contain_text("“4x” cannot be read")
    page.get_by_label("Or type it").fill("AA, 43")
    press(page, "Done")
    expect(page).to_have_url(re.compile("first=AA,43s"))

    press(page, "Solve")
    heading = page.locator(".sv-tree h2")
    expect(heading).to_have_text("Player 1 to act · pot 100", timeout=60_000)
    press(page, "Bet 50")
    press(page, "Call")
    page.locator(".sv-tree [data-pick='2s']").click()
    expect(heading).to_have_text("Player 1 to act · pot 200", timeout=60_000)
    page.reload()
    expect(heading).to_have_text("Player 1 to act · pot 200", timeout=60_000)
    page.locator("[data-kind='AA']").click()
    expect(page.locator(".sv-sentence")).to_contain_text(re.compile("All in 100 .(9.|100)%"))
    check_page(page)
    press(page, "Start")
    expect(heading).to_have_text("Player 1 to act · pot 100")


def test_push_or_fold_in_spanish_by_keyboard(new_page):
    page = new_page(locale="es-ES", dark=True)
    page.goto("holdem/push-fold?stack=10")
    expect(page.locator(".sv-legend")).to_contain_text(re.compile(r"All-in 58,3\s%"))
    page.get_by_role("radio", name="Ciega grande").check()
    expect(page.locator(".sv-legend")).to_contain_text(re.compile(r"37,4\s%"))
    page.locator("[data-kind='AA']").focus()
    for key in "End", "ArrowDown", "ArrowDown":
        page.keyboard.press(key)
    expect(page.locator(".sv-sentence")).to_contain_text("Q-2 del mismo palo: No ir")
    expect(page).to_have_url(re.compile("stack=10&seat=big"))
    check_page(page)
