"""A game session in memory, at one version. Once stored it is only read: a change works on a copy."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, TypeVar

import orjson

from tapete.engine.offers import Action, Offer, offer
from tapete.engine.rules import Rules
from tapete.engine.shapes import Shape
from tapete.services.common.times import DAY, HOUR
from tapete.services.tables.holders import FormerHolder, Holder, Place
from tapete.services.tables.holders import SeatKind as SeatKind
from tapete.services.tables.progress_upgrades import PROGRESS_UPGRADES
from tapete.services.tables.rulebook import Setup
from tapete.services.tables.scoresheet import Scoresheet

T = TypeVar("T")
HolderT = TypeVar("HolderT", bound=Holder)
Status = Literal["waiting", "playing", "finished"]
Told = tuple[int, int | None, Any]  # A version, the one seat that may see the event or None, and the event.

SETTLE_IDLE_ROUND_AFTER = DAY
FINISH_IDLE_TABLE_AFTER = 30 * DAY


class Start(Action):
    """The host starts a shared table that is `waiting`."""

    type: Literal["start"] = "start"


@dataclass(frozen=True)
class Countdown:
    """A running clock. It never has more than `seconds` left, whatever is done to the server's time."""

    ends_at: float
    seconds: float

    def delayed(self, by: float, now: float) -> "Countdown":
        ends_at = min(self.ends_at + by, now + self.seconds)
        return self if ends_at == self.ends_at else Countdown(ends_at, self.seconds)


@dataclass
class Seat:
    seat: int
    player_id: str | None  # None for the house, and for a player who has been deleted.
    name: str
    kind: SeatKind
    since: int  # The version at which it was taken. Earlier secrets belong to its last holder.
    leaving: bool = False
    removed: bool = False  # By the host.
    turn: str | None = None
    last_action: str | None = None  # With the turn that it spent, so that a repeat is recognised.
    last_result: dict[str, Any] | None = None
    countdown: Countdown | None = None  # For its turn.
    buy_in: int | None = None  # The chips that it sat down with, if not the table's usual.
    stays: bool = False  # A leaver who goes on as a spectator, and as the host if they are it.
    bank_spent: float = 0.0  # Seconds gone from its time bank...
    bank_drawn: float = 0.0  # ...and those of them that are on its running countdown.


@dataclass(frozen=True)
class Newcomer:
    """Someone who is about to sit down, or who waits in line to."""

    player_id: str
    name: str
    kind: SeatKind
    left_with: int | None = None  # Their chips, if they have sat here before.


@dataclass
class Progress:
    """All that changes at a table beside the game's own state."""

    active_at: float  # When a player last did something.
    seats: list[Seat] = field(default_factory=list)
    host_id: str | None = None  # A player, who need not have a seat.
    deleted_host_seat: int | None = None  # Replies go on showing it, where no heir was left.
    paused: bool = False
    ending: bool = False
    round: int = 0
    round_version: int = 0  # The version at which the round began.
    round_chances: int = 0  # How often chance has been used in the round, which seeds a seeded game.
    next_deal: Countdown | None = None
    round_clock: Countdown | None = None  # A race's one clock...
    round_seconds_left: float | None = None  # ...and what it had left, while the table is paused.
    rematch_id: str | None = None
    rematch_of: str | None = None
    ended_by_host: bool = False
    closed_by_operator: bool = False
    orders_done: int = 0  # Of its competition's.
    former: tuple[FormerHolder, ...] = ()  # Oldest first.
    places: tuple[Place, ...] = ()  # Best first.
    title: str | None = None
    locked: bool = False
    chat: bool = True
    # A change copies only the seats, so these three are replaced and never edited.
    terms: dict[str, Any] = field(default_factory=dict)  # Every setting that has been changed...
    round_terms: dict[str, Any] = field(default_factory=dict)  # ...and those that hold already.
    line: tuple[Newcomer, ...] = ()
    scoresheet: Scoresheet | None = None  # At a league's table.

    @property
    def deadline(self) -> float | None:
        """When the next round is dealt, or the first turn runs out."""
        shared = self.next_deal or self.round_clock
        first = shared.ends_at if shared else None
        for seat in self.seats:
            if seat.countdown and (first is None or seat.countdown.ends_at < first):
                first = seat.countdown.ends_at
        return first

    def remembers(self, player_id: str) -> bool:
        holders: list[Seat | Holder] = [*self.seats, *self.former, *self.places]
        return any(holder.player_id == player_id for holder in holders) or self.in_line(player_id)

    def in_line(self, player_id: str) -> bool:
        return any(waiting.player_id == player_id for waiting in self.line)

    def rename_in_line(self, player_id: str, name: str) -> None:
        self.line = tuple(
            replace(each, name=name) if each.player_id == player_id else each for each in self.line
        )

    def replace_name(self, player_id: str, name: str) -> None:
        """Unlike a rename, it leaves no trace of any earlier name."""

        def renamed(holder: HolderT) -> HolderT:
            return replace(holder, name=name) if holder.player_id == player_id else holder

        self.rename_in_line(player_id, name)
        self.former, self.places = tuple(map(renamed, self.former)), tuple(map(renamed, self.places))
        for seat in self.seats:
            if seat.player_id == player_id:
                seat.name = name

    def anonymise(self, player_id: str) -> None:
        def nameless(holder: HolderT) -> HolderT:
            return replace(holder, player_id=None, name="") if holder.player_id == player_id else holder

        self.line = tuple(waiting for waiting in self.line if waiting.player_id != player_id)
        self.former, self.places = tuple(map(nameless, self.former)), tuple(map(nameless, self.places))
        for seat in self.seats:
            if seat.player_id == player_id:
                seat.player_id, seat.name = None, ""
                if self.host_id == player_id:
                    self.deleted_host_seat = seat.seat
        if self.host_id == player_id:
            self.host_id = None


# A change to `Progress` or `Seat` adds its upgrade to that list.
PROGRESS = Shape("progress", Progress, PROGRESS_UPGRADES)


def _copy(original: T) -> T:
    """Every move copies every seat, and `copy.copy` takes several times as long."""
    twin = object.__new__(type(original))
    twin.__dict__ = original.__dict__.copy()
    return twin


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
    competition_id: str | None = None  # Then only its orders fill and clear seats.
    competition_format: str | None = None
    club_id: str | None = None  # Then it is for the club's members alone.
    told: Sequence[Told] | None = None  # The events of this version, if this process made it.
    _offers: tuple[Any, dict[int, Sequence[Offer]]] | None = field(default=None, init=False, compare=False)

    def next_version(self) -> "Table":
        table = _copy(self)
        table.version += 1
        table.progress = _copy(self.progress)
        table.progress.seats = list(map(_copy, self.progress.seats))
        return table

    def without_events(self) -> "Table":
        return replace(self, told=None)

    @cached_property
    def rules(self) -> Rules[Any, Any, Any]:
        return self.setup.rules

    @property
    def players(self) -> list[Seat]:
        """The people and programs who are staying."""
        return [seat for seat in self.progress.seats if seat.kind != "house" and not seat.leaving]

    @property
    def host_seat(self) -> int | None:
        """None for a host who does not play."""
        if self.progress.host_id is None:
            return self.progress.deleted_host_seat
        seat = self.seat_of(self.progress.host_id)
        return seat.seat if seat else None

    def hosted_without_seat_by(self, player_id: str) -> bool:
        return player_id == self.progress.host_id and self.seat_of(player_id) is None

    @property
    def deserted(self) -> bool:
        """No player is staying, and no host without a seat keeps it open."""
        for seat in self.progress.seats:
            if seat.kind != "house" and not seat.leaving:
                return False
        hosts = self.seat_of(self.progress.host_id) if self.progress.host_id else None
        return not hosts.stays if hosts else self.progress.host_id is None

    @property
    def turn_seconds(self) -> int | None:
        seconds: int | None = self.progress.round_terms.get("turn_seconds", self.rules.plan.turn_seconds)
        return seconds

    def time_bank(self, seat: Seat) -> int | None:
        """The seconds that the seat can still ask for. None at a table with no time bank."""
        whole = self.rules.plan.time_bank
        return int(whole - seat.bank_spent) if whole and self.turn_seconds else None

    def settings_json(self, for_maker: bool) -> Any:
        """As they will be in the next round, for orjson to put in a reply."""
        settings = self.setup.settings_json(for_maker)
        return orjson.loads(orjson.dumps(settings)) | self.progress.terms if self.progress.terms else settings

    @property
    def can_start(self) -> bool:
        plan = self.rules.plan
        return plan.host_starts and len(self.progress.seats) >= plan.starts_with

    @cached_property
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
        if self.status != "playing":
            return (offer("start"),) if seat.player_id == self.progress.host_id and self.can_start else ()
        # A move, its reply and the next move all ask.
        if self._offers is None or self._offers[0] is not self.state:
            self._offers = self.state, {}
        by_seat = self._offers[1]
        if seat.seat not in by_seat:
            by_seat[seat.seat] = self.rules.legal_actions(self.state, seat.seat)
        return by_seat[seat.seat]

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
        if (deadline := self.progress.deadline) is not None:
            return deadline
        if self.challenge_id:  # A try waits, since it would be marked for misses that were never made.
            return None
        settle_at = self.idle_since() + SETTLE_IDLE_ROUND_AFTER
        return settle_at if now < settle_at else self.idle_since() + FINISH_IDLE_TABLE_AFTER
