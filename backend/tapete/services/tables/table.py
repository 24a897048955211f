"""A game session in memory, at one version. Once stored it is only read: a change works on a copy."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from tapete.engine.offers import Action, Offer, offer
from tapete.engine.rules import Rules
from tapete.engine.shapes import Shape
from tapete.services.common.times import DAY, HOUR
from tapete.services.tables.rulebook import Setup

Status = Literal["waiting", "playing", "finished"]
SeatKind = Literal["person", "bot", "house"]
Told = tuple[int, int | None, Any]  # A version, the one seat that may see the event or None, and the event.

SETTLE_IDLE_ROUND_AFTER = DAY
FINISH_IDLE_TABLE_AFTER = 30 * DAY


class Start(Action):
    """The host starts a shared table that is `waiting`."""

    type: Literal["start"] = "start"


@dataclass
class Seat:
    seat: int
    player_id: str | None  # None for the house, and for a player who has been deleted.
    name: str
    kind: SeatKind
    since: int  # The version at which it was taken. Earlier secrets belong to its last holder.
    leaving: bool = False
    turn: str | None = None
    last_action: str | None = None  # With the turn that it spent, so that a repeat is recognised.
    last_result: dict[str, Any] | None = None


@dataclass
class Progress:
    """All that changes at a table beside the game's own state."""

    active_at: float  # When a player last did something.
    seats: list[Seat] = field(default_factory=list)
    host: int | None = None
    paused: bool = False
    ending: bool = False
    round: int = 0
    round_version: int = 0  # The version at which the round began.
    round_chances: int = 0  # How often chance has been used in the round, which seeds a seeded game.
    deadline: float | None = None
    clock_for: list[str] = field(
        default_factory=list
    )  # The turns, or the interval, that the deadline is for.
    rematch_id: str | None = None


# A change to `Progress` or `Seat` adds its upgrade here.
PROGRESS = Shape("progress", Progress, upgrades=[])


@dataclass
class Table:
    id: str
    setup: Setup
    created_at: float
    maker_id: str
    board: str | None
    invite_code: str | None
    challenge_id: str | None
    state: Any
    progress: Progress
    version: int = 0
    status: Status = "waiting"
    listed: bool = False
    due_at: float | None = None
    told: Sequence[Told] | None = None  # The events of this version, if this process made it.

    def next_version(self) -> "Table":
        table = Table(**vars(self))
        table.version += 1
        table.progress = Progress(**vars(self.progress))
        table.progress.seats = [Seat(**vars(seat)) for seat in self.progress.seats]
        return table

    def without_events(self) -> "Table":
        return replace(self, told=None)

    @property
    def rules(self) -> Rules[Any, Any, Any]:
        return self.setup.rules

    @property
    def players(self) -> list[Seat]:
        """The people and programs who are staying."""
        return [seat for seat in self.progress.seats if seat.kind != "house" and not seat.leaving]

    @property
    def memory_name(self) -> str | None:
        """A seeded game must play the same for anyone, so it has a blank memory of its own."""
        name = self.rules.plan.memory
        return name if name is None or self.setup.settings.seed is None else f"{name}@{self.id}"

    def seat_at(self, number: int) -> Seat | None:
        for seat in self.progress.seats:
            if seat.seat == number:
                return seat
        return None

    def seat_of(self, player_id: str) -> Seat | None:
        for seat in self.progress.seats:
            if seat.player_id == player_id:
                return seat
        return None

    def free_seats(self) -> list[int]:
        return [number for number in range(self.rules.plan.seats) if self.seat_at(number) is None]

    def legal_actions(self, seat: Seat) -> Sequence[Offer]:
        if seat.leaving or self.status == "finished" or self.progress.paused:
            return ()
        if self.status == "playing":
            return self.rules.legal_actions(self.state, seat.seat)
        may_start = self.rules.plan.host_starts and seat.seat == self.progress.host
        return (offer("start"),) if may_start and len(self.progress.seats) > 1 else ()

    def side_actions(self, seat: Seat) -> Sequence[Offer]:
        if seat.leaving or self.status != "playing":
            return ()
        return self.rules.side_actions(self.state, seat.seat)

    def idle_since(self) -> float:
        # To the hour, so that the stored due time, and its index, do not change with every move.
        return math.ceil(self.progress.active_at / HOUR) * HOUR

    def next_due(self, now: float) -> float | None:
        if self.status == "finished":
            return None
        if self.progress.deadline is not None:
            return self.progress.deadline
        settle_at = self.idle_since() + SETTLE_IDLE_ROUND_AFTER
        return settle_at if now < settle_at else self.idle_since() + FINISH_IDLE_TABLE_AFTER
