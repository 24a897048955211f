"""The operators' page, and what players see of their work."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import allow, check_page, guest, join_table, open_table, settled
from tests.browser.players import visit_as
from tests.ops.helpers import sql
from tests.services.admin.operating import ban, items, listed_table, say, unban
from tests.support.players import ok

MARKUP = "<img src=op>"
OPEN = {"invite_only": False, "guests_list_tables": True, "guests_chat_at_listed": True, "notice": None}


@pytest.fixture
def olga(server):
    """Afterwards she puts the rules back and closes the listed table, since the server is shared."""
    player = server.player("Olga")
    sql(server.environment["TAPETE_DATABASE_URL"], f"UPDATE players SET admin = 1 WHERE id = '{player.id}'")
    yield player
    ok(player.patch("/admin/policy", OPEN))
    for table in items(player, "/admin/sessions", "id", q="Raided"):
        ok(player.post(f"/admin/sessions/{table}/close"))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def give_reason(page, reason):
    """By the keyboard alone: the field has the focus."""
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_be_focused()
    page.keyboard.type(reason)
    page.keyboard.press("Enter")
    expect(page.locator(".toast.good")).to_be_visible()
    page.locator(".toast").evaluate("(toast) => toast.remove()")


def come_back_to_the_tab(page):
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")


def test_a_reported_line_is_deleted_and_its_author_is_banned_in_mid_game(new_page, server, olga):
    ana, rude, desk = new_page(), new_page(locale="es-ES"), new_page()
    session = open_table(ana, "rps", {"opponent": "player"}, "Ana")
    author = server.player(MARKUP)
    author.join(session)
    visit_as(rude, author, f"table/{session['id']}")
    settled(rude)
    for text in ("rude words", "good luck"):
        say(author, session, text)
    lines = ana.locator(".chat li")
    expect(lines).to_have_count(2)

    lines.last.get_by_role("button").focus()
    ana.keyboard.press("ArrowUp")
    ana.keyboard.press("Enter")
    expect(ana.get_by_role("dialog", name=MARKUP)).to_be_visible()
    check_page(ana)
    press(ana, "Report this message")
    give_reason(ana, "Unkind")

    visit_as(desk, olga, "")
    desk.get_by_role("link", name="Operator").click()
    waiting = desk.get_by_role("link", name="1 report is waiting")
    expect(waiting).to_be_visible()
    check_page(desk)
    waiting.click()
    expect(desk.locator(".admin-rows li")).to_contain_text([f"{MARKUP} #"])
    expect(desk.locator(".admin-rows li")).to_contain_text("rude wordsReason: UnkindReported by Ana")
    check_page(desk)
    press(desk, "Delete the message")
    give_reason(desk, "Abuse")
    expect(desk.get_by_text("No report is waiting.")).to_be_visible()
    expect(lines).to_have_text([f"{MARKUP} good luck"])
    desk.get_by_role("radio", name="Closed").check()
    expect(desk.locator(".admin-rows li", has_text="rude words")).to_contain_text("· Closed ")

    allow(rude, "status of 403", "WebSocket")
    desk.get_by_role("link", name="Find").click()
    desk.get_by_role("searchbox").fill("SRC=OP")
    desk.keyboard.press("Enter")
    expect(desk.locator(".admin-rows li")).to_have_count(1)
    check_page(desk)
    desk.get_by_role("link", name=MARKUP).click()
    press(desk, "Ban")
    give_reason(desk, f"Again {MARKUP}")
    expect(desk.locator(".admin-rows .lead").nth(1)).to_contain_text("Banned")
    check_page(desk)
    expect(lines).to_have_count(0)
    heading = rude.get_by_role("heading", level=1)
    expect(heading).to_have_text("Te han expulsado de esta sala")
    expect(rude.get_by_text(f"Again {MARKUP}")).to_be_visible()
    check_page(rude)
    rude.goto("")
    expect(heading).to_have_text("Te han expulsado de esta sala")

    unban(olga, author)
    press(rude, "Volver a comprobar")
    expect(rude.locator(".player-link")).to_contain_text(MARKUP)
    expect(lines).to_have_count(1)


def test_a_mute_is_undone_and_a_closed_table_says_so(new_page, server, olga):
    host, ana, desk = server.player("Hugo"), new_page(width=360, height=560), new_page()
    session = listed_table(host, "Bad title")
    say(host, session, "hello")
    join_table(ana, session, "Ana")
    press(ana, "Chat")
    ana.locator(".chat li").get_by_role("button", name="Mute or report Hugo").click()
    ana.get_by_role("button", name=re.compile("^Mute You stop")).click()
    expect(ana.locator(".chat li")).to_have_count(0)
    press(ana, "Mute or report")
    press(ana, "Unmute Hugo")
    expect(ana.locator(".chat li")).to_have_text(["Hugo hello"])
    expect(ana.get_by_text("You have muted nobody.")).to_be_visible()
    check_page(ana)

    visit_as(desk, olga, "admin/find?kind=tables&q=bad+title")
    desk.get_by_role("link", name="Read the chat").click()
    expect(desk.get_by_role("button", name="Delete the message")).to_be_visible()
    check_page(desk)
    press(desk, "Reset the title")
    check_page(desk)
    give_reason(desk, "Rude")
    press(desk, "Close the table")
    give_reason(desk, "Spam")
    status = ana.locator(".status-line")
    expect(status).to_contain_text("An operator of the room has closed this table.")
    ana.reload()
    expect(status).to_contain_text("An operator of the room has closed this table.")
    expect(status.get_by_role("button")).to_have_text(["Back to the lobby"])
    assert items(olga, "/admin/log", "reason", player=host.id) == ["Spam", "Rude"]


def test_a_name_is_reported_from_its_profile_and_its_owner_is_told_of_the_reset(page, server, olga):
    rude = server.player("Rudest")
    page.goto(f"profile/{rude.id}")
    press(page, "Mute or report")
    press(page, "Report this name")
    give_reason(page, "")
    assert items(olga, "/admin/reports", "text") == ["Rudest"]
    page.goto("admin")
    expect(page.get_by_text(f"You are here as {guest(page)['name']}, who is not an operator")).to_be_visible()
    expect(page.get_by_role("link", name="Operator")).to_have_count(0)
    check_page(page)

    name = ok(olga.delete(f"/admin/players/{rude.id}/name"))["name"]
    visit_as(page, rude, "")
    expect(page.get_by_text(f"An operator has reset your name to {name}.")).to_be_visible()


def test_a_notice_and_the_rules_for_guests_reach_an_open_table_and_move_nothing(new_page, server, olga):
    phone, desk = new_page(width=360, height=560), new_page()
    host = server.player()
    ok(host.put("/me/password", {"password": "long enough"}))
    join_table(phone, listed_table(host, "Raided", game="rps", opponent="player"))
    before = phone.locator(".play-area").bounding_box()

    visit_as(desk, olga, "admin/room")
    desk.get_by_label("A notice for everyone").fill(f"We stop\nat ten. {MARKUP}")
    press(desk, "Post the notice")
    give_reason(desk, "Upgrade")
    for rule in ("Guests can chat", "Guests can list"):
        desk.get_by_role("switch", name=rule).click()
        give_reason(desk, "Raid")
    expect(desk.locator(".room-notice")).to_contain_text("We stop at ten.")
    check_page(desk)

    come_back_to_the_tab(phone)
    notice = phone.get_by_role("button", name=f"Notice: We stop at ten. {MARKUP}")
    expect(notice).to_be_visible()
    assert phone.locator(".play-area").bounding_box() == before
    check_page(phone)
    notice.click()
    press(phone, "Got it")
    expect(notice).to_have_count(0)
    press(phone, "Chat")
    expect(phone.get_by_text("chat at a listed table needs a password")).to_be_visible()
    expect(phone.get_by_label("Message")).to_be_hidden()

    open_table(phone, "rps", {"opponent": "player"})
    expect(phone.get_by_text("only players with a password can list").first).to_be_attached()
    phone.goto("")
    expect(phone.get_by_role("button", name="Notice", exact=True)).to_be_visible()
    expect(notice).to_have_count(0)


def test_a_room_by_invitation_takes_its_own_link_or_a_tables_and_not_a_replaced_one(new_page, server, olga):
    table = server.player("Ana").open("rps", opponent="player")
    old = ok(olga.patch("/admin/policy", {"invite_only": True}))["invite_url"]
    page, desk = new_page(), new_page()
    visit_as(desk, olga, "admin/room")
    press(desk, "Replace the link")
    give_reason(desk, "Leaked")
    field = desk.get_by_label("The room’s invitation link")
    expect(field).not_to_have_value(re.compile(old.rpartition("=")[2]))
    link = field.input_value()
    check_page(desk)

    allow(page, "status of 403")
    door = page.locator(".notice", has_text="by invitation")
    page.goto("")
    expect(door).to_be_visible()
    check_page(page)
    page.goto(old)
    page.locator(".tile[data-game=rps]").click()
    expect(page.locator(".toast")).to_contain_text("by invitation")
    page.goto(link)
    expect(page.locator(".tile[data-game=rps]")).to_be_visible()
    page.goto("")
    page.locator(".tile[data-game=rps]").click()
    settled(page)

    page.context.clear_cookies()
    page.evaluate("() => localStorage.clear()")
    page.goto(table["invite_url"])
    press(page, "Take a seat")
    settled(page)
    desk.get_by_role("link", name="Log", exact=True).click()
    expect(desk.locator(".admin-rows .lead").nth(1)).to_have_text("New players need an invitation")
    check_page(desk)


def test_a_ban_is_found_out_by_the_next_move_at_a_solo_table(page, server, olga):
    player = server.player()
    visit_as(page, player, f"table/{player.open('rps')['id']}")
    settled(page)
    allow(page, "status of 403")
    ban(olga, player)
    page.keyboard.press("r")
    expect(page.get_by_role("heading", level=1)).to_have_text("You are banned from this room")
    page.get_by_role("link", name="Log in").click()
    expect(page.get_by_label("Password")).to_be_visible()
