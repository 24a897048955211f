"""The best poker hand in five to seven cards.

A flush depends only on the ranks in its suit, and any other hand only on how many of each rank there are.
Those come in few combinations (4,719 and 73,775), so each is worked out on first sight and remembered.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product
from mmap import mmap
from typing import Literal, NamedTuple, get_args

from tapete.engine.cards import DECK, RANKS, SUITS, Card

Category = Literal[
    "high_card", "pair", "two_pair", "trips", "straight", "flush", "full_house", "quads", "straight_flush"
]
CATEGORIES: tuple[Category, ...] = get_args(Category)
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)

ACE = RANKS.index("A")
RANK_OF = {card: RANKS.index(card[0]) for card in DECK}
RANK_KEYS = tuple(5**rank for rank in range(13))  # One digit in base five counts the cards of a rank.
_CARD_KEYS = {card: RANK_KEYS[RANK_OF[card]] for card in DECK}
# Below the key, a hexadecimal digit counts each suit. With 3 added, its top bit means five or more.
_KEYS_AND_SUITS = {card: key << 16 | 1 << 4 * SUITS.index(card[1]) for card, key in _CARD_KEYS.items()}

# The ranks of each straight, highest first. The ace plays low in the last.
STRAIGHTS = tuple(tuple((top - step) % 13 for step in range(5)) for top in range(ACE, 2, -1))
_STRAIGHT_MASKS = tuple((sum(1 << rank for rank in ranks), ranks) for ranks in STRAIGHTS)

# Seven cards take a short cut. These weights, known from Kenneth Shackleton's SKPokerEval, give every seven
# ranks and every seven suits a sum of their own, and keep the sums small enough for Python to add quickly.
_RANK_WEIGHTS = (0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181)
_SUIT_WEIGHTS = dict(zip(SUITS, (0, 1, 8, 57), strict=True))
_WEIGHTS = {card: _RANK_WEIGHTS[RANK_OF[card]] << 9 | _SUIT_WEIGHTS[card[1]] for card in DECK}
_SUIT_BITS = {suit: {card: (card[1] == suit) << RANK_OF[card] for card in DECK} for suit in SUITS}
_FLUSHES = {
    5 * _SUIT_WEIGHTS[suit] + sixth + seventh: _SUIT_BITS[suit]
    for suit in SUITS
    for sixth, seventh in product(_SUIT_WEIGHTS.values(), repeat=2)
}
_FLUSH_BITS = [_FLUSHES.get(suit_sum) for suit_sum in range(512)]
# Strengths by rank sum, zero until known. The system backs only the pages in use: 9 MB at the most.
_sevens = memoryview(mmap(-1, 4 * (4 * _RANK_WEIGHTS[-1] + 3 * _RANK_WEIGHTS[-2] + 1))).cast("I")
_strengths: dict[int, int] = {}  # The tables share one object for each of the 7,462 strengths.


class BestHand(NamedTuple):
    """A made hand, as it is announced."""

    category: Category
    cards: tuple[Card, ...]  # The best five, in reading order: A A 6 6 Q, or 5 4 3 2 A.
    ranks: tuple[str, ...]  # Those that name it, then its kickers: A 6 Q. A straight has only its top card.


def strength(cards: Sequence[Card]) -> int:
    """How good the best five of five to seven distinct cards are. Higher wins, and equal splits."""
    if len(cards) != 7:
        return any_strength(cards)
    a, b, c, d, e, f, g = cards
    weight = _WEIGHTS
    total = weight[a] + weight[b] + weight[c] + weight[d] + weight[e] + weight[f] + weight[g]
    if bit := _FLUSH_BITS[total & 511]:
        return suited_strength(bit[a] + bit[b] + bit[c] + bit[d] + bit[e] + bit[f] + bit[g])
    value = _sevens[total >> 9]
    if not value:
        value = _sevens[total >> 9] = any_strength(cards)
    return value


def best_hand(cards: Sequence[Card]) -> BestHand:
    category, ranks, names = _reading(any_strength(cards))
    if category in ("flush", "straight_flush"):
        suit = max(SUITS, key=[card[1] for card in cards].count)
        cards = [card for card in cards if card[1] == suit]
    held = "".join(cards)[::2]
    five, place, last = [], 0, ""
    for rank in ranks:
        place, last = held.index(rank, place + 1 if rank == last else 0), rank
        five.append(cards[place])
    return BestHand(category, tuple(five), names)


@cache
def _reading(value: int) -> tuple[Category, str, tuple[str, ...]]:
    """A strength's category, its five ranks, and those that name it."""
    category, ranks = category_of(value), "".join([RANKS[rank] for rank in ranks_of(value)])
    names = ranks[:1] if category in (STRAIGHT, STRAIGHT_FLUSH) else dict.fromkeys(ranks)
    return CATEGORIES[category], ranks, tuple(names)


def category_of(value: int) -> int:
    """A strength's place in `CATEGORIES`."""
    return value >> 20


def ranks_of(value: int) -> tuple[int, ...]:
    """The five ranks of a strength, in reading order."""
    return value >> 16 & 15, value >> 12 & 15, value >> 8 & 15, value >> 4 & 15, value & 15


def rank_key(cards: Iterable[Card]) -> int:
    return sum(map(_CARD_KEYS.__getitem__, cards))


def suit_mask(cards: Iterable[Card], suit: str) -> int:
    """One bit for each rank that the cards hold in a suit."""
    return sum(map(_SUIT_BITS[suit].__getitem__, cards))


@cache
def unsuited_strength(key: int) -> int:
    """The strength of five to seven cards that make no flush, from their `rank_key`."""
    counts = {}
    while key:
        rank = bisect(RANK_KEYS, key) - 1
        counts[rank], key = divmod(key, RANK_KEYS[rank])
    return _judge(counts)


@cache
def suited_strength(mask: int) -> int:
    """The strength of five or more cards of one suit, from their `suit_mask`."""
    if straight := straight_in(mask):
        return _pack(STRAIGHT_FLUSH, straight)
    return _pack(FLUSH, [rank for rank in range(ACE, -1, -1) if mask >> rank & 1])


@cache
def straight_in(mask: int) -> tuple[int, ...]:
    """The ranks of the highest straight among some ranks, given as bits. Empty if there is none."""
    for needed, ranks in _STRAIGHT_MASKS:
        if mask & needed == needed:
            return ranks
    return ()


def any_strength(cards: Sequence[Card]) -> int:
    """As `strength`. For a few hands it is quicker than a first touch of the table of sevens."""
    total = sum(map(_KEYS_AND_SUITS.__getitem__, cards))
    if five := (total + 0x3333) & 0x8888:
        # Seven cards with a flush among them cannot hold a full house or quads too.
        return suited_strength(suit_mask(cards, SUITS[five.bit_length() // 4 - 1]))
    return unsuited_strength(total >> 16)


def _judge(counts: dict[int, int]) -> int:
    """`counts` has the ranks held, from the highest."""
    held = list(counts)
    first, second, *_ = sorted(held, key=counts.__getitem__, reverse=True)
    if counts[first] == 4:
        return _with_kickers(QUADS, [first] * 4, held)
    if counts[first] == 3 and counts[second] >= 2:
        return _pack(FULL_HOUSE, [first] * 3 + [second] * 2)
    if straight := len(held) > 4 and straight_in(sum([1 << rank for rank in held])):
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
    return _strengths.setdefault(value, value)
