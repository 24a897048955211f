from collections import Counter

from tapete.games.holdem.table.state import Habits
from tests.games.holdem.tables import GAME, Night


def figures_of(results):
    counts = Counter()
    for result in results:
        counts.update(result.counts)
    return GAME.figures(
        counts, {"biggest_pot": max(result.peaks.get("biggest_pot", 0) for result in results)}
    )


def result_of(night, seat):
    return next(result for result in night.results if result.seat == seat)


def test_figures_count_big_blinds_voluntary_play_raises_and_showdowns():
    night = Night([2000, 2000]).deal("7c2d AsAh", "Kd9h4s", "3c", "Jd").play(("raise", 100)).check_down()
    won_showdown = result_of(night, 1)
    checked_the_blind = result_of(night.deal().play("call", "check", "check", ("bet", 500), "fold"), 1)
    assert (won_showdown.score, checked_the_blind.outcome) == (5, "lost")
    assert figures_of([won_showdown, checked_the_blind]) == {
        "bb_per_100": 200,
        "vpip": 0.5,
        "pfr": 0.5,
        "showdowns": 1,
        "showdowns_won": 1,
        "biggest_pot": 200,
    }


def test_a_player_with_no_hands_has_no_rates():
    assert GAME.figures({}, {})["bb_per_100"] is None


def test_a_split_pot_is_drawn():
    night = Night([2000, 2000]).deal("2c3c 2d3d", "AsKsQs", "Js", "Ts").check_down()
    assert [result.outcome for result in night.results] == ["drawn", "drawn"]


def test_getting_back_an_unmatched_ante_wins_no_showdown():
    night = Night([2000, 4], ante=10).deal("7c2d AsAh", "Kd9h4s", "3c", "Jd")
    assert (result_of(night, 0).chips, figures_of([result_of(night, 0)])["showdowns_won"]) == (-4, 0)


def test_habits_count_public_moves():
    night = Night().deal().play(("raise", 60), "fold", "call", "check", ("bet", 50), ("raise", 1940), "fold")
    big_blind, button, small_blind = (seat.habits for seat in night.view().seats)
    assert button == Habits(hands=1, played=1, raised=1, bets=1, small_bets=1, folds=1)
    assert small_blind == Habits(hands=1, raises_faced=1, raises_folded=1)
    assert big_blind == Habits(hands=1, played=1, raises_faced=1, checks=1, raises=1, all_ins=1)
