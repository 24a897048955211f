"""Behind nginx at /arcade/. tests/browser/test_behind_a_proxy.py does the same with a browser."""

import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.ops.helpers import heard, live_socket, tapete_after
from tests.ops.nginx import documented, nginx, plain
from tests.ops.scraping import figure
from tests.support.players import Player, ok
from tests.support.server import PATIENCE_SECONDS, Server, free_port, wait_until


def client(url, address="127.0.0.1"):
    transport = httpx.HTTPTransport(local_address=address)
    return httpx.Client(base_url=url, timeout=PATIENCE_SECONDS, transport=transport, trust_env=False)


@pytest.fixture(scope="module")
def server(sqlite):
    with Server(sqlite.fresh(), base_path="/arcade", metrics="on") as running:
        yield running


def require_pages(http):
    assert '<base href="/arcade/"' in http.get("/table/any").text
    script = http.get("/static/main.js")
    assert (script.status_code, script.headers["cache-control"]) == (200, "no-cache")
    assert http.get("/static/main.js", headers={"If-None-Match": script.headers["etag"]}).status_code == 304
    assert ok(http.get("/openapi.json"))["servers"][0]["url"] == "/arcade"


@pytest.mark.parametrize("ending", ["", "/"], ids=["sub-path left on", "sub-path taken off"])
def test_the_documented_proxy_carries_pages_links_and_sockets(server, ending):
    locations = documented(server).replace(f"{server.url};", f"{server.url}{ending};")
    with nginx(free_port(), locations) as url, client(url) as http:
        require_pages(http)
        ana, bo = Player(http), Player(http)
        table = ana.open("rps", opponent="player")
        assert table["invite_url"] == f"{url}/join/{table['invite_code']}"
        with live_socket(url, ana, table) as socket:
            joined = bo.join(table)
            assert heard(socket, joined["version"])["status"] == "playing"
        assert http.get("/metrics").status_code == 404


def test_without_the_upgrade_long_polls_carry_the_updates(server):
    with nginx(free_port(), plain(server)) as url, client(url) as http, ThreadPoolExecutor(1) as thread:
        require_pages(http)
        ana, bo = Player(http), Player(http)
        table = ana.open("rps", opponent="player")
        with pytest.raises(InvalidStatus), live_socket(url, ana, table):
            pass
        wait_until(lambda: figure(server.http, "tapete_live_connections") == 0, "earlier sockets are gone")
        poll = thread.submit(ana.read, table, after=table["version"], wait=50)
        wait_until(lambda: figure(server.http, "tapete_live_connections") == 1, "the long poll waits")
        bo.join(table)
        assert "seat_taken" in [event["type"] for event in poll.result()["events"]]


@pytest.mark.skipif(sys.platform != "linux", reason="needs several loopback addresses")
def test_only_a_trusted_proxy_may_say_who_is_calling(sqlite):
    one_each = tapete_after(
        "from tapete.api import rates; rates.NEW_PLAYERS = rates.Rate('players', 0.01, 1)"
    )
    settings = {"base_path": "/arcade", "trusted_proxies": "127.0.0.2/32", "rate_limits": "on"}

    def sign_up(url, address, claiming):
        with client(url, address) as http:
            return http.post("/api/v1/players", headers={"X-Forwarded-For": claiming}).status_code

    def scheme_seen_from(address):
        with client(server.url, address) as http:
            return ok(http.get("/api/v1/room", headers={"X-Forwarded-Proto": "https"}))["public_url"].split(
                ":"
            )[0]

    with (
        Server(sqlite.fresh(), command=one_each, **settings) as server,
        nginx(free_port(), f"proxy_bind 127.0.0.2; {documented(server)}") as url,
    ):
        assert [sign_up(url, address, "127.0.1.1") for address in ("127.0.0.3", "127.0.0.4")] == [201, 201]
        assert sign_up(url, "127.0.0.3", "127.0.1.2") == 429
        assert sign_up(server.url, "127.0.0.3", "127.0.1.3") == 429
        assert (scheme_seen_from("127.0.0.2"), scheme_seen_from("127.0.0.3")) == ("https", "http")
