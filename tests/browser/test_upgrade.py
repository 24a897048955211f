"""A tab that outlives an upgrade loads the new release, rather than mix two."""

import pytest
from playwright.sync_api import expect

from tests.support.players import ok

OLD_PAGE = '<script type="module" src="static/shell/main.js"></script>'


def test_a_tab_reloads_as_it_opens_a_page_only_if_the_version_has_changed(page, server):
    heading, version = page.get_by_role("heading", level=1), "**/api/v1/room"
    page.goto("")
    expect(heading).to_have_text("Pull up a chair.")
    page.evaluate("() => { window.outlived = true; }")
    with page.expect_response(version):
        page.get_by_role("link", name="Leaderboards").first.click()
    expect(heading).to_have_text("Leaderboards")
    assert page.evaluate("() => window.outlived")

    later = ok(server.http.get("/api/v1/room")) | {"version": "9.0.0"}
    page.route(version, lambda route: route.fulfill(json=later))
    with page.expect_event("load"):
        page.go_back()
    expect(heading).to_have_text("Pull up a chair.")
    assert not page.evaluate("() => window.outlived")


@pytest.mark.parametrize(
    ("importer", "wanted"),
    [("shell/routes.js", "../pages/lobby/page.js"), ("games/rps/entry.js", "./game.js")],
)
def test_a_tab_of_1_0_0_reloads_as_it_imports_a_page_or_a_game(page, server, importer, wanted):
    def serve_once(path, body, media_type="text/javascript"):
        page.route(
            f"{server.url}/{path}", lambda route: route.fulfill(body=body, content_type=media_type), times=1
        )

    serve_once("", OLD_PAGE, "text/html")
    serve_once("static/shell/main.js", f'import "../{importer}";')
    serve_once(f"static/{importer}", f'import("{wanted}");')
    page.goto("", wait_until="commit")
    expect(page.get_by_role("heading", level=1)).to_have_text("Pull up a chair.")
