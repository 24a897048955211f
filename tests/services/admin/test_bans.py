from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from starlette.websockets import WebSocketDisconnect

from tapete.services.common.times import DAY
from tapete.services.tables import live
from tests.ops.helpers import at, opened, sql
from tests.ops.test_many_servers import LISTENERS
from tests.services.admin.operating import ban, chat, items, listed_table, operator, say, unban
from tests.services.groups.competitions.driving import Night
from tests.services.tables.test_live import socket_of
from tests.support.players import Visitor, ok, refusal
from tests.support.server import wait_until
from tests.support.tables import event_types, ledger, play_out, poker_night, to_act

BANNED = (403, "banned")
LOGIN = {"name": "Ana", "password": "a long password"}


def board(api):
    return {row["player"]["id"]: row["played"] for row in items(api, "/leaderboards/rps")}


def test_a_ban_suspends_every_way_in_and_an_unban_gives_the_account_back_whole(api):
    olga, ana = operator(api), api.player("Ana")
    ok(ana.put("/me/password", {"password": LOGIN["password"]}))
    program = Visitor(api.http, ok(ana.post("/me/tokens"))["token"])
    session = ana.play_rounds(ana.open("rps"), 3, Random(1))
    ana.leave(session)
    replay = "/replays/" + ok(ana.post(f"/sessions/{session['id']}/rounds/1/share"))["code"]
    link = ok(ana.post("/me/move-links"))
    before = ok(ana.get("/me")), ana.stats("rps"), board(api)

    assert ban(olga, ana, "Spam")["banned"]
    for refused in (
        ana.get("/me"),
        program.get("/sessions"),
        ana.send(session, "throw", choice="rock"),
        api.post("/login", LOGIN),
        api.post("/move", {"code": link["code"]}),
    ):
        assert (refusal(refused), refused.json()["reason"]) == (BANNED, "Spam")
    assert refusal(api.post("/login", LOGIN | {"password": "a wrong one"})) == (401, "wrong_password")
    room = ok(ana.get("/room"))
    assert (room["player"], room["ban"]) == (None, {"reason": "Spam"})
    assert board(api) == {}
    assert [api.get(path).status_code for path in (f"/players/{ana.id}/stats", replay)] == [404, 404]
    assert refusal(api.post("/players", {"name": "Ana"})) == (409, "name_taken")
    assert api.differences() == []

    assert not unban(olga, ana)["banned"]
    assert (ok(program.get("/me")), ana.stats("rps"), board(api)) == before
    assert ok(api.post("/login", LOGIN))["id"] == ana.id
    ok(api.get(replay))


def test_an_unban_leaves_a_hidden_player_hidden_and_showing_one_does_not_undo_a_ban(api):
    olga, ana = operator(api), api.player()
    ana.play_rounds(ana.open("rps"), 1, Random(1))
    hidden = f"/admin/players/{ana.id}/hidden"
    ok(olga.put(hidden, None))
    ban(olga, ana)
    unban(olga, ana)
    assert board(api) == {}
    ban(olga, ana)
    ok(olga.delete(hidden))
    assert board(api) == {}
    unban(olga, ana)
    assert list(board(api)) == [ana.id]


def test_a_ranked_round_is_settled_as_a_leave_would_settle_it(api):
    olga, banned, leaver = operator(api), api.player(), api.player()
    sessions = []
    for player in (banned, leaver):
        session = player.open("blackjack")
        api.draws.append(["Ts", "Kd", "6h", "9c"])
        sessions.append(player.act(session, "bet", amount=10))
    leaver.leave(sessions[1])
    ban(olga, banned)
    assert [row["player"]["id"] for row in items(api, "/leaderboards/blackjack")] == [leaver.id]
    unban(olga, banned)
    assert banned.stats("blackjack") == leaver.stats("blackjack")
    assert banned.stats("blackjack")["lost"] == 1
    assert api.differences() == []


def test_a_banned_host_loses_their_seat_their_listing_and_their_lines(api):
    olga = operator(api)
    session, (ana, ben, cyd) = poker_night(api)
    ok(ana.patch(f"/sessions/{session['id']}", {"listed": True}))
    say(ana, session, "buy chips")
    seen = say(ben, session, "no")["version"]

    ban(olga, ana)
    after = ben.read(session, after=seen)
    assert (after["host_id"], items(api, "/tables"), chat(ben, session)) == (ben.id, [], ["no"])
    assert "chat_changed" in event_types(after)
    assert [seat["name"] for seat in play_out(session, [ben, cyd])["seats"]] == ["Ben", "Cyd"]
    assert sum(line["net"] for line in ledger(ben, session)["lines"]) == 0

    unban(olga, ana)
    assert chat(ben, session) == ["no", "buy chips"]
    assert api.differences() == []


def test_a_seat_that_is_still_all_in_has_no_name_in_the_lobby(api):
    olga = operator(api)
    session, players = poker_night(api, ("Host", "Ben", "Cyd"))
    ok(players[0].patch(f"/sessions/{session['id']}", {"listed": True}))
    while (turn := to_act(session, players))[0] is players[0]:
        players[0].act(session, "call")
    rude, seen = turn
    (offer,) = (each for each in seen["legal_actions"] if each["type"] == "raise")
    rude.act(seen, "raise", amount=offer["amount"]["max"])
    ban(olga, rude)
    names = [seat["name"] for seat in items(api, "/tables")[0]["seats"]]
    assert (len(names), rude.name in names) == (3, False)


def test_a_ban_takes_a_player_out_of_competitions_and_passes_on_the_direction(api):
    olga, playing, waiting = operator(api), Night(api, 3), Night(api, 1, start=False)
    rude, other = playing.players[0], Night(api, 0, start=False)
    ok(rude.post(f"{other.path}/entries", {"code": other.code}))
    ban(olga, rude)
    assert other.read()["standings"] == []
    playing.play_hand(playing.tables()[0])
    assert playing.standing(rude)["place"] == 3

    ban(olga, waiting.director)
    assert waiting.read(waiting.players[0])["directing"]
    assert api.differences() == []


def test_a_try_at_a_challenge_waits_for_the_unban(api):
    olga, maker, pupil = operator(api), api.player(), api.player()
    challenge = ok(maker.post("/challenges", {"game": "hangman", "settings": {"words": "zeppelin"}}))
    door = f"/challenges/{challenge['id']}/sessions"
    begun = pupil.act(ok(pupil.post(door)), "guess_letter", letter="Z")
    ban(olga, pupil)
    unban(olga, pupil)
    assert items(pupil, "/sessions", status="open") == []
    assert ok(pupil.post(door))["view"] == begun["view"]


def test_a_command_closes_sockets_and_long_polls_on_a_running_server(databases, tapete, monkeypatch):
    """The player only watches, and has left, so no change to a table comes to wake them."""
    monkeypatch.setattr(live, "POSTGRES_POLL_SECONDS", 3600)
    with opened(url := databases.fresh()) as api, ThreadPoolExecutor(2) as threads:
        if not api.room.database.is_sqlite:
            wait_until(lambda: sql(url, f"SELECT 1 {LISTENERS} AND state = 'idle'"), "the server listens")
        host, rude, night = api.player(), api.player("Rude"), Night(api, 0, start=False)
        session = listed_table(host)
        version = ok(rude.post(f"{night.path}/entries", {"code": night.code, "watch": True}))["version"]
        with socket_of(rude, session) as socket, socket_of(host, session) as other:
            socket.receive_json()
            polls = [
                threads.submit(rude.get, f"/sessions/{session['id']}", after=session["version"], wait=50),
                threads.submit(rude.get, night.path, after=version, wait=50),
            ]
            wait_until(lambda: api.room.live.followers == 4, "all are waiting")
            assert "is banned" in tapete(url, "ban", "rude", "--reason", "Spam")
            assert [refusal(poll.result(20)) for poll in polls] == [BANNED, BANNED]
            with pytest.raises(WebSocketDisconnect) as closed:
                socket.receive_json()
            assert closed.value.code == 1008
            say(host, session, "still here")
            assert [other.receive_json()["version"] for _ in range(2)][1] > session["version"]
        tapete(url, "unban", rude.id)
        ok(rude.get("/me"))


def test_a_ban_on_one_server_closes_the_sockets_on_another(postgres, monkeypatch):
    monkeypatch.setattr(live, "POSTGRES_POLL_SECONDS", 3600)
    with opened(url := postgres.fresh()) as here, opened(url) as there:
        wait_until(lambda: len(sql(url, f"SELECT 1 {LISTENERS} AND state = 'idle'")) == 2, "both listen")
        olga, rude, session = operator(here), here.player(), listed_table(here.player())
        with socket_of(rude, session) as near, socket_of(at(there, rude), session) as far:
            for socket in (near, far):
                socket.receive_json()
            ban(olga, rude)
            assert refusal(at(there, rude).get("/me")) == BANNED
            for socket in (near, far):
                with pytest.raises(WebSocketDisconnect):
                    socket.receive_json()


def test_a_ban_that_was_cut_short_is_finished(api):
    session, (ana, ben) = poker_night(api, ("Ana", "Ben"))
    api.sql(f"UPDATE players SET banned_at = 1 WHERE id = '{ana.id}'")
    api.call(api.room.admin.bans.finish)
    assert ben.read(session)["host_id"] == ben.id


def test_a_banned_guest_outlasts_the_clean_up_of_idle_guests(api):
    olga, ana = operator(api), api.player()
    ban(olga, ana)
    api.now += 400 * DAY
    ok(olga.get("/me"))
    api.call(api.room.housekeeping.tidy)
    unban(olga, ana)
    api.call(api.room.housekeeping.tidy)
    ok(ana.get("/me"))
