"""The value of a split.

Cards drawn by the other hands do not change a hand's expected value, so two hands are worth twice one.
With resplits, what matters is which second cards matched the pair. A card that did not match is "any
card" minus "a match", so the total is a signed sum over shoes with 0, 1, 2... more pair cards out.
"""

from collections import Counter
from functools import cache
from math import comb

import numpy as np

from tapete.games.blackjack.analysis.dealer import Floats, Ints
from tapete.games.blackjack.analysis.hands import hands_from
from tapete.games.blackjack.analysis.values import value_hands
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.ranks import ACE, RANKS


def split_value(rank: int, upcard: int, shoe: Ints, house: HouseRules, max_hands: int) -> float:
    """The better of never and always resplitting, with a dealer's blackjack as zero.

    `shoe` still holds the pair but not the up-card.
    """
    any_card, matching = _terms(2 if rank == ACE else max_hands)
    spare = int(shoe[rank - 1]) - 2
    depth = min(len(any_card), spare + 1)
    one_hand, if_matched = _one_hand(rank, upcard, shoe, house, depth)

    out = np.arange(depth - 1)
    run_of_matches = np.append(1, np.cumprod((spare - out) / (shoe.sum() - 2 - out)))
    resplitting = run_of_matches @ (any_card[:depth] * one_hand + matching[:depth] * if_matched)
    return float(max(2 * one_hand[0], resplitting))


def _one_hand(rank: int, upcard: int, shoe: Ints, house: HouseRules, depth: int) -> tuple[Floats, Floats]:
    """By the further pair cards out: one split hand's value, and the part of it that a match brings."""
    hands = hands_from([rank])
    set_aside = np.outer(np.arange(1, depth + 1), np.array(RANKS) == rank)
    values = value_hands(hands, shoe, set_aside, upcard, house.dealer)

    two_cards = hands.after[0]
    best = values.stand[:, two_cards]
    if rank != ACE:
        drawing = values.hit[:, two_cards]
        if house.double and house.double_after_split:
            drawing = np.maximum(drawing, values.double[:, two_cards])
        best = np.where(hands.totals[two_cards] < 21, np.maximum(best, drawing), best)
    by_second_card = values.next_card[:, 0] * best
    return by_second_card.sum(axis=1), by_second_card[:, rank - 1]


@cache
def _terms(max_hands: int) -> tuple[Ints, Ints]:
    """By the further pair cards out, how often each of `_one_hand`'s two values counts."""
    any_card: Counter[int] = Counter()
    matching: Counter[int] = Counter()

    def deal(matches: int, others: int) -> None:
        hands = 2 + matches
        waiting = hands - others
        if waiting == 0:
            return
        for extra in range(others + 1):
            weight = (-1) ** extra * comb(others, extra)
            if hands == max_hands:
                any_card[matches + extra] += weight * waiting
            else:
                any_card[matches + extra] += weight
                matching[matches + extra] -= weight
        if hands < max_hands:
            deal(matches + 1, others)
            deal(matches, others + 1)

    deal(0, 0)
    depths = range(max(any_card) + 1)
    return np.array([any_card[out] for out in depths]), np.array([matching[out] for out in depths])
