"""A range of 1,326 weights made small: for a grid, and for the solver."""

from collections import defaultdict

import numpy as np

from tapete.engine.cards import Card
from tapete.games.holdem.bots.combos import COMBOS, Floats
from tapete.games.holdem.bots.holdings import holdings_on
from tapete.games.holdem.coach.estimates import as_range
from tapete.games.holdem.odds.range_text import Range, hand_name

_NAMES = [hand_name(combo) for combo in COMBOS]
_SHUFFLE = np.random.default_rng(0).permutation(len(COMBOS))  # So that no suit is favoured.


def by_hand(weights: Floats) -> dict[str, float]:
    """The mean weight of each hand's possible combos, with 1 for the heaviest."""
    combos = defaultdict(list)
    for name, weight in zip(_NAMES, weights.tolist(), strict=True):
        if weight > 0:
            combos[name].append(weight)
    means = {name: sum(each) / len(each) for name, each in combos.items()}
    most = max(means.values())
    return {name: share for name, mean in means.items() if (share := round(mean / most, 2))}


def thinned(weights: Floats, board: tuple[Card, ...], most: int) -> Range:
    """At most so many combos, taken at even steps of weight from strongest to weakest."""
    holdings = holdings_on(board)
    order = np.lexsort((_SHUFFLE, np.argsort(holdings.order)[holdings.kind_of]))
    ahead = (weights * holdings.live)[order].cumsum()
    taken = order[np.searchsorted(ahead, (np.arange(most) + 0.5) / most * ahead[-1])]
    counts = np.bincount(taken, minlength=len(COMBOS))
    return as_range((counts / counts.max()).round(3))
