import json
import secrets

from playwright.sync_api import expect

from tests.browser.helpers import allow, call, check_page
from tests.browser.players import played, visit_as
from tests.support.players import Visitor, ok
from tests.support.server import Server


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def log_in(page, name, password):
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(password)
    page.keyboard.press("Enter")


def set_password(page, password, again=None):
    page.get_by_label("New password").fill(password)
    page.get_by_label("The same again").fill(again or password)
    press(page, "Save the password")


def test_a_guest_takes_a_name_and_a_password_and_comes_back_with_them(page, server):
    allow(page, "status of 40[13]", "status of 422")
    player, name = server.player(), f"<img src=x>{secrets.token_hex(3)}"
    visit_as(page, player, "account")
    check_page(page)
    page.get_by_label("Name", exact=True).fill(name)
    press(page, "Rename")
    expect(page.locator("h1")).to_have_text(name)

    set_password(page, "long enough", again="long enuogh")
    expect(page.get_by_label("The same again")).to_have_js_property(
        "validationMessage", "The two passwords are not the same."
    )
    set_password(page, "short")
    expect(page.get_by_role("alert")).to_have_text("A password needs 8 to 256 characters.")
    set_password(page, "long enough")
    page.get_by_label("Current password").fill("not that one")
    set_password(page, "even longer now")
    expect(page.get_by_role("alert")).to_contain_text("not the right password")
    page.get_by_label("Current password").fill("long enough")
    press(page, "Save the password")
    expect(page.locator(".toast")).to_have_text("Your password is changed.")

    press(page, "Log out")
    page.get_by_role("link", name="Log in").click()
    expect(page.locator("h1")).to_have_text("Log in")
    log_in(page, name, "long enough")
    expect(page.get_by_role("alert")).to_contain_text("not the right password")
    check_page(page)
    log_in(page, name.upper(), "even longer now")
    expect(page.locator(".toast")).to_have_text(f"Welcome back, {name}.")
    assert call(page, "GET", "me")["id"] == player.id


def test_a_guest_is_warned_before_logging_out(page, server):
    player = server.player()
    visit_as(page, player, "account")
    press(page, "Log out")
    expect(page.get_by_role("dialog")).to_contain_text("no way back")
    press(page, "Cancel")
    assert player.get("/me").status_code == 200
    press(page, "Log out")
    press(page, "Log out anyway")
    expect(page.locator(".toast")).to_have_text("You have logged out.")
    assert player.get("/me").status_code == 401


def test_a_move_link_is_spent_only_by_a_click_and_only_once(page, new_page, server):
    player = server.player()
    table = player.open("rps", practice=True)
    visit_as(page, player, "account")
    press(page, "Make a link")
    link = page.get_by_label("One-time link").input_value()
    expect(page.get_by_alt_text("The link as a QR code")).not_to_have_js_property("naturalWidth", 0)
    check_page(page)

    phone = new_page(locale="es-ES", width=360, height=740, dark=True)
    phone.goto(link)
    check_page(phone)
    assert call(phone, "GET", "room")["player"] is None
    press(phone, "Seguir aquí")
    expect(phone.locator(f"a[href='table/{table['id']}']")).to_be_visible()
    assert "#" not in phone.url

    allow(page, "status of 404")
    page.goto(link)
    expect(page.locator(".notice")).to_contain_text(player.name)
    press(page, "Carry on here")
    expect(page.locator("h1")).to_have_text("This link no longer works")


def test_tokens_download_and_deletion(page, server):
    player = server.player()
    played(player, "rps", 2)
    visit_as(page, player, "account")
    page.get_by_label("What it is for").fill("<b>laptop</b>")
    press(page, "Make a token")
    program = Visitor(server.http, page.get_by_label("Token", exact=True).input_value())
    assert ok(program.get("/me"))["id"] == player.id
    page.reload()
    press(page, "Revoke “<b>laptop</b>”")
    press(page, "Revoke")
    expect(page.locator(".token-list li")).to_have_count(0)
    assert program.get("/me").status_code == 401

    with page.expect_download() as download:
        page.get_by_role("link", name="Download my data").click()
    assert len(json.loads(download.value.path().read_text())["rounds"]) == 2

    press(page, "Delete me")
    press(page, "Delete for good")
    expect(page.get_by_role("link", name="Log in")).to_be_visible()
    assert program.get(f"/players/{player.id}/stats").status_code == 404


def test_a_closed_room_still_lets_its_players_in(new_page, server):
    name = secrets.token_hex(6)
    ok(server.player(name).put("/me/password", {"password": "long enough"}))
    with Server(server.environment["TAPETE_DATABASE_URL"], registration="closed") as closed:
        page = new_page(url=closed.url)
        page.goto("account")
        expect(page.locator(".notice")).to_contain_text("not taking new players")
        log_in(page, name, "long enough")
        expect(page.locator(".toast")).to_have_text(f"Welcome back, {name}.")
        page.close()
