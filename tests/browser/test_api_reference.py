import json
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.helpers import allow, call, check_page

OPEN_ALL = """async () => {
  for (let depth = 0; depth < 3; depth++) {
    const closed = [...document.querySelectorAll("details:not([open])")];
    await Promise.all(closed.map((each) => new Promise((resolve) => {
      each.addEventListener("toggle", resolve);
      each.open = true;
    })));
  }
}"""


def test_the_first_page_has_a_bot_that_runs(page):
    page.goto("docs")
    check_page(page)
    source = page.locator("pre", has_text="tapete.client").text_content()
    done = subprocess.run([sys.executable, "-c", source], capture_output=True, text=True, check=True)
    assert ": 10" in done.stdout


def test_every_route_is_there_and_opens(page, server):
    paths = server.http.get("/openapi.json").json()["paths"]
    page.goto("docs/routes")
    routes = page.locator(".route:visible")
    expect(routes).to_have_count(sum(map(len, paths.values())))
    page.evaluate(OPEN_ALL)
    assert "undefined" not in page.locator("main").text_content()
    expect(page.locator(".route pre")).to_have_count(routes.count())

    page.get_by_label("Find a route").fill("post EQUITY")
    expect(routes).to_have_count(1)
    body = routes.locator("pre").text_content().split("'")[1]
    assert server.http.post("/api/v1/holdem/equity", json=json.loads(body)).is_success
    check_page(page)
    page.get_by_label("Find a route").fill("roulette")
    expect(page.get_by_text("No route has those words.")).to_be_visible()


def test_every_action_has_its_example(new_page, server):
    document = server.http.get("/openapi.json").json()
    body = document["paths"]["/api/v1/sessions/{session_id}/actions"]["post"]["requestBody"]
    examples = body["content"]["application/json"]["examples"]
    page = new_page(locale="es-ES", width=360, height=740, dark=True)
    page.goto("docs")
    for group in dict.fromkeys(name.partition(".")[0] for name in examples):
        link = page.locator(f".docs-nav a[href='docs/{'session' if group == 'table' else group}']")
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        shown = map(json.loads, page.locator(".kind-list pre").all_text_contents())
        assert list(shown) == [
            each["value"] for name, each in examples.items() if name.startswith(f"{group}.")
        ]
    check_page(page)


def test_a_table_can_be_tried_and_counts_for_nothing(page):
    allow(page, "status of 422")
    page.goto("docs/rps")
    page.get_by_role("button", name="Open a table").click()
    page.get_by_role("button", name="Send").click()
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
