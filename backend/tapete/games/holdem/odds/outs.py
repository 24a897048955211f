"""The cards that would improve a hand."""

from collections.abc import Sequence

from tapete.engine.cards import RANKS, SUITS, Card
from tapete.games.holdem.hand.evaluator import (
    HIGH_CARD,
    QUADS,
    RANK_KEYS,
    STRAIGHT,
    category_of,
    rank_key,
    strength,
    suit_mask,
    unsuited_strength,
)


def outs_of(hole: Sequence[Card], board: Sequence[Card]) -> dict[Card, int]:
    """Each unseen card that lifts the hand to a higher category, with the strength that it makes.

    A card that does the same for everyone, by pairing the board or completing a hand on it, is no out.
    """
    if len(board) not in (3, 4):
        return {}
    cards = (*hole, *board)
    now, key = category_of(strength(cards)), rank_key(cards)
    flush_suits = "".join(suit for suit in SUITS if suit_mask(cards, suit).bit_count() >= 4)
    outs = {}
    for rank, digit in zip(RANKS, RANK_KEYS, strict=True):
        # Most ranks help only in the suit of a flush.
        helps = category_of(unsuited_strength(key + digit)) > now if key // digit % 5 < 4 else False
        for suit in SUITS if helps else flush_suits:
            if (card := rank + suit) in cards:
                continue
            value = strength((*cards, card))
            made = category_of(value)
            own = made >= STRAIGHT or rank in (hole[0][0], hole[1][0])
            if own and made > max(now, _shared_category((*board, card))):
                outs[card] = value
    return outs


def _shared_category(board: Sequence[Card]) -> int:
    if len(board) == 5:
        return category_of(strength(board))
    return QUADS if len({card[0] for card in board}) == 1 else HIGH_CARD
