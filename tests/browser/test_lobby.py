import re

from playwright.sync_api import expect

from tests.browser.helpers import allow, call, check_page, open_table, session_of, settled

FIRST_LOAD_BYTES = 150_000

DOWNLOADS = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
  .map(({ name, encodedBodySize }) => [name, encodedBodySize])"""


def test_the_first_load_is_small_and_a_game_loads_when_it_is_opened(page):
    page.goto("", wait_until="networkidle")
    expect(page.locator(".tile")).to_have_count(4)
    downloads = dict(page.evaluate(DOWNLOADS))
    assert all(downloads.values())
    assert sum(downloads.values()) < FIRST_LOAD_BYTES
    assert {url.rpartition("/")[2] for url in downloads if "/games/" in url} == {
        "index.js",
        "entry.js",
        "tile.svg",
    }
    check_page(page)

    page.locator(".tile[data-game=rps]").click()
    settled(page)
    modules = [url for url, _ in page.evaluate(DOWNLOADS) if url.endswith("/game.js")]
    assert [url.split("/")[-2] for url in modules] == ["rps"]
    assert session_of(page)["ranked"]


def test_a_tile_resumes_its_game_and_other_games_wait_in_a_list(page):
    open_table(page, "rps", {"opponent": "adaptive"})
    page.get_by_role("link", name="Back to the lobby").click()
    page.get_by_role("button", name="Play Rock-Paper-Scissors", exact=True).click()
    settled(page)
    first = session_of(page)
    assert first["settings"]["opponent"] == "random"

    page.go_back()
    page.get_by_role("button", name="Continue Rock-Paper-Scissors").click()
    settled(page)
    assert session_of(page)["id"] == first["id"]

    page.go_back()
    unfinished = page.locator(".table-list", has_text="Unfinished games")
    expect(unfinished.get_by_role("listitem")).to_have_count(1)
    page.get_by_role("button", name="Leave this table of").click()
    page.get_by_role("button", name="Leave the table").click()
    expect(unfinished).to_have_count(0)
    assert [each["id"] for each in call(page, "GET", "sessions?status=open")["items"]] == [first["id"]]


def test_a_code_is_forgiven_its_spelling_and_a_wrong_one_is_explained(page, server):
    table = server.player("Ana").open("rps", opponent="player")
    allow(page, "status of 404")
    page.goto("")
    code = page.get_by_label("Invite code")
    code.fill("nonsense")
    code.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("No table, competition or club has that code")
    code.fill(f" {table['invite_code'].lower().replace('-', ' ')} ")
    code.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Join Ana’s table")


def test_a_closed_room_offers_only_its_games_and_says_that_it_is_closed(new_page, own_server):
    page = new_page(url=own_server(games="hangman,rps", registration="closed").url)
    page.goto("")
    expect(page.locator(".tile h2")).to_have_text(["Hangman", "Rock-Paper-Scissors"])
    expect(page.get_by_text("not taking new players")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("poker", re.IGNORECASE))).to_have_count(0)
