from collections import Counter
from dataclasses import replace
from random import Random
from statistics import mean

import numpy as np
import pytest

from tapete.engine.cards import DECK, parse_cards
from tapete.games.holdem import bots
from tapete.games.holdem.bots.combos import COMBOS, grades_on, place_of, tables, without
from tapete.games.holdem.bots.holdings import holdings_on
from tapete.games.holdem.bots.starting_hands import starting_hands
from tapete.games.holdem.hand.evaluator import strength
from tapete.games.holdem.odds.strengths import places
from tapete.games.holdem.table.state import Habits
from tests.benchmarks.holdem_pluribus import agreement
from tests.games.holdem.duels import PLAYERS, Table, duel, showdowns
from tests.games.holdem.tables import Night
from tests.support.reference import reference_file

LEVELS = ("easy", "medium", "hard")
every_level = pytest.mark.parametrize("level", LEVELS)

SHOVER = Habits(hands=30, played=30, raised=30, shoved=30)
STATION = Habits(hands=60, played=60, raises_faced=20, checks=100, calls=80)
PUSHOVER = Habits(hands=60, played=30, checks=100, folds=70, calls=10)
ROCK = Habits(hands=150, played=40, raised=10, bets=8, checks=200, folds=60, calls=20)


def choices(level, night, rivals=None, times=60):
    """How often the seat to act takes each kind of action, when its rivals have these habits."""
    seat = night.to_act
    view, offers = night.view(seat), night.rules.legal_actions(night.state, seat)
    if rivals:
        view = replace(view, seats=tuple(replace(other, habits=rivals) for other in view.seats))
    return Counter(bots.choose(level, view, offers, Random(seed)).type for seed in range(times))


def limped(*draws, stack=2000):
    """Heads-up on the flop. The first two cards are the big blind's, who acts first."""
    return Night((stack, stack)).deal(*draws).play("call", "check")


def on_the_river(hands, flop="Kh9d4c", turn="2s", river="7h", stack=2000):
    return limped(hands, flop, turn, river, stack=stack).play(*["check"] * 4)


@every_level
@pytest.mark.parametrize("seats", range(2, 10))
def test_bots_play_legally_at_any_table_and_never_fold_for_nothing(level, seats):
    def bot(view, offers, random):
        action = bots.choose(level, view, offers, random)
        assert view.to_call or action.type != "fold"
        return action

    random = Random(f"{level} {seats}")
    for small_blind, big_blind, ante in (1, 1, 0), (10, 20, 5), (5 * 10**6, 10**7, 3 * 10**7):
        players = [bot, *random.choices([bot, PLAYERS["random"], PLAYERS["bet-the-pot"]], k=seats - 1)]
        table = Table(players, small_blind=small_blind, big_blind=big_blind, ante=ante)
        for deal in range(4):
            stacks = [1 + int(big_blind * 0.1 * 5000 ** random.random()) for _ in players]
            assert sum(table.play(f"{level} {seats} {ante} {deal}", stacks)) == pytest.approx(0, abs=0.01)


@every_level
def test_an_all_in_is_called_with_aces_and_not_with_rags(level):
    for hole, action in ("AsAh", "call"), ("7s2h", "fold"):
        night = Night((2000, 2000)).deal(f"{hole} KdKc").play(("raise", 2000))
        assert choices(level, night).keys() == {action}


@every_level
def test_the_price_decides_a_call(level):
    cheap, dear = (limped("3c3d 6h5h", "AhJh9c").play(("bet", amount)) for amount in (20, 1980))
    assert choices(level, cheap)["fold"] == 0
    assert choices(level, dear).keys() == {"fold"}


@every_level
def test_a_middling_hand_is_played_on_the_button_and_not_under_the_gun(level):
    hands = ["2c2d", "3c3d", "4c4d", "5c5d", "6c6d", "7c7d", "8c8d", "9c9d"]
    early = Night((2000,) * 9).deal(" ".join([*hands[:2], "Js8s", *hands[2:]]))
    late = Night((2000,) * 9).deal(" ".join([*hands, "Js8s"])).play(*["fold"] * 6)
    assert choices(level, early)["fold"] > 40
    assert choices(level, late)["fold"] < 15


@every_level
def test_a_short_stack_moves_all_in_rather_than_raise_and_fold(level):
    night = Night((160, 160)).deal("7s2h Ad9c")
    action = bots.choose(level, night.view(1), night.rules.legal_actions(night.state, 1), Random(0))
    assert (action.type, action.amount) == ("raise", 160)


@every_level
def test_a_short_stack_neither_limps_nor_joins_a_crowd_of_all_ins_with_a_weak_hand(level):
    first_in = Night((200,) * 6).deal("2c2d 3c3d Kh7s 4c4d 5c5d 6c6d")
    crowded = Night((200,) * 6).deal("2c2d 3c3d 4c4d 5c5d 6c6d Kh3s").play(("raise", 200), "call", "call")
    assert choices(level, first_in).keys() == {"fold"}
    assert choices(level, crowded)["fold"] > 50


@every_level
@pytest.mark.parametrize(
    "board", [("Ks9s4s", "2d", "7h"), ("Ks9s4s", "2s", "7h"), ("KhQdJc", "Tc", "2h")], ids=" ".join
)
def test_the_nuts_are_never_folded_however_wild_the_betting(level, board):
    night = on_the_river("As3s 8c8d", *board, stack=100_000)
    night.play(
        ("bet", 40), ("raise", 200), ("raise", 800), ("raise", 3000), ("raise", 9000), ("raise", 99_980)
    )
    assert choices(level, night, ROCK).keys() == {"call"}


@every_level
def test_bots_mix_their_play_and_bluff_with_draws(level):
    assert choices(level, limped("6h5h 3c3d", "AhJh9c")).keys() == {"check", "bet"}
    assert choices(level, limped("9h9d 3c3d", "AhJs9c")).keys() == {"check", "bet"}


@every_level
def test_a_raise_narrows_the_range_that_a_bot_expects(level):
    bet = on_the_river("Qc9c 3c3d").play("check", ("bet", 20))
    raised = on_the_river("Qc9c 3c3d").play(("bet", 40), ("raise", 200), ("raise", 500), ("raise", 1980))
    assert choices(level, bet)["fold"] == 0
    assert choices(level, raised).keys() == {"fold"}


def test_hard_alone_calls_lighter_against_someone_who_always_shoves():
    night = Night((2000, 2000)).deal("Ks9h 3d2c").play(("raise", 2000))
    assert choices("hard", night).keys() == choices("medium", night, SHOVER).keys() == {"fold"}
    assert choices("hard", night, SHOVER).keys() == {"call"}


def test_hard_bluffs_those_who_fold_and_never_those_who_call():
    night = on_the_river("QcJd 6s3d").play("check")
    assert choices("hard", night, STATION).keys() == {"check"}
    assert choices("hard", night, PUSHOVER)["bet"] > 40


@pytest.mark.parametrize("rival", ["always-call", "all-in", "best-tenth", "bet-the-pot"])
def test_hard_beats_a_simple_script_in_a_short_duel(rival):
    assert mean(duel(PLAYERS["hard"], PLAYERS[rival], seats=2, deals=30, seed="test")) > 0.2


def test_the_table_of_starting_hands_has_the_known_equities():
    holdings = holdings_on(())
    equities = holdings.equity(holdings.any_two)
    for name, known in ("AA", 0.852), ("AKs", 0.670), ("22", 0.503), ("72o", 0.346), ("32o", 0.323):
        assert equities[starting_hands()[name].place] == pytest.approx(known, abs=0.002)


@pytest.mark.parametrize(("board_size", "error"), [(3, 0.025), (4, 0.008), (5, 0.001)])
def test_the_quick_equity_of_a_bot_is_close_to_a_counted_one(board_size, error):
    random = Random(board_size)
    errors = []
    for _ in range(20):
        deck = random.sample(DECK, 7)
        hole, board = tuple(deck[:2]), tuple(deck[2 : 2 + board_size])
        holdings = holdings_on(board)
        won, met = sum(
            np.array(showdowns([hole], board, (), random)) for _ in range(1 + 9 * (board_size == 3))
        )
        quick = holdings.equity(holdings.any_two)[holdings.kind_of[place_of(hole)]]
        errors.append(abs(quick - won.sum() / met.sum()))
    assert mean(errors) < error


def test_strengths_of_all_combos_are_the_evaluators():
    random = Random(0)
    for deck in [DECK] * 4 + [DECK[::4] + DECK[1::4]] * 4:
        board = random.sample(deck, 5)
        found = tables().strengths[grades_on(board[:3], places([board[3:]]))[0]]
        for place in np.flatnonzero(without(board)):
            assert found[place] == strength((*COMBOS[place], *board))


def test_hard_agrees_with_the_pluribus_players():
    lines = reference_file("holdem_pluribus.jsonl").read_text().splitlines()
    before, after = agreement(lines[1::14], Random(0))
    assert before["hard"] / before["decisions"] >= 0.83
    assert after["hard"] / after["decisions"] > 0.64


@pytest.mark.parametrize("board", ["AsKsQs", "AcAdAh", "2c2d2h", "2c2d2h2s", "AsKsQsJsTs"])
def test_two_hands_share_one_pot_on_any_board(board):
    holdings = holdings_on(parse_cards(board))
    assert holdings.wins + holdings.wins.T == pytest.approx(holdings.meets, abs=1e-5)
    assert holdings.unbeaten.any()
