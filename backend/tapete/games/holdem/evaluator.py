"""The best poker hand in five to seven cards.

Each card has a key, and the keys add up to a count of every rank and every suit. Without a flush only the
ranks matter, and they come in just 73,775 combinations, so each is worked out on first sight and remembered.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from tapete.engine.cards import DECK, RANKS, SUITS, Card

Category = Literal[
    "high_card", "pair", "two_pair", "trips", "straight", "flush", "full_house", "quads", "straight_flush"
]
CATEGORIES: tuple[Category, ...] = get_args(Category)
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)

ACE = RANKS.index("A")
RANK_OF = {card: RANKS.index(card[0]) for card in DECK}
RANK_KEYS = tuple(5**rank for rank in range(13))  # One digit in base five counts the cards of a rank.

# Under the ranks, four bits count each suit. A count starts at 3, so a fifth card sets its top bit.
_CARD_KEYS = {card: RANK_KEYS[RANK_OF[card]] << 16 | 1 << 4 * SUITS.index(card[1]) for card in DECK}
_NO_CARDS = 0x3333
_FIVE_OF_A_SUIT = 0x8888
_SUIT_BITS = {
    8 << 4 * index: {card: 1 << RANK_OF[card] if card[1] == suit else 0 for card in DECK}
    for index, suit in enumerate(SUITS)
}

# The ranks of each straight, highest first. The ace plays low in the last.
STRAIGHTS = tuple(tuple((top - step) % 13 for step in range(5)) for top in range(ACE, 2, -1))
_STRAIGHT_MASKS = tuple((sum(1 << rank for rank in ranks), ranks) for ranks in STRAIGHTS)

_known: dict[int, int] = {}


@dataclass(frozen=True)
class BestHand:
    """A made hand, as it is announced."""

    category: Category
    cards: tuple[Card, ...]  # The best five, in reading order: A A 6 6 Q, or 5 4 3 2 A.
    ranks: tuple[str, ...]  # Those that name it, then its kickers: A 6 Q. A straight has only its top card.


def strength(cards: Sequence[Card]) -> int:
    """How good the best five of five to seven distinct cards are. Higher wins, and equal splits."""
    key = _NO_CARDS
    for card in cards:
        key += _CARD_KEYS[card]
    if key & _FIVE_OF_A_SUIT:
        # Seven cards with a flush among them cannot hold a full house or quads too.
        return suited_strength(sum(map(_SUIT_BITS[key & _FIVE_OF_A_SUIT].__getitem__, cards)))
    return _known.get(key >> 16) or unsuited_strength(key >> 16)


def best_hand(cards: Sequence[Card]) -> BestHand:
    value = strength(cards)
    category = category_of(value)
    ranks = [RANKS[rank] for rank in ranks_of(value)]
    spare = list(cards)
    if category in (FLUSH, STRAIGHT_FLUSH):
        suit = max(SUITS, key=[card[1] for card in cards].count)
        spare = [card for card in cards if card[1] == suit]
    five = []
    for rank in ranks:
        five.append(next(card for card in spare if card[0] == rank))
        spare.remove(five[-1])
    names = ranks[:1] if category in (STRAIGHT, STRAIGHT_FLUSH) else dict.fromkeys(ranks)
    return BestHand(CATEGORIES[category], tuple(five), tuple(names))


def category_of(value: int) -> int:
    """A strength's place in `CATEGORIES`."""
    return value >> 20


def ranks_of(value: int) -> tuple[int, ...]:
    """The five ranks of a strength, in reading order."""
    return tuple(value >> shift & 15 for shift in (16, 12, 8, 4, 0))


def unsuited_strength(rank_key: int) -> int:
    """The strength of some ranks, given as a sum of `RANK_KEYS`, when they make no flush."""
    value = _known.get(rank_key)
    if value is None:
        value = _known[rank_key] = _judge([rank_key // key % 5 for key in RANK_KEYS])
    return value


@cache
def suited_strength(mask: int) -> int:
    """The strength of five or more cards of one suit, given as one bit for each rank."""
    if straight := straight_in(mask):
        return _pack(STRAIGHT_FLUSH, straight)
    return _pack(FLUSH, [rank for rank in range(ACE, -1, -1) if mask >> rank & 1])


def straight_in(mask: int) -> tuple[int, ...]:
    """The ranks of the highest straight among some ranks, given as bits. Empty if there is none."""
    for needed, ranks in _STRAIGHT_MASKS:
        if mask & needed == needed:
            return ranks
    return ()


def _judge(counts: Sequence[int]) -> int:
    held = [rank for rank in range(ACE, -1, -1) if counts[rank]]
    first, second, *_ = sorted(held, key=counts.__getitem__, reverse=True)
    if counts[first] == 4:
        return _with_kickers(QUADS, [first] * 4, held)
    if counts[first] == 3 and counts[second] >= 2:
        return _pack(FULL_HOUSE, [first] * 3 + [second] * 2)
    if straight := straight_in(sum(1 << rank for rank in held)):
        return _pack(STRAIGHT, straight)
    if counts[first] == 3:
        return _with_kickers(TRIPS, [first] * 3, held)
    if counts[second] == 2:
        return _with_kickers(TWO_PAIR, [first] * 2 + [second] * 2, held)
    if counts[first] == 2:
        return _with_kickers(PAIR, [first] * 2, held)
    return _pack(HIGH_CARD, held)


def _with_kickers(category: int, made: list[int], held: Sequence[int]) -> int:
    return _pack(category, made + [rank for rank in held if rank not in made])


def _pack(category: int, ranks: Sequence[int]) -> int:
    value = category
    for rank in ranks[:5]:
        value = value << 4 | rank
    return value
