"""Profiles, leaderboards and history."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import call, check_page, open_table, session_of, settled
from tests.browser.players import played, visit_as
from tests.support.players import ok

GAMES = {
    "blackjack": "Blackjack",
    "hangman": "Hangman",
    "rps": "Rock-Paper-Scissors",
    "holdem": "Texas Hold'em",
}


def choose(page, label):
    page.get_by_role("radio", name=label).check()
    expect(page.locator(".reloadable")).to_have_attribute("aria-busy", "false")


def figure(page, label):
    return page.locator(".tally .figures > div").filter(has=page.get_by_text(label, exact=True)).locator("dd")


def charted(page):
    """Where each line ends, as it is shown: rounded."""
    texts = page.locator(".trend :is(figcaption b, dd)").all_text_contents()
    assert texts
    return [float(re.sub("[,%]", "", text).replace("−", "-")) for text in texts]


def test_a_visitor_is_shown_the_way_and_made_no_player(page):
    for path, title in [
        ("profile", "Your record starts with one round"),
        ("history", "Nothing to look back on yet"),
    ]:
        page.goto(path)
        expect(page.locator("h1")).to_have_text(title)
    check_page(page)
    assert call(page, "GET", "room")["player"] is None


def test_a_first_day_has_a_record_and_charts_that_agree_by_round_and_by_day(page, server):
    player = server.player("<img src=x>")
    for game in GAMES:
        played(player, game, 3)
    played(player, "rps", 2, practice=True, seed=1)
    visit_as(page, player, "profile")
    expect(page.locator("h1")).to_have_text("<img src=x>")
    for game, name in GAMES.items():
        choose(page, name)
        expect(figure(page, "Played")).to_have_text("3")
        expect(figure(page, "Won")).to_have_text(str(player.stats(game)["won"]))
        expect(page.locator(".trends")).to_contain_text("The last 3 rounds")
        by_round = charted(page)
        choose(page, "By day")
        if (
            len(ok(player.get(f"/players/{player.id}/stats/{game}/days"))["items"]) == 1
        ):  # Unless midnight came.
            assert charted(page) == pytest.approx(by_round, abs=1 if game == "blackjack" else 0.11)
        assert "NaN" not in page.locator("main").inner_html()
    check_page(page)
    page.reload()
    expect(page.get_by_role("radio", name="Texas Hold'em")).to_be_checked()


def test_another_players_profile_shows_no_single_round(new_page, server):
    player = server.player("W" * 32)
    played(player, "blackjack", 2)
    page = new_page(locale="es-ES", width=360, height=740, dark=True)
    page.goto(f"profile/{player.id}")
    expect(figure(page, "Jugadas")).to_have_text("2")
    expect(page.locator(".trend").first).to_be_visible()
    expect(page.locator("main a[href^=history], main a[href=account]")).to_have_count(0)
    check_page(page)
    choose(page, "Ahorcado")
    expect(page.locator(".state")).to_contain_text("Aún sin rondas de Ahorcado")


def test_a_ranked_word_says_what_a_hint_costs_before_one_is_taken(page):
    for settings, cost in (({}, "1 miss, no ranked win"), ({"practice": True}, "1 miss")):
        open_table(page, "hangman", settings)
        expect(page.locator("[data-action=hint] small")).to_have_text(cost)


def test_a_leaderboard_keeps_your_row_in_sight_and_its_choices_in_the_address(new_page, own_server):
    server = own_server()
    veteran, you = server.player("W" * 32), server.player("<b>Ana</b>")
    table = veteran.open("hangman")
    for _ in range(20):
        veteran.act(table, "give_up")
        veteran.act(table, "next")
    others = [server.player() for _ in range(26)]
    for player in [you, *others]:
        player.act(player.open("hangman"), "give_up")
    rows = ok(you.get("/leaderboards/hangman"))["items"]
    last = next(player for player in [you, *others] if player.id == rows[-1]["player"]["id"])

    page = new_page(url=server.url, width=360, height=740)
    visit_as(page, last, "leaderboards?game=hangman&period=never")
    listed, yours = page.locator(".standings tbody tr"), page.locator(".standings .yours:visible")
    expect(listed).to_have_count(25)
    expect(listed.first).to_contain_text(f"{veteran.name} #{rows[0]['player']['tag']}")
    expect(listed.filter(has_text="Provisional")).to_have_count(24)
    expect(listed.first).not_to_contain_text("Provisional")
    expect(yours.locator(".rank")).to_have_text("28")
    expect(yours).to_be_in_viewport()
    expect(yours).to_contain_text(re.compile(r"Provisional: 19 to go.*0\.0%ranked as 0\.0%"))
    expect(page.locator(".notice")).to_contain_text("19 more ranked rounds")
    expect(page.locator(".board-rules")).to_contain_text(
        re.compile("luck could explain.*fewer than 20.*hint.*counts as lost.*cannot be detected")
    )
    check_page(page)
    page.get_by_role("button", name="Show more").click()
    expect(listed).to_have_count(28)
    expect(yours).to_have_count(1)
    expect(listed.filter(has_text="<b>Ana</b>")).to_have_count(1)

    page.get_by_label("Ranked by").select_option(label="Most wins")
    expect(listed.filter(has_text="Provisional")).to_have_count(0)
    for label in ("Spanish", "Today", "Programs"):
        choose(page, label)
    wanted = {"game": "hangman", "board": "es", "metric": "wins", "period": "today", "players": "bots"}
    assert parse_qs(urlsplit(page.url).query) == {name: [value] for name, value in wanted.items()}
    page.reload()
    expect(page.locator(".state h2")).to_have_text("Nobody yet today")
    expect(page.get_by_role("radio", name="Spanish")).to_be_checked()
    check_page(page)
    choose(page, "Blackjack")
    expect(page.get_by_label("Ranked by").locator("option")).to_have_count(4)

    for label in ("Rock-Paper-Scissors", "Mind reader", "People"):
        choose(page, label)
    page.get_by_role("button", name="Play Rock-Paper-Scissors").click()
    settled(page)
    assert session_of(page)["settings"]["opponent"] == "adaptive"


def test_history_leads_from_all_rounds_to_a_table_and_to_a_replay(page, server):
    player = server.player()
    throws = played(player, "rps", 31)
    played(player, "hangman", 1)
    visit_as(page, player, "history")
    rows = page.locator(".past-list li")
    expect(rows).to_have_count(30)
    expect(rows.first).to_contain_text("Hangman")
    check_page(page)
    page.get_by_role("button", name="Show more").click()
    expect(rows).to_have_count(32)

    page.get_by_label("Game").select_option("holdem")
    expect(page.locator(".state h2")).to_have_text("No rounds here yet")
    page.get_by_label("Game").select_option("rps")
    choose(page, "Tables")
    expect(rows).to_have_text([re.compile("Ranked.*31 rounds")])
    rows.first.click()
    expect(rows).to_have_count(31)
    check_page(page)
    rows.nth(1).click()
    expect(page).to_have_url(re.compile(f"history/{throws['id']}/30$"))
    page.go_back()
    page.go_back()
    expect(page.get_by_role("radio", name="Tables")).to_be_checked()
