"""The cards that would improve a hand."""

from collections.abc import Sequence

from tapete.engine.cards import DECK, Card
from tapete.games.holdem.evaluator import HIGH_CARD, QUADS, STRAIGHT, category_of, strength


def outs_of(hole: Sequence[Card], board: Sequence[Card]) -> dict[Card, int]:
    """Each unseen card that lifts the hand to a higher category, with the strength that it makes.

    A card that does the same for everyone, by pairing the board or completing a hand on it, is no out.
    """
    if len(board) not in (3, 4):
        return {}
    cards = (*hole, *board)
    now = category_of(strength(cards))
    outs = {}
    for card in DECK:
        if card in cards:
            continue
        value = strength((*cards, card))
        category = category_of(value)
        if category <= now or (category < STRAIGHT and card[0] not in (hole[0][0], hole[1][0])):
            continue
        if category > _shared_category((*board, card)):
            outs[card] = value
    return outs


def _shared_category(board: Sequence[Card]) -> int:
    if len(board) == 5:
        return category_of(strength(board))
    return QUADS if len({card[0] for card in board}) == 1 else HIGH_CARD
