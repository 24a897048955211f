import pytest

from tapete.api.games import holdem_solver
from tapete.services.common import jobs
from tests.support.api import Api
from tests.support.players import Visitor, ok, refusal
from tests.support.server import wait_until

RIVER = {"board": "Kd9h7s2c2d", "ranges": ["AA,43", {"QQ": 1}], "pot": 100, "stack": 100, "bet_sizes": [1]}


def solve(player, wait=20, **changes):
    return player.post("/holdem/solve", RIVER | changes, params={"wait": wait})


@pytest.fixture
def held(monkeypatch):
    """Work goes on, at a quarter done, until this list is emptied."""
    holding, advance = [True], holdem_solver.advance
    monkeypatch.setattr(holdem_solver, "advance", lambda *job: 0.25 if holding else advance(*job))
    monkeypatch.setattr(jobs, "REPORT_SECONDS", 0.02)
    return holding


def test_a_river_is_answered_with_its_tree(calculators):
    assert refusal(solve(calculators)) == (401, "unauthenticated")
    answer = ok(solve(calculators.player(), accuracy=0.001))
    assert answer["converged"]
    assert answer["exploitability"] <= 0.1
    assert answer["value"] == pytest.approx(100 * 9 / 22, abs=0.2)
    lines = {tuple(decision["line"]): decision for decision in answer["decisions"]}
    assert list(lines) == [(), ("check",), ("bet 100",), ("check", "bet 100")]
    bet = lines[()]["actions"][1]
    assert (bet["type"], bet["amount"], bet["share"]) == ("bet", 100, pytest.approx(9 / 22, abs=0.01))
    assert bet["values"][answer["hands"][0].index("AsAh")] == pytest.approx(150, abs=2)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"board": "Kd9h7s"}, "board_size"),
        ({"board": "Kd9h7sKd"}, "duplicate_card"),
        ({"ranges": ["AsAs", "QQ"]}, "duplicate_card"),
        ({"ranges": ["", "QQ"]}, "empty_range"),
        ({"ranges": ["AA", {"QQ": 0}]}, "empty_range"),
        ({"ranges": ["AA", "KdQd"]}, "empty_range"),
        ({"ranges": ["AsAh", "AsKs,AhQh"]}, "ranges_collide"),
        ({"ranges": ["AA", {"QQ": -1}]}, "bad_range"),
        ({"stack": 100_001}, "stack_too_deep"),
        ({"bet_sizes": [0]}, "malformed"),
        (
            {"board": "Kd9h7s2c", "ranges": ["any", "any"], "stack": 9000, "bet_sizes": [0.3, 0.6, 1]},
            "tree_too_large",
        ),
    ],
)
def test_a_bad_spot_is_refused_by_name(calculators, changes, code):
    assert refusal(solve(calculators.player(), **changes)) == (422, code)


def test_slow_work_is_followed_from_another_server_and_capped(api, held, request):
    one, other = api, Api(api.settings.database_url, seed=2)
    request.addfinalizer(other.close)
    ana = one.player()
    ana_there = Visitor(other.http, ana.token)
    started = solve(ana, wait=0)
    assert started.status_code == 202
    path = started.headers["Location"].split("/api/v1")[1]
    wait_until(lambda: ana_there.get(path, wait=0).json()["progress"] == 0.25, "progress")
    assert refusal(one.player().get(path)) == (404, "unknown_job")
    assert solve(ana_there, wait=0).json()["id"] == started.json()["id"]

    second = solve(ana, wait=0, pot=50).json()["id"]
    assert refusal(solve(ana_there, pot=60)) == (429, "too_many_jobs")
    assert ana_there.delete(f"/holdem/solve/{second}").status_code == 204
    wait_until(lambda: second not in one.room.jobs.holding, "the work to stop")
    held.clear()
    assert ok(ana_there.get(path, wait=20))["value"] == pytest.approx(40.9, abs=1)
    other.now += jobs.ANSWER_SECONDS + 1
    assert refusal(ana_there.get(path)) == (404, "unknown_job")


def test_abandoned_work_makes_way_for_what_waits_behind_it(api, held, monkeypatch):
    monkeypatch.setattr(holdem_solver, "MAX_SIZE_AT_ONCE", 1)
    ana, ben = api.player(), api.player()
    first = solve(ana, wait=0).json()["id"]
    api.now += jobs.ABANDONED_SECONDS - 1
    second = solve(ben, wait=0).json()["id"]
    assert list(api.room.jobs.holding) == [first]
    api.now += 2
    wait_until(lambda: list(api.room.jobs.holding) == [second], "the next job")
    assert refusal(ana.get(f"/holdem/solve/{first}")) == (404, "unknown_job")


def test_few_answers_are_kept_and_they_go_with_their_player(api, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_ANSWERS_OF_A_PLAYER", 2)
    ana = api.player()
    for pot in (10, 20, 30):
        ok(solve(ana, pot=pot))
    assert len(api.sql("SELECT id FROM jobs")) == 2
    ana.delete("/me")
    assert not api.sql("SELECT id FROM jobs")


def test_the_solver_can_be_turned_off(make_api):
    assert refusal(solve(make_api(solver=False).player())) == (403, "solver_off")


def test_push_or_fold_needs_no_token(calculators):
    answer = ok(calculators.get("/holdem/push-fold", stack=10))
    assert (answer["shove"]["A2o"], answer["shove"]["72o"], answer["call"]["T9o"]) == (1, 0, 0)
    assert refusal(calculators.get("/holdem/push-fold", stack=1, ante=0.5)) == (422, "malformed")
