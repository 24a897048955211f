"""The value of standing, hitting and doubling, for a hand and all that follow from it."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tapete.engine.refusals import Malformed
from tapete.games.blackjack.analysis.dealer import (
    BUST,
    STANDING_TOTALS,
    Floats,
    Ints,
    dealer_draws,
    dealer_endings,
)
from tapete.games.blackjack.analysis.hands import Hands
from tapete.games.blackjack.house import DealerRule
from tapete.games.blackjack.odds import BLACKJACK_HOLE

# [the player's total, the dealer's ending]: a win, a push or a loss; a natural counts as zero.
_PAYOFFS = np.array([[*np.sign(total - np.array(STANDING_TOTALS)), 1, 0] for total in range(22)], dtype=float)


@dataclass(frozen=True)
class Values:
    """Arrays by [shoe, hand]. Values count a dealer's blackjack as zero: divide them by `no_blackjack`."""

    stand: Floats
    hit: Floats
    double: Floats
    dealer_busts: Floats
    no_blackjack: Floats
    next_card: Floats  # [shoe, hand, rank]


def value_hands(hands: Hands, shoe: Ints, set_aside: Ints, upcard: int, rule: DealerRule) -> Values:
    """`shoe` still holds the hand's cards but not the up-card. Each row of `set_aside` makes a shoe."""
    removed = set_aside[:, None] + hands.counts
    left = shoe - removed
    possible = left.min(axis=2) >= 0

    endings = np.zeros((*possible.shape, _PAYOFFS.shape[1]))
    endings[possible] = dealer_endings(shoe, removed[possible], dealer_draws(upcard, rule))
    size = left.sum(axis=2, keepdims=True)
    if (endings[possible].sum(axis=1) < 1 - 1e-9).any() or (size[possible] < 2).any():
        raise Malformed(
            "The shoe has too few cards: it could run out before the round ends.", "shoe_too_small"
        )

    next_card = left * possible[..., None] / np.maximum(size, 1)
    no_blackjack, bust = _busting(hands, left, next_card, upcard)
    stand = (endings * _PAYOFFS[hands.totals]).sum(axis=2)
    unbusted = np.where(hands.after < 0, 0, next_card)
    double = 2 * ((unbusted * stand[:, hands.after]).sum(axis=2) - bust)
    hit = _hitting(hands, unbusted, stand, bust)
    return Values(stand, hit, double, endings[..., BUST], no_blackjack, next_card)


def _busting(hands: Hands, left: Ints, next_card: Floats, upcard: int) -> tuple[Floats, Floats]:
    """The chance of no dealer's blackjack, and the chance of that together with a bust on the next card."""
    busts = np.where(hands.after < 0, next_card, 0)
    any_bust = busts.sum(axis=2)
    if upcard not in BLACKJACK_HOLE:
        return np.ones_like(any_bust), any_bust
    hole = BLACKJACK_HOLE[upcard] - 1
    and_blackjack = (any_bust * left[..., hole] - busts[..., hole]) / np.maximum(left.sum(axis=2) - 1, 1)
    return 1 - next_card[..., hole], any_bust - and_blackjack


def _hitting(hands: Hands, unbusted: Floats, stand: Floats, bust: Floats) -> Floats:
    """From the highest totals down, since a hit is worth the best of what it leads to."""
    hit, best = -bust, stand.copy()
    bounds = np.searchsorted(hands.hard_totals, np.arange(hands.hard_totals[0], 22))
    for start, end in reversed(list(pairwise(bounds))):
        level = slice(start, end)
        hit[:, level] += (unbusted[:, level] * best[:, hands.after[level]]).sum(axis=2)
        np.maximum(best[:, level], hit[:, level], out=best[:, level], where=hands.totals[level] < 21)
    return hit
