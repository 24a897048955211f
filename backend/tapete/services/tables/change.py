"""One change to a table: what someone did, and all that follows from it until a player is next needed."""

from collections.abc import Collection, Mapping
from functools import partial
from random import Random
from typing import Any

from tapete.engine.chance import Luck
from tapete.engine.loop import MAX_STEPS, Loop, StepKind
from tapete.engine.steps import Event, PlaceEarned, SeatResult, Step
from tapete.engine.waits import Over
from tapete.services.tables.events import SeatEvent, TableEvent
from tapete.services.tables.holders import FormerHolder, Parting, Place, still_spoken_of
from tapete.services.tables.journal import Journal, Role
from tapete.services.tables.seat_names import keep_name
from tapete.services.tables.table import FINISH_IDLE_TABLE_AFTER, Seat, SeatKind, Table


class Change(Loop):
    """The engine's loop, with a table's players and its journal. Nothing counts until that is written."""

    def __init__(
        self,
        before: Table,
        now: float,
        random: Random,
        server_key: bytes,
        recalled: Mapping[str, bytes | None],
        role: Role | None = None,
    ) -> None:
        super().__init__(before.rules, before.state, random, server_key)
        self.before = before
        self.table = before.next_version()
        self.progress = self.table.progress
        self.now = now
        self.role = role  # Of the player whom `Tables.change` was told of, as it stands at this version.
        self.journal = Journal(self.table, now)
        self.acted: set[int] = set()  # Seats whose turn is spent.
        self.house_moves = 0
        self.remembered: dict[str, bytes | None] = {}  # The memories that have changed, by player.
        self._recalled = recalled
        for seat in self.progress.seats:
            if seat.kind == "house":
                self.house.add(seat.seat)
            elif seat.player_id and seat.player_id in recalled:
                self.memories[seat.seat] = recalled[seat.player_id]

    def seat(self, number: int) -> Seat:
        seat = self.table.seat_at(number)
        assert seat is not None, f"seat {number} is empty"
        return seat

    def announce(self, event: Event) -> None:
        self.journal.step("table", None, None, (event,))

    def start(self) -> None:
        self.table.status = "playing"
        if self.rules.plan.shared:
            self.announce(TableEvent(type="table_started"))
        if self.rules.plan.shared and self.rules.plan.host_starts:
            self.deal()

    def take_seat(
        self, number: int, player_id: str | None, name: str, kind: SeatKind, buy_in: int | None = None
    ) -> None:
        self.progress.seats.append(Seat(number, player_id, name, kind, self.table.version, buy_in=buy_in))
        self.progress.seats.sort(key=lambda seat: seat.seat)
        self._keep_name(self.seat(number))
        self.announce(SeatEvent(type="seat_taken", seat=number))
        memory = self._recalled.get(player_id) if player_id else None
        if buy_in is None:
            self.sit(number, kind == "house", memory)
        else:
            self.sit_with_chips(number, buy_in, memory)

    def leave(self, number: int) -> None:
        """The seat is given up as soon as its round has been settled."""
        seat = self.seat(number)
        seat.leaving = True
        if seat.player_id and seat.player_id == self.progress.host_id:
            self._pass_on_hosting()

    def remove(self, number: int) -> None:
        """The host's doing. It decides no match: one that it would decide is called off."""
        self.seat(number).removed = True
        self.leave(number)
        if self._removal_decides():
            self._finish()

    def rename(self, seat: Seat, name: str) -> None:
        self._part(seat, "renamed", self.before.version)
        seat.name = name
        self._keep_name(seat)

    def withdraw(self, player_id: str) -> None:
        """A player goes, from their seat and as the host."""
        if seat := self.table.seat_of(player_id):
            self.leave(seat.seat)
        elif player_id == self.progress.host_id:
            self.progress.host_id = None
            self._pass_on_hosting()

    def settle(self, absent: Collection[int] = ()) -> None:
        """Play on, and clear the seats of leavers. Seats that are `absent` forfeit the round but stay."""
        for _ in range(MAX_STEPS):
            if self.table.status == "finished":
                return
            leaving = [seat.seat for seat in self.progress.seats if seat.leaving]
            if self.table.status == "playing" and isinstance(self.play_on([*absent, *leaving]), Over):
                self._finish()
            elif not self._clear_seat():
                return
        raise RuntimeError(f"the rules of {self.table.setup.game.id} never came to rest")

    def forfeit(self, seat: int) -> None:
        self.acted.add(seat)
        super().forfeit(seat)

    def time_out(self, seat: int) -> None:
        self.announce(SeatEvent(type="timed_out", seat=seat))
        self.acted.add(seat)
        super().time_out(seat)

    def luck(self) -> Luck:
        luck, seed = super().luck(), self.table.setup.settings.seed
        if seed is None:
            return luck
        self.progress.round_chances += 1
        return Luck(Random(f"{seed}/{self.progress.round}/{self.progress.round_chances}"), luck.memory)

    def remember(self, seat: int, memo: Any) -> None:
        super().remember(seat, memo)
        if player_id := self.seat(seat).player_id:
            self.remembered[player_id] = self.memories[seat]

    def record(self, kind: StepKind, seat: int | None, given: Any, step: Step[Any]) -> None:
        if step.starts_round:
            self.progress.round += 1
            self.progress.round_version = self.table.version
            self.progress.round_chances = 0
            self.progress.next_deal = None
            self.journal.begin_round(self.state)
            if former := self.progress.former:
                self.progress.former = still_spoken_of(former, self.table.version, self.progress.round)
        if kind == "action":
            given = vars(given)
            self.house_moves += seat in self.house
        self.table.state = step.state
        self.journal.step(kind, seat, given, step.events)
        for event in step.events:
            if isinstance(event, PlaceEarned):
                self._place(self.seat(event.seat), event.place)
        for buy_in in step.buy_ins:
            self.journal.transfer(self.seat(buy_in.seat), "rebuy" if buy_in.rebuy else "buy_in", buy_in.chips)
        if step.results:
            self._end_round([(self.seat(result.seat), result) for result in step.results])

    def _keep_name(self, seat: Seat) -> None:
        if seat.player_id:
            keep = partial(keep_name, session_id=self.table.id, player_id=seat.player_id, name=seat.name)
            self.journal.writes.append(keep)

    def _part(self, seat: Seat, parting: Parting, until: int) -> None:
        progress = self.progress
        former = still_spoken_of(progress.former, self.table.version, progress.round)
        claimed = any((each.seat, each.round) == (seat.seat, progress.round) for each in former)
        played = seat.since <= progress.round_version and not self.rules.in_round(self.state, seat.seat)
        round = progress.round if played and not claimed else None
        holder = FormerHolder(seat.seat, seat.player_id, seat.name, seat.kind, parting, until, round)
        progress.former = (*former, holder)

    def _place(self, seat: Seat, place: int) -> None:
        places = [*self.progress.places, Place(seat.seat, seat.player_id, seat.name, seat.kind, place)]
        self.progress.places = tuple(sorted(places, key=lambda each: each.place))

    def _removal_decides(self) -> bool:
        return any(s.removed and self.rules.leaving_decides(self.state, s.seat) for s in self.progress.seats)

    def _pass_on_hosting(self) -> None:
        if players := self.table.players:
            heir = min(players, key=lambda seat: (seat.kind != "person", seat.since))
            self.progress.host_id = heir.player_id
            self.announce(SeatEvent(type="host_changed", seat=heir.seat))

    def _clear_seat(self) -> bool:
        seats, state = self.progress.seats, self.state
        closing = self.progress.ending or self.table.deserted or self._removal_decides()
        if closing and not any(
            self.rules.in_round(state, seat.seat) for seat in seats if seat.kind != "house"
        ):
            self._finish()
            return True
        for seat in seats:
            if seat.leaving and not self.rules.in_round(state, seat.seat):
                self._cash_out(seat)
                self.vacate(seat.seat)
                self.announce(SeatEvent(type="seat_left", seat=seat.seat))
                self._part(seat, "removed" if seat.removed else "left", self.table.version)
                seats.remove(seat)
                if seat.player_id == self.progress.host_id:  # They found no heir, and must not stay on.
                    self.progress.host_id = None
                return True
        return False

    def _finish(self) -> None:
        self.close()
        for seat in self.progress.seats:
            self._cash_out(seat)
            seat.leaving = False
        self.table.status, self.table.listed = "finished", False
        idle = self.now - self.progress.active_at >= FINISH_IDLE_TABLE_AFTER
        self.progress.ended_by_host = self.progress.ending and not idle
        self.progress.paused = self.progress.ending = False
        self.announce(TableEvent(type="table_finished"))

    def _cash_out(self, seat: Seat) -> None:
        chips = self.rules.chips(self.state, seat.seat)
        if chips is not None:
            self.journal.transfer(seat, "cash_out", chips)

    def _end_round(self, results: list[tuple[Seat, SeatResult]]) -> None:
        self.journal.end_round(results)
        for seat, result in results:
            if seat.kind != "house":
                seat.last_result = {
                    "round": self.progress.round,
                    "outcome": result.outcome,
                    "chips": result.chips,
                    "detail": result.detail,
                }
