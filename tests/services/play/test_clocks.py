import asyncio
import json
from unittest.mock import AsyncMock

import pytest

from tapete.services.common.times import DAY, HOUR
from tapete.services.play.clocks import EXTRA_SECONDS, Clocks
from tests.support.players import refusal
from tests.support.tables import (
    SIXTEEN_AGAINST_TEN,
    blackjack_hand,
    event_types,
    play_out,
    poker_night,
    seconds_left,
    to_act,
)


def test_a_turn_runs_out_at_its_deadline_once(api):
    session, players = poker_night(api, turn_seconds=20)
    slow, before = to_act(session, players)
    assert seconds_left(before) == 20
    api.advance(19.9)
    assert slow.read(session)["version"] == before["version"]
    api.advance(0.2)
    api.advance(0)
    after = slow.read(session, after=before["version"])
    assert (after["version"], event_types(after).count("timed_out")) == (before["version"] + 1, 1)
    assert after["view"]["seats"][after["seat"]]["status"] == "folded"
    assert refusal(slow.send(session, "call", turn=before["turn"])) == (409, "stale_turn")


def test_a_deadline_survives_a_restart_with_extra_time(api):
    session, players = poker_night(api, turn_seconds=20)
    slow, before = to_act(session, players)
    api.restart(down_for=300)
    api.advance(0)
    after = slow.read(session)
    assert (after["turn"], seconds_left(after)) == (before["turn"], 20 + EXTRA_SECONDS)
    api.run_out(after)
    assert slow.read(session)["turn"] is None


def test_time_in_which_the_server_did_not_run_is_given_back(api):
    session, players = poker_night(api, turn_seconds=20)
    slow, before = to_act(session, players)
    api.advance(5)
    api.suspend(60)
    after = slow.read(session)
    assert (after["turn"], seconds_left(after)) == (before["turn"], 15)
    api.run_out(after)
    assert slow.read(session)["turn"] is None


@pytest.mark.parametrize("while_down", [False, True])
def test_a_clock_that_is_set_back_does_not_put_off_the_next_deal(api, while_down):
    session, players = poker_night(api)
    before = play_out(session, players)
    api.advance(0)
    if while_down:
        api.restart(down_for=-2 * HOUR)
    else:
        api.advance(-2 * HOUR)
    after = players[0].read(session)
    assert seconds_left(after) == (EXTRA_SECONDS if while_down else seconds_left(before))
    api.run_out(after)
    assert players[0].read(session)["round"] == 2


def test_a_table_with_nobody_present_stops_dealing(api):
    session, (ana, _) = poker_night(api, ("Ana", "Ben"), bots=2)
    for _ in range(30):
        if (session := ana.read(session))["deadline"]:
            api.run_out(session)
    assert (session["deadline"], session["status"]) == (None, "playing")
    assert ana.act(session, "come_back")["deadline"]


def test_an_abandoned_round_settles_after_a_day_and_its_table_after_a_month(api):
    ana = api.player()
    session = blackjack_hand(api, ana, SIXTEEN_AGAINST_TEN)
    api.advance(DAY - 1)
    assert ana.read(session)["last_result"] is None
    api.advance(HOUR + 1)
    settled = ana.read(session)
    assert (settled["status"], settled["last_result"]["chips"]) == ("playing", -10)
    api.advance(28 * DAY)
    assert ana.read(session)["version"] == settled["version"]
    api.advance(DAY)
    assert ana.read(session)["status"] == "finished"
    assert api.differences() == []


def test_a_table_that_keeps_failing_does_not_stall_the_others(api, caplog):
    broken, (ana, *_) = poker_night(api)
    healthy, (dee, *_) = poker_night(api, ("Dee", "Eve"))
    secret = broken["view"]["hole_cards"][0]
    garbled = json.dumps({"hand": f"{secret}?"})
    api.sql(f"UPDATE game_sessions SET state = '{garbled}', version = 99 WHERE id = '{broken['id']}'")
    api.run_out(healthy)
    assert "timed_out" in event_types(dee.read(healthy, after=healthy["version"]))
    assert refusal(ana.get(f"/sessions/{broken['id']}")) == (500, "broken_session")
    assert api.sql(f"SELECT due_at FROM game_sessions WHERE id = '{broken['id']}'")[0][0] > api.now
    assert broken["id"] in caplog.text
    assert f"{secret}?" not in caplog.text


def test_the_clocks_outlive_a_sweep_that_fails(calculators, caplog):
    clocks = Clocks(database=None, tables=None, clock=None)
    clocks.grant_extra_time = AsyncMock()
    clocks.sweep = AsyncMock(side_effect=[RuntimeError("unforeseen"), asyncio.CancelledError])

    async def run_until_cancelled():
        with pytest.raises(asyncio.CancelledError):
            await clocks.run()

    calculators.call(run_until_cancelled)
    assert "unforeseen" in caplog.text
