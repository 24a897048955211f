from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect

from tapete.services.tables import live
from tests.support.databases import sqlite_only
from tests.support.players import ok, refusal
from tests.support.server import wait_until
from tests.support.tables import event_types, poker_night, to_act


def socket_of(player, session, query="", headers=None):
    path = f"/api/v1/sessions/{session['id']}/live{query}"
    return player.http.websocket_connect(path, headers=headers or dict(player.headers))


def test_a_socket_gets_the_table_on_connect_and_on_every_change(api):
    session, players = poker_night(api)
    ben = players[1]
    with socket_of(ben, session) as socket:
        first = socket.receive_json()
        assert first == ben.read(session)
        acted = to_act(session, players)[0].act(session, "call")
        second = socket.receive_json()
    assert (second["version"], second["events"], second["seat"]) == (acted["version"], acted["events"], 1)
    with socket_of(ben, session, f"?after={first['version']}") as socket:
        assert socket.receive_json() == second
    wait_until(lambda: api.room.live.followers == 0, "the sockets are let go")


def test_a_long_poll_answers_with_the_next_version_or_when_time_is_up(api):
    ana, ben = api.player(), api.player()
    session = ana.open("rps", opponent="player")
    unchanged = ana.read(session, after=session["version"], wait=0.01)
    assert (unchanged["version"], unchanged["events"]) == (session["version"], [])
    with ThreadPoolExecutor(1) as thread:
        poll = thread.submit(ana.read, session, after=session["version"], wait=50)
        wait_until(lambda: api.room.live.followers, "the poll is waiting")
        ben.join(session)
        assert event_types(poll.result()) == ["seat_taken", "table_started"]


def test_a_socket_is_refused_to_a_stranger_and_to_a_foreign_page(api):
    ana = api.player()
    session = ana.open("rps")
    cookie = {"Cookie": f"tapete_token={ana.token}"}
    for headers, status in (
        ({"Accept": "*/*"}, 401),
        (dict(api.player().headers), 404),
        (cookie | {"Origin": "http://elsewhere.example"}, 403),
    ):
        with pytest.raises(WebSocketDenialResponse) as denial, socket_of(ana, session, headers=headers):
            pass
        assert denial.value.status_code == status
    with socket_of(ana, session, headers=cookie | {"Origin": "http://testserver"}) as socket:
        assert socket.receive_json()["id"] == session["id"]


def test_a_socket_ends_with_its_token_or_its_place_at_the_table(api):
    session, (ana, ben, cyd) = poker_night(api)
    with socket_of(ben, session) as removed, socket_of(cyd, session) as logged_out:
        removed.receive_json()
        logged_out.receive_json()
        ok(cyd.post("/logout"))
        ok(ana.delete(f"/sessions/{session['id']}/seats/1"))
        for socket in (removed, logged_out):
            with pytest.raises(WebSocketDisconnect) as closed:
                socket.receive_json()
            assert closed.value.code == 1008


def test_live_connections_are_limited(api, monkeypatch):
    monkeypatch.setattr(live, "MAX_FOLLOWERS_PER_PLAYER", 1)
    monkeypatch.setattr(live, "MAX_FOLLOWERS", 2)
    session, (ana, ben, cyd) = poker_night(api)

    def poll(player):
        return player.get(f"/sessions/{session['id']}", after=0, wait=1)

    with socket_of(ana, session):
        assert refusal(poll(ana)) == (429, "too_many_connections")
        with socket_of(ben, session):
            assert refusal(poll(cyd)) == (503, "overloaded")
            assert poll(cyd).headers["retry-after"] == "1"


@sqlite_only
def test_a_server_with_many_tables_polls_less_until_it_finds_another_at_work(api, monkeypatch):
    monkeypatch.setattr(live, "TABLES_A_POLL", 0.5)
    session, players = poker_night(api)
    followed = api.room.live
    with socket_of(players[1], session) as socket:
        socket.receive_json()
        version = to_act(session, players)[0].act(session, "call")["version"]
        assert socket.receive_json()["version"] == version
        for _ in range(2):
            api.call(followed.catch_up)
        assert followed._sqlite_pause() == 2 * live.SQLITE_POLL_SECONDS

        api.sql("UPDATE game_sessions SET version = version + 1")
        for _ in range(2):
            api.call(followed.catch_up)
        assert socket.receive_json()["version"] == version + 1
        assert followed._sqlite_pause() == live.SQLITE_POLL_SECONDS
