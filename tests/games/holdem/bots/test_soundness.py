"""The bots' whole ranges, checked without luck wherever that can be done."""

from dataclasses import replace
from itertools import islice
from random import Random
from statistics import mean

import numpy as np
import pytest

from tapete.engine.cards import parse_cards
from tapete.games.holdem import bots
from tapete.games.holdem.bots import ranges
from tapete.games.holdem.bots.combos import COMBOS, place_of, without
from tapete.games.holdem.bots.holdings import holdings_on
from tapete.games.holdem.bots.options import options
from tapete.games.holdem.bots.ranges import reading_of, suggested_range
from tapete.games.holdem.bots.starting_hands import name_of
from tapete.games.holdem.solver.push_fold import push_fold
from tapete.games.holdem.table.state import Habits
from tests.games.holdem.adversaries import ALL_IN, CALL, FOLD, BestResponseTable, CardBlind, Sizer
from tests.games.holdem.duels import PLAYERS, Table, always_call, duel
from tests.games.holdem.every_hand import EveryHandTable
from tests.games.holdem.rivers import rivers
from tests.games.holdem.tables import Night

sound_levels = pytest.mark.parametrize("level", ["medium", "hard"])
BOARD = ("Kh9d4h", "7s", "Jc")


def raised_pot(*moves, board=BOARD, stack=2000):
    """Heads-up with 100 in the pot on the flop, where the big blind acts first."""
    return Night((stack, stack)).deal("2c2d 3c3d", *board).play(("raise", 50), "call", *moves)


def strategy(level, night, habits=None):
    """The range of the seat to act, and each type of action's chance with each combo."""
    seat = night.to_act
    view = night.view(seat)
    if habits:
        view = replace(view, seats=tuple(replace(other, habits=habits) for other in view.seats))
    held = reading_of(level, view).ranges[seat].played * without(view.board)
    found = options(level, view, night.rules.legal_actions(night.state, seat))
    return held / held.sum(), {action.type: chances for action, chances in found}


def folding(level, night, habits=None):
    held, chances = strategy(level, night, habits)
    return held @ chances["fold"]


@sound_levels
@pytest.mark.parametrize("checks", range(6))
@pytest.mark.parametrize("bet", [20, 75, 200, 600, 1950])
def test_a_bet_of_any_size_is_called_about_as_often_as_its_price_asks(level, checks, bet):
    stays = 1 - folding(level, raised_pot(*["check"] * checks, ("bet", bet)))
    breaks_even = 100 / (100 + bet)  # For a bluff that could not have won anything by checking.
    assert 0.5 * breaks_even < stays < 1.6 * breaks_even + 0.01


@sound_levels
@pytest.mark.parametrize("seats", [2, 6, 9])
@pytest.mark.parametrize("blinds", [15, 100, 1000])
def test_a_shove_with_any_two_cards_loses_chips(level, seats, blinds):
    holdings, stack = holdings_on(()), 20 * blinds
    equities = 1 - holdings.equity(holdings.any_two)[holdings.kind_of]
    night = Night((stack,) * seats).deal().play(*["fold"] * max(0, seats - 5), ("raise", stack))
    won, reached = -10 * (seats == 2), 1
    while night.state.hand_in_play:
        held, chances = strategy(level, night)
        won += reached * (held * chances["call"]) @ (equities * (2 * stack + 10) - stack)
        reached *= held @ chances["fold"]
        night.play("fold")
    assert won + reached * 30 < 0


@sound_levels
def test_checks_and_calls_hide_strong_hands(level):
    for line in ["check"] * 4, ["check"] * 5, ["check", ("bet", 60), "call", "check", ("bet", 160), "call"]:
        night = raised_pot(*line)
        held, _ = strategy(level, night)
        holdings = holdings_on(night.view().board)
        assert held @ (holdings.equity(holdings.any_two)[holdings.kind_of] > 0.9) > 0.03


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_board_that_nobody_can_beat_is_called_at_any_price(level):
    night = raised_pot(*["check"] * 4, ("bet", 999_950), board=("AsKsQs", "Js", "Ts"), stack=10**6)
    assert folding(level, night) == 0


def test_hard_believes_a_bet_from_someone_who_seldom_makes_one():
    rock, night = Habits(hands=150, played=90, bets=8, checks=200), raised_pot(("bet", 60))
    assert folding("hard", night) + 0.1 < folding("hard", night, rock) < 0.75


@sound_levels
@pytest.mark.parametrize("bet", [60, 100])
def test_folds_on_the_flop_are_little_more_than_a_bluff_needs_to_break_even(level, bet):
    assert folding(level, raised_pot("check", ("bet", bet))) < bet / (100 + bet) + 0.04


def test_hard_bets_top_pair_into_five_players_who_have_never_folded():
    station = Habits(hands=80, played=80, raises_faced=20, checks=200)
    night = Night((2000,) * 6).deal("2c2d 3c3d 5c5d 6c6d 8c8d TcTd", *BOARD).play(*["call"] * 5, "check")
    assert strategy("hard", night, station)[1]["bet"][place_of(parse_cards("KsQc"))] > 0.9


def test_a_name_for_betting_earns_no_calls_for_an_overbet():
    bully = Habits(hands=60, played=45, raised=30, raises_faced=30, raises_folded=10, bets=120, checks=3)
    small, huge = (raised_pot(("bet", bet)) for bet in (40, 300))
    assert folding("hard", small, bully) < folding("hard", small) - 0.03
    assert folding("hard", huge, bully) > folding("hard", huge) - 0.03


def test_many_small_bets_earn_no_calls_for_a_real_one():
    bettor = Habits(hands=60, played=45, raised=30, raises_faced=30, raises_folded=10, bets=120, checks=3)
    night = raised_pot(("bet", 60))
    assert folding("hard", night, replace(bettor, small_bets=110)) > folding("hard", night, bettor) + 0.05


def test_bets_are_counted_by_their_size():
    night = Night((2000, 2000)).deal().play("call", "check", ("bet", 20), "call", ("bet", 20), "call")
    night = night.play(("bet", 120), "call")
    assert sorted(
        (each.habits.bets, each.habits.small_bets, each.habits.large_bets) for each in night.state.chairs
    ) == [(0, 0, 0), (3, 1, 1)]


@pytest.mark.parametrize("blinds", [4, 8, 12])
def test_short_stacks_play_close_to_the_solved_push_or_fold(blinds):
    solved, night = push_fold(blinds), Night((20 * blinds,) * 2).deal()
    shoves = strategy("hard", night)[1]["raise"]
    calls = strategy("hard", night.play(("raise", 20 * blinds)))[1]["call"]
    for chances, values, folded in (shoves, solved.shove_values, -0.5), (calls, solved.call_values, -1):
        gains = np.array([values[name_of(combo)] - folded for combo in COMBOS])
        assert (np.maximum(gains, 0) - gains * chances).mean() < 0.03  # Big blinds a hand.


def test_an_exact_best_response_gains_little_on_the_river():
    spots = list(islice(rivers(PLAYERS["hard"], "test"), 3))
    leaks = [spot.best_response(seat) - spot.solved(seat) for spot in spots for seat in (0, 1)]
    assert min(leaks) > -0.01
    assert max(leaks) < 0.2


@sound_levels
@pytest.mark.parametrize("size", [0.6, 2, ALL_IN])
def test_betting_every_street_without_looking_loses(level, size):
    blind = CardBlind(flop=size, turn=size, river=size)
    assert mean(duel(blind, PLAYERS[level], 2, 12, "test", table=EveryHandTable)) < -0.3


def test_the_local_best_response_wins_under_four_big_blinds_a_hand():
    assert mean(duel(always_call, PLAYERS["hard"], 2, 25, "test", table=BestResponseTable, stack=4000)) < 4


def test_easy_pays_off_a_value_bet_and_seldom_bluffs():
    called = raised_pot(*["check"] * 4, ("bet", 100))
    assert folding("easy", called) < folding("hard", called) - 0.15
    night = raised_pot(*["check"] * 5)
    holdings = holdings_on(night.view().board)
    weak = holdings.equity(holdings.any_two)[holdings.kind_of] < 0.5
    easy, hard = (
        held * weak @ chances["bet"] for held, chances in (strategy(one, night) for one in ("easy", "hard"))
    )
    assert easy < hard / 2


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_plays_the_strategy_that_it_believes_it_plays(level):
    table = Table([PLAYERS[level]] * 4)
    for deal in range(8):
        table.play(f"belief {deal}", [2000, 300, 900, 5000] if deal % 2 else None)
        for count, (_, view, offers, action) in enumerate(table.turns):
            chances = dict(options(level, view, offers))
            assert chances[action][place_of(view.hole_cards)] > 0
            played = table.range_of(view.seat, table.turns[:count]) * without(view.board)
            believed = reading_of(level, view).ranges[view.seat].played * without(view.board)
            assert abs(played / played.sum() - believed / believed.sum()).sum() < 0.05


def test_what_is_remembered_changes_no_decision():
    table = Table([PLAYERS["medium"]] * 3)
    for deal in range(6):
        table.play(f"memory {deal}")
        _, view, offers, _ = table.turns[-1]
        remembered = options("medium", view, offers)
        ranges._reading.cache_clear()
        ranges._standard_reading.cache_clear()
        for one, other in zip(remembered, options("medium", view, offers), strict=True):
            assert one.action == other.action
            assert (one.chances == other.chances).all()


def test_a_bot_decides_when_the_view_has_lost_the_first_moves():
    night = raised_pot(("bet", 20), *(("raise", 20 * count) for count in range(2, 72)), stack=10**5)
    view, offers = night.view(night.to_act), night.rules.legal_actions(night.state, night.to_act)
    assert view.moves[0].kind == "raise"
    assert bots.choose("hard", view, offers, Random(0)).type in ("call", "raise")  # At these odds.


def test_betting_suggests_a_range_without_the_cards_in_sight():
    night = raised_pot("check", ("bet", 80))
    weights = suggested_range(night.view(0), 1)
    assert weights.sum() == pytest.approx(1)
    assert not weights[~without(parse_cards("2c2d Kh9d4h"))].any()
    top_pair, middling, rags = (weights[place_of(parse_cards(hand))] for hand in ("AsKd", "Qs5s", "7s2h"))
    assert top_pair > 3 * middling
    assert top_pair > 10 * rags > 0


def test_averaging_over_a_range_agrees_with_the_plain_result():
    plain, averaged = (Table([always_call, PLAYERS["medium"]]) for _ in range(2))
    one, other = np.array(
        [(plain.play(f"{deal}")[0], averaged.result_of(0, f"{deal}")) for deal in range(40)]
    ).T
    assert abs((one - other).mean()) < 2.5 * (one - other).std() / 40**0.5
    assert other.std() < one.std()


def test_what_one_seat_wins_over_every_hand_the_other_loses():
    for deal in range(3):
        players = [PLAYERS["hard"], Sizer()]
        one, other = (EveryHandTable(players).result_of(seat, f"sum {deal}") for seat in (0, 1))
        assert one == pytest.approx(-other)
        assert one != 0
    checking = CardBlind(CALL, flop=CALL, turn=CALL, river=CALL)
    assert EveryHandTable([checking] * 2).result_of(0, "even") == pytest.approx(0, abs=1e-6)
    assert EveryHandTable([CardBlind(FOLD)] * 2).result_of(0, "blinds") == pytest.approx(10)
