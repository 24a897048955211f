"""A range of 1,326 weights made small: for a grid, and for the solver."""

from collections import defaultdict
from statistics import median_low

import numpy as np

from tapete.engine.cards import Card
from tapete.games.holdem.bots.combos import COMBOS, Floats
from tapete.games.holdem.bots.holdings import holdings_on
from tapete.games.holdem.coach.estimates import as_range
from tapete.games.holdem.odds.range_text import Range, hand_name

_NAMES = [hand_name(combo) for combo in COMBOS]
_LEAST_WEIGHT = 0.02  # Of the heaviest.
MAX_WRITTEN = 2500  # Characters, since two ranges have to fit in an address.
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


def likely(weights: Floats, board: tuple[Card, ...]) -> Range:
    """The combos that the board allows, but for the faintest."""
    live = weights * holdings_on(board).live
    return as_range(np.where(live >= _LEAST_WEIGHT * live.max(), live / live.max(), 0))


def written(weights: Floats, board: tuple[Card, ...]) -> str:
    """A weight for each hand, and then for as many as fit of the combos that stray furthest from theirs."""
    shares, combos = likely(weights, board), defaultdict(list)
    for combo in as_range(np.ones(len(COMBOS)) * holdings_on(board).live):
        combos[hand_name(combo)].append(combo)
    terms, strays = [], []
    for name, members in combos.items():
        each = {"".join(combo): shares.get(combo, 0) for combo in members}
        usual = median_low(each.values())
        terms += [_term(name, usual)] if usual else []
        strays += [(abs(share - usual), _term(combo, share)) for combo, share in each.items()]
    terms += [term for gap, term in sorted(strays, reverse=True) if gap > 0.1]
    text = ",".join(terms)
    return text if len(text) <= MAX_WRITTEN else text[:MAX_WRITTEN].rpartition(",")[0]


def _term(name: str, share: float) -> str:
    return name if share >= 0.95 else f"{name}:{share:.1g}"


def thinned(weights: Floats, board: tuple[Card, ...], most: int) -> Range:
    """At most so many combos, taken at even steps of weight from strongest to weakest."""
    holdings = holdings_on(board)
    order = np.lexsort((_SHUFFLE, np.argsort(holdings.order)[holdings.kind_of]))
    ahead = (weights * holdings.live)[order].cumsum()
    taken = order[np.searchsorted(ahead, (np.arange(most) + 0.5) / most * ahead[-1])]
    counts = np.bincount(taken, minlength=len(COMBOS))
    return as_range((counts / counts.max()).round(3))
