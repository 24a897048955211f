import pytest
from playwright.sync_api import expect

from tests.browser.helpers import allow, check_page
from tests.browser.players import played, visit_as
from tests.support.players import ok


def at_step(page, step):
    expect(page.locator(f".replay[data-step='{step}'][aria-busy=false]")).to_be_attached()


def last_step(page):
    at_step(page, 0)
    return int(page.get_by_role("slider").get_attribute("max"))


def hang(player, **settings):
    """A word of four steps: the deal, a miss, a hit and the end."""
    table = player.open("hangman", words="apple", **settings)
    for letter in "ZP":
        player.act(table, "guess_letter", letter=letter)
    player.act(table, "guess_word", word="apple")
    return table


def test_keys_step_and_play_and_nothing_is_told_ahead(page, server):
    player = server.player()
    visit_as(page, player, f"history/{hang(player)['id']}/1")
    assert last_step(page) == 3
    story = page.locator(".replay-story li:visible")
    for key, step in [("ArrowLeft", 0), ("ArrowRight", 1), ("End", 3), ("ArrowRight", 3), ("ArrowLeft", 2)]:
        page.keyboard.press(key)
        at_step(page, step)
        expect(story).to_have_count(step + 1)
        assert ("APPLE" in page.locator(".replay").inner_text().replace("\n", "")) == (step == 3)

    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    page.keyboard.press("Home")
    page.keyboard.press("Space")
    page.clock.run_for(1)
    at_step(page, 1)
    page.keyboard.press("Space")
    page.clock.run_for(5000)
    at_step(page, 1)
    page.get_by_role("button", name="Play", exact=True).click()
    page.clock.resume()
    at_step(page, 3)
    expect(page.get_by_role("button", name="Again")).to_be_visible()
    story.nth(1).click()
    at_step(page, 1)


@pytest.mark.parametrize("game", ["blackjack", "hangman", "rps", "holdem"])
def test_every_game_replays_on_its_own_table(new_page, server, game):
    player = server.player()
    table = played(player, game, 2, practice=True, seed=4)
    page = new_page(locale="es-ES", width=360, height=740, motion=True)
    visit_as(page, player, f"history/{table['id']}/2")
    last = last_step(page)
    expect(page.locator(".stage .plaque:visible")).to_have_count(0)
    opening = page.locator(".stage").inner_text()
    for _ in range(last):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Escape")
    at_step(page, last)
    expect(page.locator(".replay-caption")).not_to_be_empty()
    page.keyboard.press("Home")
    at_step(page, 0)
    expect(page.locator(".stage")).to_have_text(opening, use_inner_text=True)
    page.keyboard.press("p")
    expect(page.locator("h1")).to_contain_text("ronda 1")


def test_a_link_shows_a_stranger_the_round_until_it_is_withdrawn(page, new_page, server):
    player = server.player("<i>Ana</i>")
    table = played(player, "holdem", 1)
    visit_as(page, player, f"history/{table['id']}/1")
    page.get_by_role("button", name="Share").click()
    assert ok(player.get(f"/sessions/{table['id']}/rounds/1"))["share_url"] is None
    page.get_by_role("button", name="Make a link").click()
    link = page.get_by_label("Link to this round").input_value()
    check_page(page)

    stranger = new_page(width=360, height=740, dark=True)
    stranger.goto(link)
    expect(stranger.locator(".round-head")).to_contain_text("As <i>Ana</i> saw it")
    last = last_step(stranger)
    stranger.keyboard.press("End")
    at_step(stranger, last)
    expect(stranger.get_by_role("button", name="Share")).to_have_count(0)
    check_page(stranger)

    page.reload()
    page.get_by_role("button", name="Share").click()
    page.get_by_role("button", name="Withdraw the link").click()
    expect(page.get_by_role("dialog")).to_contain_text("no longer works")
    allow(stranger, "status of 404")
    stranger.reload()
    expect(stranger.locator(".state")).to_contain_text("may have been withdrawn")


def test_a_round_that_can_no_longer_be_drawn_is_still_told(page, server):
    player = server.player()
    table = hang(player)
    round = ok(player.get(f"/sessions/{table['id']}/rounds/1"))
    page.route("**/rounds/1", lambda route: route.fulfill(json=round))
    for step in round["steps"][2:]:
        step |= {"view": None, "chips": []}
    visit_as(page, player, f"history/{table['id']}/1")
    at_step(page, 0)
    expect(page.get_by_text("told in words")).to_be_hidden()
    page.keyboard.press("End")
    expect(page.get_by_text("told in words")).to_be_visible()
    expect(page.locator(".replay-caption")).to_contain_text("APPLE")

    round["steps"] = []
    page.reload()
    expect(page.locator(".state h2")).to_have_text("Only the result is kept")
    expect(page.locator(".round-result")).to_contain_text("APPLE")
    check_page(page)
