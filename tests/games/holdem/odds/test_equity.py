import json
from itertools import combinations
from math import comb
from random import Random

import pytest

from tapete.engine.cards import DECK, parse_cards
from tapete.games.holdem.hand.evaluator import strength
from tapete.games.holdem.odds.equity import Equity, HandEquity, equity
from tests.support.reference import reference_file


def of(hands, board=""):
    return equity(tuple(map(parse_cards, hands.split())), parse_cards(board))


def dealt_one_by_one(hands, board):
    unseen = [card for card in DECK if card not in set(board).union(*hands)]
    tallies = [[0, 0, 0] for _ in hands]
    for run in combinations(unseen, 5 - len(board)):
        strengths = [strength(hand + board + run) for hand in hands]
        best = max(strengths)
        ways = strengths.count(best)
        for tally, value in zip(tallies, strengths, strict=True):
            if value == best:
                tally[ways > 1] += 1
                tally[2] += 1 / ways
    boards = comb(len(unseen), 5 - len(board))
    return Equity(
        boards, tuple(HandEquity(win, tie, pytest.approx(pots / boards)) for win, tie, pots in tallies)
    )


def test_the_reference_match_ups():
    for match in json.loads(reference_file("holdem_counts.json").read_text())["preflop"]:
        hero, villain = of(f"{match['hero']} {match['villain']}").hands
        assert (hero.win, hero.tie, villain.win) == (match["win"], match["tie"], match["loss"])
        assert hero.equity == pytest.approx(match["equity"], abs=1e-6)


@pytest.mark.parametrize("deck", [DECK, DECK[::2], DECK[:24]], ids=["all", "two suits", "low"])
@pytest.mark.parametrize("board_size", [3, 4, 5])
def test_grouped_boards_give_what_dealing_each_gives(deck, board_size):
    random = Random(board_size)
    for count in range(2, 10):
        cards = random.sample(deck, 2 * count + board_size)
        hands = tuple((cards.pop(), cards.pop()) for _ in range(count))
        assert equity(hands, tuple(cards)) == dealt_one_by_one(hands, tuple(cards))


def test_nine_hands_are_exact_before_the_flop():
    hands = tuple(map(parse_cards, ["AsKs", "QsJs", "AhKh", "TdTc", "9c8c", "7d6d", "5s5h", "4c3d", "AcKd"]))
    assert equity(hands) == dealt_one_by_one(hands, ())


def test_hands_that_differ_only_in_suit_share_evenly():
    counted = of("7s6s 7h6h")
    assert counted.boards == comb(48, 5)
    assert counted.hands[0] == counted.hands[1]
    assert counted.hands[0].equity == 0.5


def test_a_flush_card_that_pairs_the_board_is_no_out_against_a_set():
    draw, _ = of("Ah2h 9s9c", "9h 6h Kd 3c").hands
    assert draw == HandEquity(win=7, tie=0, equity=7 / 44)


def test_a_board_that_plays_is_shared_by_all():
    assert of("2c2d 3c4d AdAc", "As Ks Qs Js Ts") == Equity(1, (HandEquity(0, 1, 1 / 3),) * 3)
