import pytest
from playwright.sync_api import expect

from tests.browser.helpers import LOST_CONNECTION, allow, check_page, guest, open_table, session_of, settled
from tests.browser.watch import Watch


def test_language_and_theme_follow_the_browser_until_they_are_switched(new_page):
    page = new_page(locale="es-MX", dark=True)
    page.goto("")
    root = page.locator("html")
    expect(page.get_by_role("heading", level=1)).to_have_text("Toma asiento.")
    expect(root).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Opciones").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    check_page(page)

    page.get_by_role("radio", name="Claro").check()
    page.get_by_role("radio", name="English").click()
    expect(page.get_by_role("dialog", name="Options")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Pull up a chair.")
    expect(root).to_have_attribute("lang", "en")
    expect(root).to_have_attribute("data-theme", "light")


def test_an_unknown_address_a_private_table_and_a_lost_server_each_have_a_page(page, server):
    private = server.player().open("rps")
    allow(page, "status of (404|422)", LOST_CONNECTION)
    heading = page.get_by_role("heading", level=1)
    page.goto("no/such/page")
    expect(heading).to_have_text("Nothing on this table")
    check_page(page)

    guest(page)
    page.goto(f"history/{private['id']}/99999999999")
    expect(heading).to_have_text("Nothing on this table")
    page.goto(f"table/{private['id']}")
    expect(page.get_by_text("does not exist, or it is private")).to_be_visible()

    page.route("**/api/**", lambda route: route.abort())
    page.get_by_role("link", name="Back to the lobby").click()
    expect(heading).to_have_text("The room is out of reach")
    expect(heading).to_be_focused()
    expect(page).to_have_title("The room is out of reach · Tapete")
    page.unroute("**/api/**")
    page.get_by_role("button", name="Try again").click()
    expect(heading).to_have_text("Pull up a chair.")


def test_shortcuts_rest_behind_a_dialog_and_when_switched_off(page):
    open_table(page, "rps")
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    page.keyboard.press("r")
    page.keyboard.press("Escape")
    page.keyboard.press("p")
    settled(page)

    page.get_by_role("button", name="Table menu").click()
    page.get_by_role("button", name="Options").click()
    page.get_by_role("switch", name="Single-key shortcuts").uncheck()
    page.keyboard.press("Escape")
    page.keyboard.press("s")
    settled(page)
    assert [throw["you"] for throw in session_of(page)["view"]["history"]] == ["paper"]


def test_the_room_works_under_a_sub_path(new_page, own_server):
    page = new_page(url=f"{own_server(base_path='/arcade').url}/arcade")
    paths = []
    page.on("request", lambda request: paths.append(request.url.split("/")[3]))
    page.goto("")
    page.locator(".tile[data-game=rps]").click()
    settled(page)
    page.reload()
    settled(page)
    assert set(paths) == {"arcade"}


def test_the_checks_notice_each_kind_of_fault(page, server):
    allow(page, ".")
    watch = Watch(page.context, "http://elsewhere.test")
    page.goto("no/such/page")
    heading = page.get_by_role("heading", level=1)
    heading.evaluate("(heading) => { heading.style.width = '400px'; }")
    with pytest.raises(AssertionError, match="px wide"):
        check_page(page)
    heading.evaluate("(heading) => heading.after(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        check_page(page)

    with page.expect_console_message(lambda message: message.text.startswith("CSP")):
        page.evaluate("""async () => {
          (await import("./static/base/i18n.js")).t("no.such.key");
          document.body.setAttribute("style", "color: red");
        }""")
    for fault in ("Missing string: no.such.key", "CSP: style-src", f"left the origin: {server.url}"):
        assert any(fault in noted for noted in watch.faults)
