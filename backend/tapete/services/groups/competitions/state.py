"""A competition in memory. What one format alone needs is in `Competition.play`."""

from dataclasses import dataclass, field
from typing import Any, Literal

from tapete.engine.game import Game
from tapete.engine.shapes import Shape, renamed
from tapete.services.common.text import fold
from tapete.services.tables.table import SeatKind, Status

Ending = Literal["decided", "director", "only_house_bots", "idle", "table_lost", "operator"]

PRESENT_SECONDS = 75  # After an entrant was last noted. A long poll fits in, wherever it begins.


@dataclass
class SeatLink:
    digest: str
    expires_at: float


@dataclass
class Entrant:
    """Known by their `number`, which is their place in `Roster.entrants` once play has begun."""

    number: int
    player_id: str | None  # None for the house, and for a player who has been deleted.
    holder_id: str | None  # Who plays the seat: the same, until a seat link moves it.
    name: str
    kind: SeatKind
    gone: Literal["left", "removed"] | None = None
    carried: int = 0  # Chips in a hand-over: theirs, and at no table.
    link: SeatLink | None = None
    pending: bool = False  # Waits for the director's approval.
    seen_at: float | None = None  # Kept only by a format that `waits_for_entrants`.

    def was_just_seen(self, now: float, within: float = PRESENT_SECONDS) -> bool:
        return self.seen_at is not None and now < self.seen_at + within


@dataclass(frozen=True)
class Arrival:
    seat: int
    entrant: int
    chips: int | None = None  # Taken from what they carry. None is the table's usual buy-in.
    away: bool = False


@dataclass(frozen=True)
class Departure:
    """Only between rounds, when the seat's chips cannot change. The entrant then carries them."""

    seat: int
    chips: int = 0


@dataclass
class Order:
    """One change to one table. It is stored before it is carried out, and doing so twice does nothing."""

    departures: list[Departure] = field(default_factory=list)
    arrivals: list[Arrival] = field(default_factory=list)
    terms: dict[str, int] | None = None
    deal: bool = False
    close: bool = False  # Between rounds, and the table is then forgotten.
    think_seconds: int | None = None  # Gives it a scoresheet.
    last_round: bool = False  # It finishes by itself, once the round in play is over.


@dataclass(eq=False)
class Slot:
    """A table, as the competition knows it. Its seats change only by orders."""

    session_id: str
    number: int  # As players call it. A closed table's number may be used again.
    seats: dict[str, int] = field(default_factory=dict)  # Entrants by seat; JSON's keys are text.
    orders_done: int = 0
    order: Order | None = None  # The next, until it is seen to be done.

    @property
    def seated(self) -> dict[int, int]:
        return {int(seat): entrant for seat, entrant in self.seats.items()}


@dataclass
class Roster:
    """All that changes in a competition beside its format's own state."""

    title: str | None
    director_id: str | None
    active_at: float  # When someone last entered it or directed it.
    starts_at: float | None = None
    closes_at: float | None = None
    started_at: float | None = None
    finished_at: float | None = None
    clock_zero: float = 0  # The start, put later by every pause and outage since.
    paused_at: float | None = None
    ending: Ending | None = None  # No more is dealt. It is finished once every table has closed.
    entrants: list[Entrant] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    chips_issued: int = 0
    chips_removed: int = 0  # Taken out of play, with those who left.
    told_at: float = 0  # When the version last rose.
    untold: bool = False  # Small news since then, such as chip counts.

    def elapsed(self, now: float) -> float:
        """Seconds of play so far."""
        stopped_at = self.paused_at if self.paused_at is not None else self.finished_at
        return max(0.0, (now if stopped_at is None else stopped_at) - self.clock_zero)

    def entrant_of(self, player_id: str) -> Entrant | None:
        return next((each for each in self.entrants if player_id in (each.player_id, each.holder_id)), None)

    def has_name(self, name: str, but: Entrant | None = None) -> bool:
        """Any two entrants may come to share a table."""
        folded = fold(name)
        return any(each is not but and fold(each.name) == folded for each in self.entrants)

    def whereabouts(self) -> dict[int, list[Slot]]:
        """The tables at which each entrant has a seat, or is being given one."""
        found: dict[int, list[Slot]] = {}
        for slot in self.slots:
            arriving = [arrival.entrant for arrival in slot.order.arrivals] if slot.order else []
            for number in (*slot.seats.values(), *arriving):
                found.setdefault(number, []).append(slot)
        return found


# A change to any class above adds its upgrade here.
ROSTER = Shape("roster", Roster, upgrades=[renamed("posts", "slots")])


@dataclass
class Competition:
    """Once stored it is only read: a change works on a copy."""

    id: str
    game: Game[Any]
    format: str
    invite_code: str
    club_id: str | None
    created_at: float
    settings: Any
    roster: Roster
    play: Any
    status: Status = "waiting"
    revision: int = 0
    version: int = 0
    due_at: float | None = None
