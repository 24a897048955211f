from hashlib import sha256

import pytest

from tests.support.databases import sqlite_only
from tests.support.players import ok, refusal


def throw(player, session, choice, times=1):
    for _ in range(times):
        session = player.act(session, "throw", choice=choice)
    return session


def board(api, name):
    return ok(api.get("/leaderboards/rps", board=name))["items"]


@pytest.fixture
def match(api):
    ana, ben = api.player("Ana"), api.player("Ben", bot=True)
    return ana, ben, ben.join(ana.open("rps", opponent="player", first_to=2))


@sqlite_only
def test_a_program_can_check_the_commitment_and_nothing_opens_it_early(api):
    ana = api.player()
    session = ana.open("rps")
    for choice in ("rock", "paper", "scissors"):
        seen = [session, ana.read(session, after=0), ok(ana.get("/me/export"))]
        seen += [ok(ana.get(f"/sessions/{session['id']}/rounds/{n + 1}")) for n in range(session["round"])]
        promised = session["view"]["commitment"]
        session = throw(ana, session, choice)
        thrown, salt = session["view"]["history"][0]["opponent"], session["view"]["opened"]["salt"]
        assert sha256(f"{thrown}:{salt}".encode()).hexdigest() == promised
        assert salt not in str(seen)


@sqlite_only
def test_bad_throws_are_refused(api):
    ana = api.player()
    session = ana.open("rps")
    for choice in ("lizard", "", 1, None):
        assert ana.send(session, "throw", choice=choice).status_code == 422
    assert refusal(ana.send(session, "concede")) == (409, "illegal_action")
    assert ana.read(session)["version"] == session["version"]


def test_each_house_has_its_board_and_throws_have_their_shares(api):
    ana = api.player()
    throw(ana, ana.open("rps"), "paper")
    score = throw(ana, ana.open("rps", opponent="adaptive"), "rock", 3)["view"]["score"]
    assert [row["played"] for row in board(api, "random")] == [1]
    (row,) = board(api, "adaptive")
    assert (row["played"], row["provisional"]) == (3, True)
    assert row["rate"] == pytest.approx((score["you"] - score["opponent"]) / 3, abs=1e-3)
    assert ana.stats("rps")["throw_shares"] == {"rock": 0.75, "paper": 0.25, "scissors": 0}


@sqlite_only
def test_leaving_before_a_throw_costs_nothing(api):
    ana = api.player()
    ana.leave(ana.open("rps"))
    assert (ana.stats("rps")["played"], board(api, "random")) == (0, [])


def test_the_adaptive_house_remembers_one_player_through_a_restart(api):
    ana, ben = api.player(), api.player()
    ana.leave(throw(ana, ana.open("rps", opponent="adaptive"), "scissors", 12))
    api.restart()
    later = throw(ana, ana.open("rps", opponent="adaptive"), "scissors", 6)
    assert later["view"]["score"] == {"you": 0, "opponent": 6}

    reading = ok(ana.get("/rps/reading"))
    assert reading["throws"] == {"rock": 0, "paper": 0, "scissors": 18}
    assert reading["habits"] == [{"after": "any", "then": "repeat", "times": 17, "out_of": 17}]
    assert ok(ben.get("/rps/reading"))["rounds"] == 0
    assert api.get("/rps/reading").status_code == 401


def test_a_seeded_adaptive_game_repeats_learns_and_leaves_no_trace(api):
    ana = api.player()
    first, second = (
        throw(ana, ana.open("rps", opponent="adaptive", practice=True, seed=7), "rock", 10) for _ in range(2)
    )
    assert first["view"] == second["view"]
    assert first["view"]["outcomes"][:5] == ["lost"] * 5
    assert ok(ana.get("/rps/reading"))["rounds"] == 0


@sqlite_only
def test_advice_is_for_practice(api):
    ana = api.player()
    practice = throw(ana, ana.open("rps", opponent="adaptive", practice=True), "rock", 4)
    advice = ok(ana.get(f"/sessions/{practice['id']}/advice"))
    assert advice == {"best": ["scissors"], "reason": "habit", "expected": "rock"}
    assert refusal(ana.get(f"/sessions/{ana.open('rps')['id']}/advice")) == (409, "ranked_game")


def test_a_match_and_its_rematch(match):
    ana, ben, session = match
    throw(ana, session, "paper")
    assert refusal(ana.send(session, "throw", choice="rock")) == (409, "not_your_turn")
    waiting = ben.read(session, after=0)
    assert "paper" not in str([waiting["view"], waiting["events"]])
    # Ana's throw has spent neither Ben's turn nor his time.
    assert waiting["deadline"] == session["deadline"]
    ben.act(session, "throw", choice="rock", turn=session["turn"])
    throw(ben, session, "scissors")
    over = throw(ana, session, "rock")
    assert (over["status"], over["view"]["ending"]) == ("finished", {"winner": "you", "reason": "score"})

    first, second = (ok(player.post(f"/sessions/{session['id']}/rematch")) for player in (ben, ana))
    assert (second["id"], second["status"]) == (first["id"], "playing")
    assert second["view"]["score"] == {"you": 0, "opponent": 0}


@sqlite_only
def test_the_clock_gives_the_round_to_whoever_threw(api, match):
    ana, ben, session = match
    api.run_out(throw(ana, session, "rock"))
    late = ben.read(session)
    assert late["view"]["history"] == [{"you": None, "opponent": "rock"}]
    assert (late["last_result"]["outcome"], late["status"]) == ("lost", "playing")


def test_a_deserted_match_ends_by_itself(api, match):
    ana, _, session = match
    for _ in range(2):
        api.run_out(ana.read(session))
    over = ana.read(session)
    assert (over["status"], over["deadline"], over["view"]["ending"]["winner"]) == ("finished", None, None)


@pytest.mark.parametrize("mid_round", [False, True])
@sqlite_only
def test_a_leaver_forfeits(api, match, mid_round):
    ana, ben, session = match
    if mid_round:
        throw(ana, session, "rock")
    ben.leave(session)
    over = ana.read(session)
    assert (over["status"], over["view"]["ending"]["winner"]) == ("finished", "you")
    assert ben.stats("rps")["lost"] == mid_round
    assert not api.differences()


@sqlite_only
def test_a_throw_stands_when_its_maker_leaves(match):
    ana, ben, session = match
    ben.leave(throw(ben, session, "paper"))
    over = throw(ana, session, "rock")
    assert (over["last_result"]["outcome"], over["status"]) == ("lost", "finished")
    assert over["view"]["ending"] == {"winner": "you", "reason": "left"}


@sqlite_only
def test_a_shared_round_does_not_give_away_the_next_throw(api, match):
    ana, ben, session = match
    throw(ana, session, "rock")
    throw(ben, session, "rock")
    link = ok(ana.post(f"/sessions/{session['id']}/rounds/1/share"))
    before = ok(api.get(f"/replays/{link['code']}"))
    throw(ana, session, "scissors")
    ok(ana.patch(f"/sessions/{session['id']}", {"paused": True}))
    assert ok(api.get(f"/replays/{link['code']}")) == before
