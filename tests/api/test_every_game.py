"""Each game in the registry, through the real API, storage and statistics."""

from random import Random

import pytest

from tapete.games import all_games
from tests.support.players import ok, random_action, refusal

pytestmark = pytest.mark.parametrize("game", list(all_games()))


def timeless(session):
    return session | {"now": None, "events": []}


def test_a_default_game_is_ranked_counted_and_can_be_replayed(api, game):
    ana = api.player("Ana")
    session = ana.open(game)
    assert (session["status"], session["ranked"], session["seat"]) == ("playing", True, 0)
    session = ana.play_rounds(session, 5, Random(1))

    rounds = ok(ana.get(f"/sessions/{session['id']}/rounds"))["items"]
    assert [each["round"] for each in rounds] == [5, 4, 3, 2, 1]
    assert rounds[0]["result"] == session["last_result"]
    record = ana.stats(game)
    for outcome in ("won", "lost", "drawn"):
        assert record[outcome] == sum(each["result"]["outcome"] == outcome for each in rounds)
    assert (record["played"], record["win_rate"]) == (5, record["won"] / 5)
    (row,) = ok(api.get(f"/leaderboards/{game}"))["items"]
    assert (row["rank"], row["player"]["name"], row["played"], row["provisional"]) == (1, "Ana", 5, True)
    for number in range(1, 6):
        steps = ok(ana.get(f"/sessions/{session['id']}/rounds/{number}"))["steps"]
        assert len(steps) > 1
        assert all(step["view"] for step in steps)
    assert api.differences() == []


def test_a_restart_keeps_the_seat_the_view_and_the_spent_turn(api, game):
    ana, random = api.player(), Random(2)
    session = ana.open(game)
    for _ in range(3):
        action = random_action(session["legal_actions"], random) | {"turn": session["turn"]}
        session = ana.act(session, **action)
    api.restart()
    assert timeless(ana.read(session)) == timeless(session)
    assert timeless(ana.act(session, **action)) == timeless(session)
    assert ana.play_rounds(session, 1, random)["version"] > session["version"]


def test_a_seed_repeats_the_deals_and_counts_nowhere(api, game):
    ana, ben = api.player(), api.player()
    ana.play_rounds(ana.open(game), 2, Random(3))  # What the game remembers of her must not matter.
    first, second, other = (
        player.play_rounds(player.open(game, practice=True, seed=seed), 4, Random(4))
        for player, seed in ((ana, 7), (ben, 7), (ben, 8))
    )
    assert first["view"] == second["view"] != other["view"]
    assert (first["ranked"], first["invite_code"]) == (False, None)
    assert ben.stats(game)["played"] == 0
    assert refusal(ana.post("/sessions", {"game": game, "settings": {"seed": 7}})) == (422, "malformed")


def test_a_practice_game_gives_advice_and_a_ranked_one_none(api, game):
    ana, random = api.player(), Random(5)
    assert refusal(ana.get(f"/sessions/{ana.open(game)['id']}/advice")) == (409, "ranked_game")
    session = ana.open(game, practice=True)
    answers = []
    for _ in range(8):
        answers.append(ana.get(f"/sessions/{session['id']}/advice").status_code)
        session = ana.act(session, **random_action(session["legal_actions"], random))
    assert 200 in answers
    assert set(answers) <= {200, 409}
    ana.play_rounds(session, 1, random)
    assert ana.stats(game)["played"] > 0
    assert ok(api.get(f"/leaderboards/{game}"))["items"] == []
