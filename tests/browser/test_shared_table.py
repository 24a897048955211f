"""All that surrounds a shared table, whatever its game."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.helpers import allow, check_page, join_table, open_table, session_of, settled

MARKUP = "<img src=x>"


def choose(page, item):
    page.get_by_role("button", name="Table menu").click()
    page.get_by_role("dialog").get_by_role("button", name=item).click()


def test_a_night_from_the_invite_to_the_ledger(new_page):
    host, friend = new_page(), new_page(width=360, height=740)
    table = open_table(host, "holdem", {"seats": 4, "bots": 0, "turn_seconds": None})
    expect(host.get_by_text("Friends cannot open this link")).to_be_visible()
    host.get_by_role("button", name="Change your name").click()
    host.get_by_label("Your name", exact=True).fill("Ana")
    host.keyboard.press("Enter")
    host.get_by_role("button", name="Add a bot").click()
    expect(host.locator(".waiting-room .players")).to_contain_text("House bot")
    check_page(host)

    allow(friend, "status of 409")
    friend.goto(host.get_by_label("Invite link", exact=True).input_value())
    expect(friend.get_by_role("heading", level=1)).to_have_text("Join Ana’s table")
    friend.get_by_label("Your name").fill("ana")
    friend.keyboard.press("Enter")
    expect(friend.get_by_role("alert")).to_contain_text("already has that name")
    check_page(friend)
    friend.get_by_label("Your name").fill(MARKUP)
    friend.keyboard.press("Enter")
    expect(friend.get_by_text("Waiting for Ana to start")).to_be_visible()

    friend.get_by_role("button", name="Chat").click()
    friend.get_by_label("Message").fill(f"hello {MARKUP}")
    friend.keyboard.press("Enter")
    expect(host.locator(".chat li")).to_have_text(f"{MARKUP} hello {MARKUP}")
    friend.keyboard.press("Escape")

    host.locator(".waiting-room").get_by_role("button", name="Remove").last.click()
    expect(host.locator(".waiting-room .players")).not_to_contain_text("House bot")
    host.get_by_role("button", name="Start the game").click()
    expect(host.locator(".curtain")).to_be_hidden()
    choose(host, "Pause the table")
    expect(friend.get_by_role("heading", name="Paused")).to_be_visible()
    host.get_by_role("button", name="Resume play").click()
    expect(friend.locator(".curtain")).to_be_hidden()

    choose(host, "End the night")
    host.get_by_role("dialog", name="End the night?").get_by_role("button", name="End the night").click()
    expect(friend.get_by_text("Last round: the table closes")).to_be_visible()
    to_act, waiting = (host, friend) if session_of(host)["turn"] else (friend, host)
    expect(to_act).to_have_title("● Your turn · Texas Hold'em · Tapete")
    expect(waiting).to_have_title("Texas Hold'em · Tapete")
    to_act.locator("[data-action=fold]").click()

    expect(friend.locator(".ledger tbody td:last-child")).to_have_text(["+10", "0", "−10"])
    expect(friend.locator(".ledger tfoot td:last-child")).to_have_text("0")
    check_page(friend)
    with host.expect_download() as download:
        host.get_by_role("link", name="Download CSV").click()
    assert MARKUP in Path(download.value.path()).read_text(encoding="utf-8-sig")
    expect(host.locator(".ledger")).to_contain_text(MARKUP)
    for page in (host, friend):
        expect(page.locator("img[src=x]")).to_have_count(0)

    host.get_by_role("button", name="Rematch").click()
    friend.get_by_role("button", name="Join the rematch").click()
    expect(friend.get_by_text("Waiting for Ana to start")).to_be_visible()
    assert session_of(friend)["id"] == session_of(host)["id"] != table["id"]


def test_a_stranger_watches_a_listed_table_sits_down_and_is_removed(page, server):
    host = server.player(f"{MARKUP} lists")
    table = host.open("holdem", seats=3, bots=0)
    path = f"/sessions/{table['id']}"
    host.patch(path, {"listed": True})
    allow(page, "status of 404")
    page.goto("")
    page.get_by_role("link", name=f"{MARKUP} lists’s table").click()
    page.get_by_role("button", name="Just watch").click()
    expect(page.locator(".table-name .badge")).to_have_text("Watching")
    expect(page.get_by_label("Message")).to_be_editable()

    page.get_by_role("button", name="Take a seat").click()
    expect(page.locator(".table-name .badge")).to_have_text("Shared")
    host.patch(path, {"listed": False})
    host.delete(f"{path}/seats/{session_of(page)['seat']}")
    expect(page.locator("#announcer")).to_contain_text("The host has removed you")
    expect(page.get_by_role("heading", level=1)).to_have_text("Pull up a chair.")


def test_the_invite_is_copied_at_a_plain_http_address(new_page, server):
    page = new_page(url=f"http://lan.test:{server.port}")
    table = open_table(page, "rps", {"opponent": "player"})
    assert page.evaluate("() => navigator.clipboard") is None
    expect(page.get_by_text("Friends cannot open this link")).to_have_count(0)
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator(".toast")).to_have_text("Copied")
    page.get_by_label("Message").press("ControlOrMeta+v")
    expect(page.get_by_label("Message")).to_have_value(table["invite_url"])


def test_a_program_is_marked_and_typing_presses_no_shortcut(page, server):
    table = server.player("Robo", bot=True).open("rps", opponent="player", turn_seconds=600)
    join_table(page, table)
    expect(page.locator(".players li", has_text="Robo")).to_contain_text("Bot")
    expect(page.get_by_role("timer")).to_have_count(2)
    page.get_by_label("Message").press_sequentially("rps")
    settled(page)
    assert session_of(page)["turn"]
