"""The 1,326 pairs of hole cards, and how strong each is on many boards at once.

`odds.strengths` takes any hands. A bot needs all of them within a move, so this remembers whole rows.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tapete.engine.cards import DECK, SUITS, Card
from tapete.games.holdem.hand.evaluator import (
    RANK_KEYS,
    RANK_OF,
    rank_key,
    suited_strength,
    unsuited_strength,
)
from tapete.games.holdem.odds.strengths import PLACE

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.intp]

COMBOS = tuple(combinations(DECK, 2))  # A range has one weight for each, in this order.
FIRST, SECOND = np.triu_indices(52, 1)  # The places in the deck of each one's cards.

_PLACES = {frozenset(combo): place for place, combo in enumerate(COMBOS)}
_RANKS = np.array([RANK_OF[card] for card in DECK])
_SUITS = np.array([SUITS.index(card[1]) for card in DECK])
_RANK_PAIRS = tuple(combinations_with_replacement(range(13), 2))
_NO_RANKS = len(_RANK_PAIRS)
_PAIR_OF = np.zeros((13, 13), np.intp)
_PAIR_OF[np.triu_indices(13)] = range(_NO_RANKS)
_PAIR_OF = np.maximum(_PAIR_OF, _PAIR_OF.T)

RANK_PAIR = _PAIR_OF[_RANKS[FIRST], _RANKS[SECOND]]
# For each suit, whether the first card is in it, and the second.
IN_SUIT = np.array([(_SUITS[FIRST] == suit, _SUITS[SECOND] == suit) for suit in range(4)])
# For each suit, the ranks held in it. One card counts as its rank twice.
_SUITED_PAIR = [
    np.where(
        first | second,
        _PAIR_OF[_RANKS[np.where(first, FIRST, SECOND)], _RANKS[np.where(second, SECOND, FIRST)]],
        _NO_RANKS,
    )
    for first, second in IN_SUIT
]
_EVERY_COMBO = np.arange(len(COMBOS))


def place_of(cards: Iterable[Card]) -> int:
    """Where two hole cards stand in `COMBOS`."""
    return _PLACES[frozenset(cards)]


def without(cards: Iterable[Card]) -> NDArray[np.bool_]:
    """Which combos hold none of these cards."""
    free = np.ones(52, np.bool_)
    free[[PLACE[card] for card in cards]] = False
    return free[FIRST] & free[SECOND]


def strengths_on(
    board: Sequence[Card], runs: Sequence[Sequence[Card]], combos: Indices = _EVERY_COMBO
) -> NDArray[np.int32]:
    """A row for each run of cards that completes the board. A combo that shares a card gets nonsense."""
    key = rank_key(board)
    by_ranks = np.array([_unsuited(key + rank_key(run)) for run in runs])
    found: NDArray[np.int32] = by_ranks.take(RANK_PAIR[combos], axis=1)
    for suit, pairs in zip(SUITS, _SUITED_PAIR, strict=True):
        bits = _suit_bits(suit)
        held = sum(map(bits.__getitem__, board))
        if held.bit_count() + 5 - len(board) >= 3:
            flushes = np.array([_suited(held + sum(map(bits.__getitem__, run))) for run in runs])
            np.maximum(found, flushes.take(pairs[combos], axis=1), out=found)
    return found


@cache
def _suit_bits(suit: str) -> dict[Card, int]:
    return {card: (card[1] == suit) << RANK_OF[card] for card in DECK}


@cache
def _unsuited(board_key: int) -> NDArray[np.int32]:
    """The strength of each two ranks beside a board's five, flushes apart."""
    left = [4 - board_key // digit % 5 for digit in RANK_KEYS]
    return np.array(
        [
            unsuited_strength(board_key + RANK_KEYS[low] + RANK_KEYS[high])
            if left[low] and left[high] > (low == high)
            else 0
            for low, high in _RANK_PAIRS
        ],
        np.int32,
    )


@cache
def _suited(board_mask: int) -> NDArray[np.int32]:
    """The flush that each two ranks of a suit make with a board's, or zero."""
    masks = [*(board_mask | 1 << low | 1 << high for low, high in _RANK_PAIRS), board_mask]
    return np.array([suited_strength(mask) if mask.bit_count() >= 5 else 0 for mask in masks], np.int32)
