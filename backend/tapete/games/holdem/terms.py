"""The streets, moves, named hands and pots that a hand, its events and the view all speak of."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.cards import Card
from tapete.engine.frozen import quick_init

Street = Literal["preflop", "flop", "turn", "river"]
MoveKind = Literal["fold", "check", "call", "bet", "raise"]


@quick_init
@dataclass(frozen=True)
class HoldemMove:
    """One betting action in this hand. Blinds and antes are not moves.

    It cost `paid`, and left the seat with `bet` on the street. `pot` is every chip in the middle before it.
    """

    seat: int
    street: Street
    kind: MoveKind
    bet: int
    paid: int
    pot: int
    all_in: bool


@quick_init
@dataclass(frozen=True)
class NamedHand:
    """The best five cards of a seat, and the ranks that name them, most telling first."""

    category: str
    cards: tuple[Card, ...]
    ranks: tuple[str, ...]


@quick_init
@dataclass(frozen=True)
class HoldemPot:
    """The main pot or a side pot, and the seats that can win it."""

    chips: int
    seats: tuple[int, ...]


@quick_init
@dataclass(frozen=True)
class PotAward:
    """A pot as it was paid: `shares` go to `winners`, in that order."""

    chips: int
    winners: tuple[int, ...]
    shares: tuple[int, ...]
    hand: NamedHand | None  # None when the pot was won without a showdown.
