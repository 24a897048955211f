import json
import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.helpers import allow, call, check_page, guest
from tests.ops.nginx import documented, nginx
from tests.support.server import free_port


def screens(page):
    """Scrolls to the end. The viewer draws a long list only as it comes into view."""
    expect(page.locator(".opblock").first).to_be_attached()
    page.evaluate("scrollTo(0, 0)")
    while True:
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
        yield
        if page.evaluate("() => { const top = scrollY; scrollBy(0, innerHeight); return scrollY === top; }"):
            return


def try_route(page, operation, body=None):
    """Send a route from the viewer, and give the status and the reply that it shows."""
    route = page.locator(f".opblock[id$='-{operation}']")
    next(None for _ in screens(page) if route.count())
    route.locator(".opblock-summary-control").click()
    if body:
        route.get_by_label("Request body").fill(json.dumps(body))
    route.get_by_role("button", name="Execute").click()
    reply = route.locator(".live-responses-table .response")
    status = reply.locator(".response-col_status").inner_text()
    return int(status), json.loads(reply.locator("pre").first.text_content())


def test_the_first_page_has_a_bot_that_runs(page):
    page.goto("docs")
    check_page(page)
    source = page.locator("pre", has_text="tapete.client").text_content()
    done = subprocess.run([sys.executable, "-c", source], capture_output=True, text=True, check=True)
    assert ": 10" in done.stdout


def test_every_route_is_there(page, server):
    paths = server.http.get("/openapi.json").json()["paths"]
    page.goto("docs/routes")
    ids = "(routes) => routes.map((route) => route.id)"
    shown = {id for _ in screens(page) for id in page.locator(".opblock").evaluate_all(ids)}
    assert len(shown) == sum(map(len, paths.values()))
    check_page(page)


def test_a_route_is_tried_with_a_token_and_never_as_the_reader(page):
    allow(page, "status of 401")
    reader = guest(page, "Reader")
    page.goto("docs/routes")
    assert try_route(page, "delete_me")[0] == 401
    status, made = try_route(page, "make_player", {"name": "Trial"})
    assert status == 201
    assert call(page, "GET", "me")["id"] == reader["id"]

    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(made["token"])
    page.keyboard.press("Enter")
    page.locator(".modal-ux .btn-done").click()
    assert try_route(page, "read_me")[1]["name"] == "Trial"


def test_a_route_is_tried_at_a_sub_path(own_server, new_page):
    port = free_port()
    url = f"http://lan.test:{port}/arcade"
    with nginx(port, documented(own_server(public_url=url))):
        page = new_page(url=url)
        page.goto("docs/hangman")
        assert try_route(page, "list_hangman_categories")[1]["items"]
        page.close()


def test_a_games_page_has_its_own_actions_and_types(new_page, server):
    document = server.http.get("/openapi.json").json()
    body = document["paths"]["/api/v1/sessions/{session_id}/actions"]["post"]["requestBody"]
    examples = body["content"]["application/json"]["examples"]
    page = new_page(locale="es-ES", width=360, height=740, dark=True)
    page.goto("docs/session")
    expect(page.locator(".opblock[id$='-join_table']")).to_be_visible()
    check_page(page)
    for game in server.http.get("/api/v1/room").json()["games"]:
        link = page.locator(f".docs-nav a[href='docs/{game}']")
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        settings = page.locator(".models .json-schema-2020-12__title", has_text=re.compile("Settings$"))
        expect(settings).to_have_text([f"{game.title()}Settings"])
        page.locator("[id$='-play_action'] .opblock-summary-control").click()
        expect(page.locator(".examples-select option")).to_have_text(
            [each["summary"] for name, each in examples.items() if name.startswith(f"{game}.")]
        )


def test_a_table_can_be_tried_and_counts_for_nothing(page):
    allow(page, "status of 422")
    page.goto("docs/rps")
    page.get_by_role("button", name="Open a table").click()
    page.get_by_role("button", name="Send", exact=True).click()
    reply = page.locator(".playground pre")
    expect(reply).to_contain_text("throws_shown")
    assert json.loads(reply.text_content())["last_result"]["detail"]["you"] == "rock"
    check_page(page)
    page.get_by_label("The action to send").fill('{"type": "hit"}')
    page.keyboard.press("Enter")
    expect(reply).to_contain_text('"malformed"')

    with page.expect_response(lambda response: response.request.method == "DELETE"):
        page.get_by_role("link", name="All routes").click()
    assert call(page, "GET", "sessions?status=open")["items"] == []
    assert call(page, "GET", f"players/{call(page, 'GET', 'me')['id']}/stats")["games"]["rps"]["played"] == 0
