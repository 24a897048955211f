import re

from playwright.sync_api import expect

from tests.browser.helpers import allow, call, check_page, open_table, session_of, settled

# What a seeded casino table deals first.
TEN_SIX_AGAINST_AN_ACE = {"practice": True, "seed": 20}
ACE_FOUR = {"practice": True, "seed": 2976}
FOUR_SIXES = {"practice": True, "seed": 20956}


def press(page, *keys):
    for key in keys:
        version = session_of(page)["version"]
        page.keyboard.press(key)
        settled(page, version + 1)


def test_a_mistake_is_explained_and_met_again_in_the_drill(page):
    """At a ranked table, by keyboard. It takes no seed, so the play is one that is wrong with any cards."""
    open_table(page, "blackjack")
    page.keyboard.press("1")
    while (view := session_of(page)["view"])["phase"] != "playing":
        press(page, "n" if view["phase"] == "insurance" else "Enter")
    (hand,) = view["hands"]
    press(page, "d" if hand["total"] >= 14 and not hand["soft"] else "r")
    mistake = session_of(page)["view"]["grades"][-1]
    situation, best = mistake["advice"]["situation"], mistake["advice"]["best"]

    expect(page.locator(".bj-result")).to_be_visible()
    explained = page.locator(".bj-coach .bj-grade[open]")
    expect(explained).to_contain_text("chips on average")
    expect(explained).to_contain_text("of the time")
    expect(explained.locator(".bar-chart .best")).to_contain_text(best, ignore_case=True)

    page.get_by_role("link", name="Drill my mistakes").click()
    expect(page.locator(".bj-drill-cards")).to_have_attribute("data-situation", situation)
    square = page.locator(f".bj-square[data-situation='{situation}']")
    expect(square).to_contain_class("bj-heat-poor")
    check_page(page)
    page.locator(f"[data-action={best}]").click()
    expect(page.locator(".bj-feedback")).to_contain_text("is right")
    expect(square.locator("small")).to_have_text("50")
    assert call(page, "GET", "blackjack/progress")["situations"][situation]["mistake_cost"] is None


def test_the_coach_shows_bars_a_reason_and_the_hand_on_the_chart(new_page):
    page = new_page(width=360, height=740)
    open_table(page, "blackjack", TEN_SIX_AGAINST_AN_ACE)
    press(page, "Enter")
    expect(page.locator(".bj-dealer .card").last).to_have_attribute("data-card", "back")
    expect(page.locator(".bj-moves .primary")).to_contain_text("No insurance")
    press(page, "n")
    expect(page.locator(".bj-counsel .bar-chart li")).to_have_count(4)
    expect(page.locator(".bj-counsel")).to_be_in_viewport()
    expect(page.locator(".bj-counsel")).to_contain_text("A hit busts 62% of the time")
    expect(page.locator(".bj-print")).to_contain_text("House edge 0.33%")
    check_page(page)

    page.keyboard.press("c")
    expect(page.locator("dialog [aria-current=true]")).to_have_accessible_name(
        "Hard 16 against an ace: Surrender, or else hit"
    )
    page.get_by_role("link", name="Open as a page").click()
    expect(page.locator("main .bj-square[aria-current=true]")).to_have_attribute(
        "data-situation", "hard-16-A"
    )
    check_page(page)


def test_a_soft_hand_reads_both_ways_and_survives_a_reload(page):
    open_table(page, "blackjack", ACE_FOUR)
    press(page, "Enter")
    expect(page.locator(".bj-hand .bj-total")).to_have_text("5 or 15")
    page.reload()
    expect(page.locator(".bj-hand .bj-total")).to_have_text("5 or 15")


def test_a_reloaded_log_says_why_each_earlier_round_went_as_it_did(page):
    open_table(page, "blackjack", TEN_SIX_AGAINST_AN_ACE)
    press(page, "Enter", "i", "r")
    for key in "hsd":
        press(page, "Enter")
        while (phase := session_of(page)["view"]["phase"]) != "betting":
            press(page, "n" if phase == "insurance" else key)
    results = page.get_by_role("group", name="Log of play").locator("li", has_text=re.compile(r"\. \w.*\.$"))
    expect(results).to_have_count(4)
    told = results.all_text_contents()
    assert told[0].startswith("Surrendered for half the bet · Insurance lost.")
    page.reload()
    expect(results).to_have_text(told)


def test_four_split_hands_are_dealt_in_motion_and_fit_the_smallest_phone(new_page):
    page = new_page(locale="es-ES", width=320, height=568, dark=True, motion=True)
    open_table(page, "blackjack", FOUR_SIXES)
    press(page, "Enter", "p", "p", "p", "s", "s", "s", "s")
    expect(page.locator(".bj-result")).to_contain_text("200 fichas perdidas")
    expect(page.locator(".bj-bank > b")).to_have_text("800")
    expect(page.locator(".bj-hand .card")).to_have_count(8)
    for part in page.locator(".bj-hand, .bj-result, [data-action=bet]").all():
        expect(part).to_be_in_viewport(ratio=1)


def test_the_calculator_follows_the_cards_the_shoe_and_the_rules(page):
    allow(page, "status of 422")
    page.goto("blackjack/analysis?hand=T&upcard=A")
    answer = page.locator(".bj-answer")
    expect(answer).to_contain_text("at least two cards")
    page.keyboard.press("5")
    expect(answer.locator(".best")).to_contain_text("Hit")

    page.get_by_role("button", name="Change the rules").click()
    page.get_by_role("switch", name="Dealer hits soft 17").check()
    page.get_by_role("button", name="Use these rules").click()
    expect(answer.locator(".best")).to_contain_text("Surrender")

    page.get_by_text("Cards in the shoe").click()
    page.get_by_role("spinbutton", name="5").fill("0")
    expect(answer).to_contain_text("only 0 of rank 5")
    page.reload()
    expect(answer).to_contain_text("only 0 of rank 5")
    page.get_by_role("button", name="Change the rules").click()
    page.get_by_role("switch", name="Late surrender").uncheck()
    page.get_by_role("button", name="Use these rules").click()
    expect(page.locator(".bj-rules")).not_to_contain_text("surrender")
    expect(answer).to_contain_text("only 0 of rank 5")
    page.keyboard.press("t")
    expect(answer).to_contain_text("bust with 25")
    check_page(page)


def test_the_tools_speak_only_of_plays_that_can_be_made_and_a_long_hand_fits(new_page):
    page = new_page(width=360, height=560)
    page.goto("blackjack/analysis?hand=AT&upcard=6")
    expect(page.locator(".bj-answer")).to_have_text(
        "That is a blackjack, so there is nothing to decide. Blackjack pays 3 to 2."
    )
    for key in "xaaaa2222aaaa":
        page.keyboard.press(key)
    expect(page.locator(".bj-hand .card")).to_have_count(12)
    for width in (360, 1440):
        page.set_viewport_size({"width": width, "height": 560})
        mat, last = page.locator(".bj-mat").bounding_box(), page.locator(".bj-hand .card").last.bounding_box()
        assert last["x"] + last["width"] <= mat["x"] + mat["width"]

    page.get_by_role("link", name="Chart").click()
    footnote = page.get_by_text("Your hand is down the side")
    expect(footnote).to_contain_text("cannot double or surrender")
    check_page(page)
    page.goto("blackjack/chart?preset=classic")
    expect(footnote).to_have_text(re.compile(r"see its numbers\.$"))


def test_the_review_repeats_the_figures_of_the_advice_and_leaving_says_that_the_hand_stands(page):
    open_table(page, "blackjack", TEN_SIX_AGAINST_AN_ACE)
    press(page, "Enter", "n")
    figures = page.locator(".bj-coach .bar-chart").last.locator("b")
    expect(figures).to_have_count(4)
    advised = figures.all_text_contents()
    page.get_by_role("button", name="Table menu").click()
    page.get_by_role("button", name="Leave the table").click()
    expect(page.get_by_role("dialog")).to_contain_text("your hand stands")
    page.get_by_role("button", name="Cancel").click()
    press(page, "s")
    expect(page.locator(".bj-grade")).to_have_count(2)
    expect(figures).to_have_text(advised)
    costs = """async () => {
      const loaded = performance.getEntriesByType("resource");
      const script = loaded.find(({ name }) => name.endsWith("blackjack/wording.js"));
      return [0.004, 0.999, 1.04, 2.5].map((await import(script.name)).costText);
    }"""
    assert page.evaluate(costs) == ["0.004 chips", "1 chip", "1 chip", "2.5 chips"]
