import pytest
from playwright.sync_api import expect

from tests.browser.helpers import LOST_CONNECTION, allow, join_table, open_table, session_of, settled
from tests.ops.nginx import documented, nginx, plain
from tests.support.server import free_port


@pytest.mark.parametrize("locations", [documented, plain])
def test_two_browsers_play_behind_nginx_at_a_sub_path(locations, own_server, new_page):
    """At a plain-HTTP name, where a browser says least about who is asking."""
    port = free_port()
    url = f"http://lan.test:{port}/arcade"
    with nginx(port, locations(own_server(public_url=url))):
        host, friend = new_page(url=url), new_page(url=url)
        over_socket = []
        host.on(
            "websocket", lambda socket: socket.on("framereceived", lambda frame: over_socket.append(frame))
        )
        for page in (host, friend):
            if locations is plain:
                allow(page, LOST_CONNECTION)
            page.goto("./")
            expect(page.locator("main:not([inert]) h1")).to_be_attached()

        session = open_table(host, "rps", {"opponent": "player", "turn_seconds": None})
        assert session["invite_url"].startswith(f"{url}/join/")
        join_table(friend, session, "Bo")
        for page, key in ((host, "r"), (friend, "s")):
            settled(page, version := session_of(page)["version"])
            page.keyboard.press(key)
            settled(page, version + 1)
        expect(host.locator("[data-score]")).to_have_text(["1", "0"])
        assert bool(over_socket) == (locations is documented)

        host.reload()
        expect(host.locator("[data-score]")).to_have_text(["1", "0"])
        for page in (host, friend):
            page.close()
