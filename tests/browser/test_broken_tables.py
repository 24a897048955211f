"""A table whose stored state the server cannot read."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.helpers import LOST_CONNECTION, allow, call, check_page, guest, open_table


def damage(server, session):
    file = server.environment["TAPETE_DATABASE_URL"].removeprefix("sqlite:///")
    with closing(sqlite3.connect(file, timeout=30)) as database, database:
        database.execute("UPDATE game_sessions SET state = 'x', version = 99 WHERE id = ?", [session["id"]])


def test_a_table_that_breaks_in_play_says_so_and_can_be_left(own_server, new_page):
    server = own_server()
    page = new_page(url=server.url)
    allow(page, "status of 500", LOST_CONNECTION)
    for settings in ({}, {"opponent": "player"}):
        damage(server, open_table(page, "rps", settings))
        if settings:
            page.evaluate("dispatchEvent(new Event('online'))")
        else:
            page.keyboard.press("r")
        expect(page.get_by_role("heading", name="This table cannot be opened")).to_be_visible()
        page.get_by_role("button", name="Leave the table").click()
        page.get_by_role("dialog").get_by_role("button", name="Leave the table").click()
        expect(page.locator(".lobby")).to_be_visible()
        assert call(page, "GET", "sessions?status=open")["broken"] == []


def test_the_lists_own_up_to_the_tables_that_they_lack(own_server, new_page):
    server = own_server()
    page = new_page(url=server.url, locale="es-ES", width=360, height=560)
    guest(page)
    for game in ("rps", "blackjack"):
        damage(server, call(page, "POST", "sessions", {"game": game}))
    lacking = page.get_by_text("2 de tus mesas no aparecen")
    for address in ("history?show=tables", "./"):
        page.goto(address)
        expect(lacking).to_be_visible()
    check_page(page)
    page.get_by_role("button", name="Dejar esas mesas").click()
    page.get_by_role("dialog").get_by_role("button", name="Dejar esas mesas").click()
    expect(lacking).to_have_count(0)
    assert call(page, "GET", "sessions?status=open")["broken"] == []
