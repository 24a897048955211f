"""What one step of play gives back: the new state, events, chips brought in, and perhaps a result."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, TypeVar

from tapete.engine.frozen import quick_init

StateT = TypeVar("StateT")
Outcome = Literal["won", "lost", "drawn"]


@dataclass(frozen=True, kw_only=True)
class Event:
    """Something that happened. It names seats by number, and everyone at the table sees it."""

    type: str


@dataclass(frozen=True, kw_only=True)
class PlaceEarned(Event):
    """The base of a game's event for a finishing place, which the table then keeps under that name."""

    seat: int
    place: int


@quick_init
@dataclass(frozen=True)
class Private:
    """An event that only one seat sees."""

    seat: int
    event: Event


@quick_init
@dataclass(frozen=True)
class BuyIn:
    seat: int
    chips: int
    rebuy: bool = False
    # For a stack that is added to, or set back to its first size. A reset's chips may be negative.
    adjustment: Literal["top_up", "reset"] | None = None


@dataclass(frozen=True)
class SeatResult:
    """How a round went for one seat. Statistics and leaderboards are made from these alone."""

    seat: int
    outcome: Outcome
    chips: int = 0  # Net.
    score: float = 0  # What the round adds to the game's rate: right decisions, big blinds won...
    trials: int = 1  # ...and to what that is divided by.
    counts: Mapping[str, float] = field(default_factory=dict)  # Summed into the player's statistics.
    peaks: Mapping[str, float] = field(default_factory=dict)  # The highest is kept.
    detail: Mapping[str, Any] = field(default_factory=dict)  # A few facts for this player's history list.


@quick_init
@dataclass(frozen=True)
class Step(Generic[StateT]):
    state: StateT
    events: tuple[Event | Private, ...] = ()
    starts_round: bool = False
    results: tuple[SeatResult, ...] = ()  # Ends the round: one for each seat that played, the house's too.
    buy_ins: tuple[BuyIn, ...] = ()
    memo: Any = None  # Passed to `Rules.remember`, for the memory of a solo table's player.
    memos: tuple[tuple[int, Any], ...] = ()  # The same at any table, as pairs of a seat and its memo.


def outcome_of(chips: int) -> Outcome:
    return "won" if chips > 0 else "lost" if chips < 0 else "drawn"
