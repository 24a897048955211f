"""The evaluator's strengths for whole arrays of hands. A card is its place in the deck."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from tapete.engine.cards import DECK, SUITS, Card
from tapete.games.holdem.hand.evaluator import RANK_KEYS, RANK_OF, suited_strength, unsuited_strength

Integers = NDArray[np.int64]

PLACE = {card: place for place, card in enumerate(DECK)}
_KEYS = np.array([RANK_KEYS[RANK_OF[card]] for card in DECK])
_BITS = np.array([1 << 13 * SUITS.index(card[1]) + RANK_OF[card] for card in DECK])


def places(rows: Iterable[Sequence[Card]]) -> Integers:
    rows = list(rows)
    flat = np.fromiter(map(PLACE.__getitem__, chain.from_iterable(rows)), np.int64)
    return flat.reshape(len(rows), len(rows[0]) if rows else 0)


def card_bits(cards: Integers) -> Integers:
    """One bit for each card along the last axis. Two sets share a card if they share a bit."""
    bits: Integers = _BITS[cards].sum(-1)
    return bits


def strengths(hands: Integers, boards: Integers) -> Integers:
    """Cards lie along the last axis, and the other axes broadcast. A hand with a board card in it gets 0."""
    own, shared = card_bits(hands), card_bits(boards)
    possible = own & shared == 0
    bits = (own | shared)[possible]
    found = _each(unsuited_strength, (_KEYS[hands].sum(-1) + _KEYS[boards].sum(-1))[possible])
    for suit in range(4):
        masks = bits >> 13 * suit & 0x1FFF
        flushes = np.flatnonzero(np.bitwise_count(masks) >= 5)
        if len(flushes):
            found[flushes] = _each(suited_strength, masks[flushes])
    result = np.zeros(possible.shape, np.int64)
    result[possible] = found
    return result


def _each(judge: Callable[[int], int], keys: Integers) -> Integers:
    distinct, which = np.unique(keys, return_inverse=True)
    return np.array([judge(key) for key in distinct.tolist()], dtype=np.int64)[which]
