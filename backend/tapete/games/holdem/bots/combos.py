"""The 1,326 pairs of hole cards, and how strong each is on many boards at once.

`odds.strengths` takes any hands. A bot needs all of them within a move, so this keeps whole tables.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tapete.engine.cards import DECK, SUITS, Card
from tapete.games.holdem.hand.evaluator import RANK_KEYS, RANK_OF, suited_strength, unsuited_strength
from tapete.games.holdem.odds.strengths import PLACE

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.intp]
Grades = NDArray[np.int16]  # Places in `Tables.strengths`, which compare as strengths do.

COMBOS = tuple(combinations(DECK, 2))  # A range has one weight for each, in this order.
FIRST, SECOND = np.triu_indices(52, 1)  # The places in the deck of each one's cards.
HOLDS = (np.eye(52, dtype=np.bool_)[FIRST] | np.eye(52, dtype=np.bool_)[SECOND]).T.copy()  # By card.

_PLACES = {pair: place for place, combo in enumerate(COMBOS) for pair in (combo, combo[::-1])}
_RANKS = np.array([RANK_OF[card] for card in DECK])
_KEYS = np.array(RANK_KEYS)[_RANKS]
_LOW, _HIGH = np.triu_indices(13)
_PAIR_OF = np.zeros((13, 13), np.intp)
_PAIR_OF[_LOW, _HIGH] = _PAIR_OF[_HIGH, _LOW] = range(len(_LOW))
# For each suit, a bit for the rank of each card in it, and the bits of each combo.
_BITS = {suit: np.array([(card[1] == suit) << RANK_OF[card] for card in DECK]) for suit in SUITS}
_HELD = {suit: bits[FIRST] | bits[SECOND] for suit, bits in _BITS.items()}

RANK_PAIR = _PAIR_OF[_RANKS[FIRST], _RANKS[SECOND]]
# For each suit, 2 if a combo's first card is in it, plus 1 if the second is.
IN_SUIT = {suit: 2 * (bits[FIRST] > 0) + (bits[SECOND] > 0) for suit, bits in _BITS.items()}
_EVERY_COMBO = np.arange(len(COMBOS))


class Tables(NamedTuple):
    strengths: Indices  # All that there are, in order, after a zero.
    boards: Indices  # The `rank_key` of every five cards, in order.
    unsuited: Grades  # For each of those and each `RANK_PAIR`, flushes apart.
    suited: Grades  # For the ranks held in a suit, as bits. Zero without a flush.


def place_of(cards: Iterable[Card]) -> int:
    """Where two hole cards stand in `COMBOS`."""
    first, second = cards
    return _PLACES[first, second]


def without(cards: Iterable[Card]) -> NDArray[np.bool_]:
    """Which combos hold none of these cards."""
    return np.asarray(~np.logical_or.reduce(HOLDS.take([PLACE[card] for card in cards], axis=0)))


def grades_on(board: Sequence[Card], runs: Indices, combos: Indices = _EVERY_COMBO) -> Grades:
    """A row for each run of places in the deck that completes the board. A combo on it gets nonsense."""
    _, boards, unsuited, suited = tables()
    cards = np.empty((len(runs), 5), np.intp)
    cards[:, : len(board)], cards[:, len(board) :] = [PLACE[card] for card in board], runs
    rows = boards.searchsorted(np.add.reduce(_KEYS[cards.T]))
    found: Grades = unsuited.take(rows, axis=0).take(RANK_PAIR[combos], axis=1)
    written = "".join(board)
    for suit in SUITS:
        if written.count(suit) + 2 >= len(board):
            shared = np.add.reduce(_BITS[suit][cards.T])
            np.maximum(found, suited.take(shared[:, None] | _HELD[suit][combos]), out=found)
    return found


@cache
def tables() -> Tables:
    """The evaluator judges every five cards. More cards are worth the best that is left without one."""
    fives = combinations_with_replacement(RANK_KEYS, 5)
    boards = sorted(sum(five) for five in fives if five[0] != five[4])
    masks = [mask for mask in range(1 << 13) if mask.bit_count() == 5]
    judged = [0, *map(unsuited_strength, boards), *map(suited_strength, masks)]
    strengths, grades = np.unique(judged, return_inverse=True)

    keys, best, steps = np.array(boards), grades[1 : -len(masks)], []
    for _ in range(2):  # A fifth card of a rank carries over, into a key that no real hand has.
        keys, step = np.unique(keys[:, None] + RANK_KEYS, return_inverse=True)
        fewer, best = best, np.zeros(len(keys), np.intp)
        np.maximum.at(best, step.ravel(), fewer.repeat(13))
        steps.append(step)
    unsuited = best.astype(np.int16)[steps[1]][steps[0]][:, _LOW, _HIGH]

    suited = np.zeros(1 << 13, np.int16)
    suited[masks] = grades[-len(masks) :]
    for rank in range(13):
        halves = suited.reshape(-1, 2, 1 << rank)  # Without that rank, and with it.
        halves[:, 1] = halves.max(axis=1)
    return Tables(strengths, np.array(boards), np.ascontiguousarray(unsuited), suited)
