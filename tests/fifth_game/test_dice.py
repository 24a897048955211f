"""A game on 1.0.0's engine keeps every optional part. These tests pass on 1.0.0 too."""

from random import Random

import pytest

from tapete.games import all_games
from tests.fifth_game.dice import Dice
from tests.ops.helpers import opened
from tests.support.players import ok, refusal


@pytest.fixture
def api(sqlite):
    with opened(sqlite.fresh(), registry=all_games() | {"dice": Dice()}) as api:
        yield api
        assert api.differences() == []


def kinds(session):
    return [event["type"] for event in session["events"]]


def test_a_solo_table_has_a_house_bot_chips_a_study_a_memory_and_a_board(api):
    ana = api.player("Ana")
    first = ana.play_rounds(ana.open("dice"), 3, Random(1))
    assert [seat["kind"] for seat in first["seats"]] == ["person", "house"]
    assert sum(seat["chips"] for seat in first["seats"]) == 200
    dice = [each["detail"]["die"] for each in ok(ana.get("/me/rounds"))["items"]]
    assert (ana.stats("dice")["pips"], ana.stats("dice")["best"]) == (sum(dice), max(dice))
    assert [row["played"] for row in ok(api.get("/leaderboards/dice"))["items"]] == [3]

    api.restart()
    second = ana.act(ana.open("dice", sides=20, practice=True), "roll")
    assert (second["view"]["remembered"], second["view"]["average"]) == (3, 10.5)
    assert ok(ana.get(f"/sessions/{second['id']}/advice")) == {"chips": 3 * (second["view"]["die"] > 10)}
    steps = ok(ana.get(f"/sessions/{first['id']}/rounds/3"))["steps"]
    assert dice[0] in [step["view"]["die"] for step in steps]


def test_a_shared_table_has_a_start_a_clock_side_actions_and_leavers(api):
    ana, bo = api.player("Ana"), api.player("Bo")
    table = ana.open("dice", seats=4, bots=1)
    assert bo.join(table)["status"] == "waiting"
    table = ana.act(table, "start")
    assert table["waiting_for"] == [0, 1]
    assert [event["seat"] for event in table["events"] if event["type"] == "rolled"] == [0]

    waved = ana.act(table, "wave", hand="left")
    assert (kinds(waved), waved["turn"]) == (["waved"], table["turn"])
    assert refusal(ana.send(table, "stake", chips=4)) == (409, "illegal_action")
    table = ana.act(table, "stake", chips=3)
    assert table["seats"][0]["chips"] == 97
    assert api.differences() == []

    api.run_out(bo.read(table))
    table = ana.read(table, after=table["version"])
    assert {"timed_out", "dozed"} <= set(kinds(table))
    api.run_out(table)
    assert ana.read(table)["round"] == 2

    bo.leave(table)
    assert ana.act(table, "stake", chips=1)["view"]["seats"] == [0, 3]
    ended = ok(ana.post(f"/sessions/{table['id']}/end"))
    assert (ended["status"], ended["view"]["phase"]) == ("finished", "closed")
    lines = ok(ana.get(f"/sessions/{table['id']}/ledger"))["lines"]
    assert ([line["bought_in"] for line in lines], sum(line["net"] for line in lines)) == ([100] * 3, 0)


def test_a_daily_game_is_played_once_and_kept_secret(api):
    ana = api.player()
    table = ana.play_rounds(ana.open("dice", daily=True), 1, Random(1))
    assert ana.open("dice", daily=True)["id"] == table["id"]
    assert refusal(ana.post(f"/sessions/{table['id']}/rounds/1/share")) == (409, "still_secret")


def test_a_challenge_deals_what_its_maker_chose(api):
    ana, bo = api.player(), api.player()
    assert refusal(ana.post("/challenges", {"game": "dice", "settings": {}})) == (422, "rolls_needed")
    challenge = ok(ana.post("/challenges", {"game": "dice", "settings": {"loaded": [6, 2]}}))
    table = ok(bo.post(f"/challenges/{challenge['id']}/sessions", {}))
    assert "loaded" not in table["settings"]
    assert bo.play_rounds(table, 2, Random(1))["status"] == "finished"
    (entrant,) = ok(ana.get(f"/challenges/{challenge['id']}/results"))["entrants"]
    assert [each["detail"]["die"] for each in entrant["rounds"]] == [6, 2]
