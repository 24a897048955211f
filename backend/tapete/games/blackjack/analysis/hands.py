"""The hands that a player can hold, and how one leads to another."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from tapete.games.blackjack.analysis.dealer import Ints
from tapete.games.blackjack.ranks import RANKS

_RANKS = np.array(RANKS)
_KEYS = 32 ** np.arange(len(RANKS))  # No hand holds 32 cards of a rank.


@dataclass(frozen=True)
class Hands:
    """Hands of 21 or less, ordered by their total with aces as one. The first leads to all the others."""

    counts: Ints  # [hand, rank]
    after: Ints  # [hand, rank]: the hand that this card makes, or -1 for a bust.
    hard_totals: Ints
    totals: Ints

    def row(self, ranks: Sequence[int]) -> int:
        """Where the first hand is after these cards."""
        row = 0
        for rank in ranks:
            row = int(self.after[row, rank - 1])
        return row


@cache
def all_hands() -> Hands:
    counts = np.zeros((1, len(RANKS)), dtype=np.int64)
    for rank in RANKS:
        more = counts[None] + np.arange(21 // rank + 1)[:, None, None] * (rank == _RANKS)
        counts = more[more @ _RANKS <= 21]
    counts = counts[np.argsort(counts @ _RANKS, kind="stable")]

    hard_totals, keys = counts @ _RANKS, counts @ _KEYS
    by_key = np.argsort(keys)
    after = np.full(counts.shape, -1)
    fits = hard_totals[:, None] + _RANKS <= 21
    after[fits] = by_key[np.searchsorted(keys[by_key], (keys[:, None] + _KEYS)[fits])]
    soft = (counts[:, 0] > 0) & (hard_totals <= 11)
    return Hands(counts, after, hard_totals, hard_totals + 10 * soft)


def hands_from(ranks: Sequence[int]) -> Hands:
    """This hand and all that drawing can make of it."""
    every = all_hands()
    reached = np.ones(len(every.counts), dtype=bool)
    for rank in set(ranks):
        reached &= every.counts[:, rank - 1] >= ranks.count(rank)
    rows = np.flatnonzero(reached)
    renumbered = np.append(reached.cumsum() - 1, -1)
    return Hands(
        every.counts[rows], renumbered[every.after[rows]], every.hard_totals[rows], every.totals[rows]
    )
