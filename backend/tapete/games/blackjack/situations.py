"""The squares of a strategy chart. A situation is named as in `hard-16-T`, `pair-8-6` or `insurance`."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Literal

from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.ranks import ACE, LETTERS, RANKS, count_hand, is_pair

Kind = Literal["hard", "soft", "pair"]

INSURANCE = "insurance"
UPCARDS = (*range(2, 11), ACE)  # In the order that charts are printed.
ROWS: tuple[tuple[Kind, int], ...] = (
    *(("hard", total) for total in range(4, 21)),
    *(("soft", total) for total in range(12, 21)),
    *(("pair", rank) for rank in UPCARDS),
)


def row_of(hand: Sequence[int], legal: Sequence[Play]) -> tuple[Kind, int]:
    """A pair that cannot be split is just its total."""
    if "split" in legal:
        return "pair", hand[0]
    total, soft = count_hand(hand)
    return "soft" if soft else "hard", total


def row_label(kind: Kind, number: int) -> str:
    return LETTERS[number - 1] if kind == "pair" else str(number)


def square(kind: Kind, number: int, upcard: int) -> str:
    return f"{kind}-{row_label(kind, number)}-{LETTERS[upcard - 1]}"


def situation_of(hand: Sequence[int], upcard: int, legal: Sequence[Play]) -> str:
    return INSURANCE if "insure" in legal else square(*row_of(hand, legal), upcard)


def upcard_of(situation: str) -> int:
    return ACE if situation == INSURANCE else LETTERS.index(situation[-1]) + 1


def first_cards(kind: Kind, number: int) -> list[tuple[int, int]]:
    """The two-card hands of a row. A pair stands in for a total only where nothing else makes it."""
    if kind == "pair":
        return [(number, number)]
    hands = combinations_with_replacement(reversed(RANKS), 2)
    of_row = [hand for hand in hands if count_hand(hand) == (number, kind == "soft")]
    return [hand for hand in of_row if not is_pair(hand)] or of_row


# Stored memories count by place in this list, so it may only grow at its end.
SITUATIONS = (INSURANCE, *(square(*row, upcard) for row in ROWS for upcard in UPCARDS))
