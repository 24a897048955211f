import re

from playwright.sync_api import expect

from tests.browser.helpers import LOST_CONNECTION, allow, check_page


def pick(page, *cards):
    for card in cards:
        page.locator(f"[data-pick='{card}']").click()


def cards_on_the_felt(page):
    return page.locator(".eq-felt .card").evaluate_all("cards => cards.map((card) => card.dataset.card)")


def test_picked_cards_get_their_equity_and_survive_a_reload(page):
    page.goto("holdem/equity")
    equities, status = page.locator(".eq-equity"), page.locator(".eq-status")
    expect(status).to_have_text("Pick two cards for a hand.")
    pick(page, "As", "Ah", "Kd", "Kc")
    expect(equities).to_have_text(["81.3%", "18.7%"])
    expect(status).to_have_text("Exact, over all 1,712,304 boards.")
    check_page(page)

    pick(page, "Ks", "7d")
    expect(status).to_have_text("The flop needs three cards.")
    pick(page, "2h", "9c")
    expect(equities).to_have_text(["4.5%", "95.5%"])
    page.reload()
    expect(equities).to_have_text(["4.5%", "95.5%"])

    page.get_by_role("button", name="Hand 1: ace of hearts").click()
    expect(page.locator("[data-pick='Ah']")).to_have_attribute("aria-pressed", "false")
    pick(page, "Qh")
    expect(equities).to_have_text(["0%", "100%"])


def test_it_works_by_keyboard_up_to_nine_hands(page):
    page.goto("holdem/equity")
    expect(page.locator(".eq-hand")).to_have_count(2)
    page.keyboard.type("as10h2c2d")
    page.keyboard.press("Backspace")
    page.locator("[data-pick='As']").focus()
    for key in "ArrowDown", "ArrowRight", "Enter":
        page.keyboard.press(key)
    assert cards_on_the_felt(page) == ["As", "Th", "2c", "Kh"]

    page.keyboard.type("n" * 8 + "r")
    expect(page.locator(".eq-status")).to_have_text("Exact, over all 278,256 boards.")
    assert len(set(cards_on_the_felt(page))) == 18
    page.get_by_role("button", name="Remove hand 1").click()
    expect(page.locator(".eq-status")).to_have_text("Exact, over all 376,992 boards.")
    assert "As" not in cards_on_the_felt(page)


def test_a_phone_in_spanish_mends_a_bad_link_and_outlasts_a_lost_connection(new_page):
    page = new_page(locale="es-ES", width=360, height=740, dark=True)
    page.goto("holdem/equity?hands=asah,AsKd<b>&board=zz")
    expect(page.get_by_role("heading", level=1)).to_have_text("Calculadora de equity")
    assert cards_on_the_felt(page) == ["As", "Ah", "Kd"]

    allow(page, LOST_CONNECTION)
    page.route("**/api/v1/holdem/equity", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="tréboles", exact=True).click()
    pick(page, "Kc")
    page.get_by_role("button", name="Reintentar").click()
    expect(page.locator(".eq-equity")).to_have_text([re.compile(r"81,3\s%"), re.compile(r"18,7\s%")])
    check_page(page)


def test_a_link_lays_a_hand_against_unknown_rivals_and_one_becomes_a_range(page):
    page.goto("holdem/equity?hands=KsKh&rivals=2&board=Kd7c2h9s3d")
    equities = page.locator(".eq-equity")
    expect(equities).to_have_text(["100%", "0%", "0%"])
    page.get_by_role("button", name="Remove hand 3").click()
    page.get_by_role("button", name="Hand 1: king of hearts").click()
    pick(page, "Qh")
    page.get_by_role("button", name="Change the range of hand 2").click()
    page.get_by_label("Or type it").fill("AA, 44")
    page.get_by_role("button", name="Done").click()
    expect(equities).to_have_text(["50.0%", "50.0%"])
    page.reload()
    expect(page.locator(".eq-held")).to_have_text("AA, 44")
    expect(page.locator(".eq-status")).to_have_text("Exact, over every possible deal.")
    check_page(page)
