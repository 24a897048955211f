"""Cards as Blackjack counts them: an ace is 1 and every ten or court card is 10."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from tapete.engine.cards import DECK, Card, parse_card
from tapete.engine.refusals import Malformed

ACE = 1
TEN = 10
RANKS = range(ACE, TEN + 1)
LETTERS = "A23456789T"

Counts = tuple[int, ...]  # How many cards of each rank, ace to ten.

_RANK_OF = dict(zip(LETTERS, RANKS, strict=True)) | dict.fromkeys("JQK", TEN)
_rank_of_card = (_RANK_OF | {card: _RANK_OF[card[0]] for card in DECK}).__getitem__
_BARE_RANKS = _RANK_OF | {"1": ACE, "10": TEN}


def rank_of(card: Card) -> int:
    return _RANK_OF[card[0]]


def ranks_of(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(map(_rank_of_card, cards))


def parse_rank(text: str) -> int:
    """Read a card with or without its suit."""
    try:
        return _BARE_RANKS.get(text.strip().upper()) or rank_of(parse_card(text))
    except Malformed:
        raise Malformed(
            f"{text[:20]!r} is not a card. Write a rank such as A, 7 or T, with or without a suit.",
            "unknown_card",
            card=text[:20],
        ) from None


def spell(ranks: Iterable[int]) -> str:
    return "".join([LETTERS[rank - 1] for rank in ranks])


def count_hand(ranks: Sequence[int]) -> tuple[int, bool]:
    """The best total, and whether it is soft: whether an ace counts eleven in it."""
    total = sum(ranks)
    soft = total <= 11 and ACE in ranks
    return total + 10 * soft, soft


@lru_cache(maxsize=1024)  # A move asks about the same few hands again and again.
def total_of(cards: tuple[Card, ...]) -> tuple[int, bool]:
    return count_hand(ranks_of(cards))


def is_natural(ranks: Sequence[int]) -> bool:
    return len(ranks) == 2 and ACE in ranks and TEN in ranks


def is_pair(ranks: Sequence[int]) -> bool:
    return len(ranks) == 2 and ranks[0] == ranks[1]


def full_counts(decks: int) -> Counts:
    return (4 * decks,) * 9 + (16 * decks,)


def without(counts: Counts, ranks: Iterable[int]) -> Counts:
    """What is left once these cards are out."""
    left = list(counts)
    for rank in ranks:
        left[rank - 1] -= 1
        if left[rank - 1] < 0:
            letter, held = LETTERS[rank - 1], counts[rank - 1]
            raise Malformed(
                f"The shoe cannot hold these cards: it has only {held} of rank {letter}.",
                "not_in_shoe",
                rank=letter,
                held=held,
            )
    return tuple(left)


def chance_of(counts: Counts, ranks: Sequence[int]) -> float:
    """The chance that these are the next cards, in this order."""
    chance, size = 1.0, sum(counts)
    for drawn, rank in enumerate(ranks):
        chance *= (counts[rank - 1] - ranks[:drawn].count(rank)) / (size - drawn)
    return chance
