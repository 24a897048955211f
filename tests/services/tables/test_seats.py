"""What a seat owns: its turn, deadline, memory and buy-in. And the host, who is a player."""

import orjson
import pytest

from tapete.services.tables.table import PROGRESS, Countdown
from tests.services.tables.tapping import Tapping
from tests.support.players import ok, refusal
from tests.support.tables import ledger, play_out, poker_night, seconds_left


@pytest.fixture
def databases(sqlite):
    return sqlite


def tapping(make_api, count):
    api = make_api(registry={"tapping": Tapping()})
    players = [api.player(f"Racer {number}") for number in range(count)]
    session = players[0].open("tapping")
    for player in players[1:]:
        player.join(session)
    return api, players[0].act(session, "start"), players


def change(api, session, edit):
    return api.call(api.room.tables.change, session["id"], edit)


def test_sixty_seats_have_their_own_turns_which_outlast_the_moves_of_others(make_api):
    _, session, players = tapping(make_api, 60)
    turns = [player.read(session)["turn"] for player in players]
    assert len(set(turns)) == 60
    for player, turn in zip(players, turns, strict=True):
        assert ok(player.send(session, "tap", turn=turn))["turn"] != turn


def test_each_seat_runs_out_of_time_by_its_own_clock(make_api):
    api, session, (ana, ben) = tapping(make_api, 2)
    api.advance(15)
    before = ana.act(session, "tap")
    assert (seconds_left(before), seconds_left(ben.read(session))) == (20, 5)
    api.advance(5.5)
    after = ana.read(session, after=before["version"])
    assert [event["seat"] for event in after["events"] if event["type"] == "timed_out"] == [1]
    assert (after["turn"], seconds_left(after)) == (before["turn"], 14.5)


def test_each_seat_has_its_own_memory_which_follows_its_player(make_api):
    api, session, (ana, ben) = tapping(make_api, 2)
    for player in (ana, ben, ben):
        player.act(session, "tap")
    ben.join(ana.open("tapping"))
    memories = [api.call(api.room.memories.recall, player.id, "taps").data for player in (ana, ben)]
    assert memories == [b"sts", b"stts"]


def test_a_seat_brings_its_own_buy_in_and_the_round_still_replays(api):
    session, players = poker_night(api, ("Ana", "Ben"))
    cyd = api.player("Cyd")
    change(api, session, lambda change: change.take_seat(2, cyd.id, "Cyd", "person", buy_in=123))
    play_out(session, players)
    assert {line["name"]: line["bought_in"] for line in ledger(cyd, session)["lines"]}["Cyd"] == 123
    last = ok(players[0].get(f"/sessions/{session['id']}/rounds/1"))["steps"][-1]
    assert (last["chips"][2], api.differences()) == (123, [])


def test_a_host_with_no_seat_keeps_the_table_open_and_passes_it_on(api):
    ana, ben, host = api.player("Ana"), api.player("Ben"), api.player("Host")
    session = ana.open("holdem", seats=6, bots=0)
    path = f"/sessions/{session['id']}"
    ok(host.post("/join", {"code": session["invite_code"], "watch": True}))
    change(api, session, lambda change: setattr(change.progress, "host_id", host.id))
    assert refusal(ana.post(f"{path}/bots")) == (403, "not_host")
    ana.delete(f"{path}/seats/me")
    seen = ok(host.post(f"{path}/bots"))
    assert (seen["status"], seen["host"], seen["seat"]) == ("waiting", None, None)
    ben.join(seen)
    host.delete(f"{path}/seats/me")
    assert ben.read(session)["host"] == 0


def test_a_deleted_host_leaves_no_id_behind_and_the_finished_table_still_shows_their_seat(api):
    session, players = poker_night(api, ("Ana", "Ben"))
    ok(players[0].post(f"/sessions/{session['id']}/end"))
    play_out(session, players)
    assert players[0].delete("/me").status_code == 204
    assert players[1].read(session)["host"] == 0
    assert players[0].id not in api.sql("SELECT progress FROM game_sessions")[0][0]


@pytest.mark.parametrize(
    ("clock_for", "turn", "deal"),
    [(["7b"], Countdown(130, 30), None), (["after round 3"], None, Countdown(130, 30))],
)
def test_the_host_seat_and_the_one_deadline_of_the_first_release_find_their_owners(clock_for, turn, deal):
    seat = {"kind": "person", "since": 1, "leaving": False, "last_action": None, "last_result": None}
    seats = [seat | {"seat": n, "player_id": f"p{n}", "name": "A", "turn": f"7{'ab'[n]}"} for n in (0, 1)]
    stored = {"active_at": 100.0, "seats": seats, "host": 1, "deadline": 130.0, "clock_for": clock_for}
    stored |= {"paused": False, "ending": False, "rematch_id": None}
    stored |= {"round": 3, "round_version": 5, "round_chances": 0}
    progress = PROGRESS.read(orjson.dumps(stored).decode())
    assert (progress.host_id, progress.deadline, progress.next_deal) == ("p1", 130, deal)
    assert [seat.countdown for seat in progress.seats] == [None, turn]
