"""Everything that a player could hold on a board, and how each holding fares against each other.

The 1,326 combos fall into one to three hundred kinds, since suits matter only where a flush is near.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from tapete.engine.cards import DECK, SUITS, Card
from tapete.games.holdem.bots import combos
from tapete.games.holdem.bots.combos import COMBOS, FIRST, SECOND, Floats, Indices
from tapete.games.holdem.bots.starting_hands import starting_hand, starting_hands
from tapete.games.holdem.hand.evaluator import STRAIGHT
from tapete.games.holdem.odds.strengths import PLACE
from tapete.games.holdem.solver.push_fold import HANDS, matchups

TINY = 1e-9


class Holdings:
    """Its methods take and give arrays with an entry for each kind."""

    def __init__(self, kind_of: Indices, live: NDArray[np.bool_], equities: Floats, promise: Floats) -> None:
        self.kind_of = kind_of  # For each combo.
        self.live = live.astype(np.float32)  # Whether the board leaves each combo possible.
        self.promise = promise  # What a kind gains from the betting to come, by making a big hand.
        kinds = len(equities)
        cards = sum(np.bincount(kind_of * 52 + card, self.live, kinds * 52) for card in (FIRST, SECOND))
        sizes = np.bincount(kind_of, self.live).astype(np.float32)
        holds = np.reshape(cards, (kinds, 52)).astype(np.float32) / sizes[:, None]
        # The chance that one of each kind share no card, and that times the first one's equity.
        self.meets: Floats = 1 - holds @ holds.T
        self.meets.flat[:: kinds + 1] += 1 / sizes
        self.wins: Floats = self.meets * equities
        self.unbeaten = equities.min(axis=1) >= 0.5
        self.any_two: Floats = sizes / sizes.sum()
        self.strength = self.equity(self.any_two)
        better_half = top(self.any_two, np.argsort(-self.strength), 0.5)
        self.order = self.best_first(self.equity(self.any_two * better_half))

    def best_first(self, equity: Floats) -> Indices:
        """Against a narrow range many kinds have the same equity, so their strength breaks ties."""
        return np.argsort(-equity - 0.1 * self.strength)

    def shares(self, weights: Floats) -> Floats:
        """A range of combos as shares of each kind."""
        found = np.bincount(self.kind_of, weights * self.live).astype(np.float32)
        return found / float(found.sum())

    def equity(self, against: Floats) -> Floats:
        return (self.wins @ against + TINY / 2) / (self.meets @ against + TINY)


def top(shares: Floats, order: Indices, wanted: float) -> Floats:
    """How much of each kind to take, in this order, to gather the `wanted` share of a range."""
    ordered = shares[order]
    taken = np.empty_like(shares)
    taken[order] = (wanted - ordered.cumsum()) / (ordered + TINY) + 1
    return between_0_and_1(taken)


def between_0_and_1(values: Floats) -> Floats:
    return np.minimum(np.maximum(values, 0), 1)  # Several times as fast as `clip`, at this size.


def holdings_on(board: tuple[Card, ...]) -> Holdings:
    return _after_the_flop(board) if board else _before_the_flop()


@cache
def _before_the_flop() -> Holdings:
    hands = starting_hands().values()
    rows = [HANDS.index(name) for name in starting_hands()]
    promise = [
        0.1 * hand.suited + 0.1 * (hand.high == hand.low) + 0.05 * (0 < hand.high - hand.low <= 3)
        for hand in hands
    ]
    return Holdings(
        np.array([starting_hand(combo).place for combo in COMBOS]),
        combos.without(()),
        matchups()[2][np.ix_(rows, rows)].astype(np.float32),
        np.array(promise, np.float32),
    )


@lru_cache(maxsize=64)
def _after_the_flop(board: tuple[Card, ...]) -> Holdings:
    live = combos.without(board)
    kind_of, examples = _kinds(board, live)
    runs = _runs(board)
    strengths = combos.strengths_on(board, runs, examples)
    free = np.ones((len(runs), 52), np.bool_)
    for cards in zip(*runs, strict=True):
        free[range(len(runs)), [PLACE[card] for card in cards]] = False
    possible = free[:, FIRST[examples]] & free[:, SECOND[examples]]

    # A run that needs one of a kind's own cards is neither won nor lost.
    mine, theirs = np.where(possible, strengths, 0), np.where(possible, strengths, 1 << 30)
    beats = (mine[:, :, None] > theirs[:, None, :]).view(np.int8).sum(axis=0, dtype=np.int8)
    counted = possible.astype(np.float32)
    equities = 0.5 + (beats - beats.T) / (2 * counted.T @ counted)
    big = (mine >= STRAIGHT << 20).sum(axis=0, dtype=np.float32) / counted.sum(axis=0)
    return Holdings(kind_of, live, equities, 0.4 * np.minimum(big, 0.35))


def _kinds(board: Sequence[Card], live: NDArray[np.bool_]) -> tuple[Indices, Indices]:
    """The kind of each combo, and one combo of each kind."""
    codes = combos.RANK_PAIR
    suits = [card[1] for card in board]
    for suit, (first, second) in zip(SUITS, combos.IN_SUIT, strict=True):
        if suits.count(suit) >= 3:
            codes = codes * 4 + first * 2 + second
        elif suits.count(suit) == 2 and len(board) < 5:
            codes = codes * 2 + (first & second)
    example = np.full(codes.max() + 1, -1)
    example[codes[live]] = np.flatnonzero(live)
    present = example >= 0
    return (present.cumsum() - 1)[codes] * live, example[present]


def _runs(board: Sequence[Card]) -> Sequence[Sequence[Card]]:
    """Every river for a turn. For a flop, 49 turns and rivers in which each card comes twice."""
    if len(board) == 5:
        return [()]
    unseen = [card for card in DECK if card not in board]
    if len(board) == 4:
        return [(card,) for card in unseen]
    return [(card, unseen[(18 * place + 23) % 49]) for place, card in enumerate(unseen)]
