"""How the dealer's hand ends, from many slightly different shoes at once."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tapete.games.blackjack.house import DealerRule
from tapete.games.blackjack.ranks import RANKS, count_hand, is_natural

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

STANDING_TOTALS = (17, 18, 19, 20, 21)
BUST = len(STANDING_TOTALS)  # The columns of an array of endings: those totals, a bust, a natural.
NATURAL = BUST + 1

_LOW_RANKS = 2
_BLOCK = 32  # Shoes at a time, so that the work stays in the processor's cache.


@dataclass(frozen=True)
class Draws:
    """Every set of cards with which the dealer can finish, beside the up-card."""

    counts: Ints  # [set, rank]
    orders: Floats  # [set, ending]: the orders in which it can come, halved for each coin on the way.


@cache  # Ten up-cards by four dealer rules.
def dealer_draws(upcard: int, rule: DealerRule) -> Draws:
    finished: list[tuple[tuple[int, ...], int, float]] = []
    drawing: dict[tuple[int, ...], float] = {(): 1}
    while drawing:
        longer: dict[tuple[int, ...], float] = defaultdict(float)
        for drawn, orders in drawing.items():
            hand = (upcard, *drawn)
            total, soft = count_hand(hand)
            hits = rule.chance_of_hitting(total, soft)
            if hits < 1:
                ending = NATURAL if is_natural(hand) else min(total - STANDING_TOTALS[0], BUST)
                finished.append((drawn, ending, orders * (1 - hits)))
            if hits > 0:
                for rank in RANKS:
                    longer[tuple(sorted((*drawn, rank)))] += orders * hits
        drawing = longer

    sets, endings, weights = zip(*finished, strict=True)
    by_ending = np.zeros((len(sets), NATURAL + 1))
    by_ending[np.arange(len(sets)), endings] = weights
    return Draws(np.array([[drawn.count(rank) for rank in RANKS] for drawn in sets]), by_ending)


def dealer_endings(shoe: Ints, removed: Ints, draws: Draws) -> Floats:
    """[row, ending]: the chance of each ending once that row of cards is out of the shoe.

    One order of a set has this chance: the ways to draw its cards of each rank, over the ways to draw that
    many cards at all. Many rows share their low cards or their high ones, so each half is multiplied once.
    """
    low_ways, low = _ways_by_ranks(shoe, removed, draws, range(_LOW_RANKS))
    high_ways, high = _ways_by_ranks(shoe, removed, draws, range(_LOW_RANKS, len(RANKS)))
    taken = removed.sum(axis=1)
    any_cards = _ways(shoe.sum(), taken.max(), draws.counts.sum(axis=1))
    per_way = np.divide(1, any_cards, out=np.zeros_like(any_cards), where=any_cards > 0)

    _, distinct, places = np.unique(high * len(low_ways) + low, return_index=True, return_inverse=True)
    endings = np.empty((len(distinct), NATURAL + 1))
    for start in range(0, len(distinct), _BLOCK):
        rows = distinct[start : start + _BLOCK]
        chances = high_ways[high[rows]]
        chances *= low_ways[low[rows]]
        chances *= per_way[taken[rows]]
        endings[start : start + _BLOCK] = chances @ draws.orders
    return endings[places]


def _ways_by_ranks(shoe: Ints, removed: Ints, draws: Draws, columns: range) -> tuple[Floats, Ints]:
    """The ways to draw each set's cards of these ranks: a table of distinct rows, and each row's place."""
    ways, places = np.ones((1, len(draws.counts))), np.zeros(len(removed), dtype=np.int64)
    for column in reversed(columns):
        of_rank = _ways(shoe[column], removed[:, column].max(), draws.counts[:, column])
        longer = places * len(of_rank) + removed[:, column]
        present = np.bincount(longer) > 0
        shorter, count = np.divmod(np.flatnonzero(present), len(of_rank))
        ways, places = ways[shorter], (present.cumsum() - 1)[longer]
        ways *= of_rank[count]
    return ways, places


def _ways(held: int, most_removed: int, drawn: Ints) -> Floats:
    """[removed, set]: the ways to draw a set's number of cards, in order, from what is left of `held`."""
    left = held - np.arange(most_removed + 1)[:, None] - np.arange(-1, drawn.max())
    factors = np.maximum(left, 0).astype(float)
    factors[:, 0] = 1
    return factors.cumprod(axis=1).take(drawn, axis=1)
