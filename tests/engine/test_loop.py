import subprocess
import sys
from random import Random

import pytest

from tapete.engine.loop import Loop
from tapete.engine.refusals import NotNow
from tapete.engine.waits import Decision, Draw, Interval
from tapete.games import all_games
from tests.contract.playing import Play, rules_for

GAMES = all_games()


def seated(game_id, **settings):
    rules = rules_for(GAMES[game_id], settings)
    loop = Loop(rules, rules.opening(), Random(1))
    for seat in range(rules.plan.seats):
        loop.sit(seat, house=seat >= rules.plan.seats - rules.plan.house_bots)
    return loop


@pytest.mark.parametrize("game_id", list(GAMES))
def test_a_game_plays_through_the_loop_alone_and_one_seed_gives_one_game(game_id):
    first, again, other = (Play(GAMES[game_id], {}, Random(seed), rounds=3) for seed in (1, 1, 2))
    assert first.rounds >= 3
    assert first.steps == again.steps != other.steps


def test_the_loop_and_the_games_load_no_services_or_database():
    code = "import sys, tapete.engine.loop, tapete.games; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"tapete.services", "tapete.store", "sqlalchemy", "fastapi"} & set(loaded)


def test_it_stops_for_a_player_and_an_absent_one_forfeits():
    loop = seated("holdem", seats=2, bots=1)
    loop.deal()
    assert loop.play_on() == Decision((0,))
    assert loop.play_on(absent={0}) == Interval()


def test_rules_that_never_rest_fail_instead_of_spinning():
    loop = seated("rps")
    vars(loop.rules).update(waits_for=lambda _: Draw(), apply_draw=lambda state, _: loop.rules.deal(state))
    with pytest.raises(RuntimeError, match="never came to rest"):
        loop.play_on()


def test_a_game_without_chips_refuses_a_buy_in():
    rules = rules_for(GAMES["hangman"], {})
    with pytest.raises(NotNow, match="buy-in"):
        Loop(rules, rules.opening(), Random(0)).sit_with_chips(0, 50)
