"""One change to a table: what someone did, and all that follows from it until a player is next needed."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from tapete.engine.chance import Luck
from tapete.engine.loop import MAX_STEPS, Loop, StepKind
from tapete.engine.refusals import NotNow
from tapete.engine.steps import BuyIn, Event, PlaceEarned, SeatResult, Step
from tapete.engine.waits import Interval, Over
from tapete.services.tables.events import SeatEvent, SettingsChanged, TableEvent
from tapete.services.tables.holders import FormerHolder, Parting, Place, still_spoken_of
from tapete.services.tables.journal import Journal, Role, TransferKind
from tapete.services.tables.seat_names import keep_name
from tapete.services.tables.table import FINISH_IDLE_TABLE_AFTER, Newcomer, Seat, SeatKind, Table

BANK_SECONDS_A_ROUND = 1  # What a time bank gets back.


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
        self._returning: int | None = None  # The seat whose buy-in is a stack that left this table.
        self._dealt = False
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
        self.keep_name(self.seat(number))
        self.announce(SeatEvent(type="seat_taken", seat=number))
        memory = self._recalled.get(player_id) if player_id else None
        if buy_in is None:
            self.sit(number, kind == "house", memory)
        else:
            self.sit_with_chips(number, buy_in, memory)

    def admit(self, newcomer: Newcomer, number: int) -> None:
        """Seat a player, with the stack that they left with if they have one."""
        self.leave_line(newcomer.player_id)
        self._returning = None if newcomer.left_with is None else number
        self.take_seat(number, newcomer.player_id, newcomer.name, newcomer.kind, newcomer.left_with)
        self._returning = None
        plan = self.rules.plan
        waits_for_host = plan.shared and plan.host_starts
        if self.table.status == "waiting" and not waits_for_host and not self.table.free_seats():
            self.start()

    def leave_line(self, player_id: str) -> None:
        if self.progress.in_line(player_id):
            self.progress.line = tuple(each for each in self.progress.line if each.player_id != player_id)
            self.announce(TableEvent(type="line_changed"))

    def change_terms(self, terms: Mapping[str, Any]) -> None:
        """Settings that hold from the next round: `turn_seconds`, and those of `Plan.terms`. Unchecked."""
        self.progress.terms = self.progress.terms | dict(terms)
        if of_the_game := {name: value for name, value in terms.items() if name != "turn_seconds"}:
            super().change_terms(of_the_game)
        if not any(self.rules.in_round(self.state, seat.seat) for seat in self.progress.seats):
            self.progress.round_terms = self.progress.terms
        self.announce(SettingsChanged(settings=dict(terms)))

    def make_host(self, player_id: str) -> None:
        self.progress.host_id = player_id
        if seat := self.table.seat_of(player_id):
            self.announce(SeatEvent(type="host_changed", seat=seat.seat))
        else:
            self.announce(TableEvent(type="spectator_made_host"))

    def leave(self, number: int, stays: bool = False) -> None:
        """The seat is given up as soon as its round has been settled. One who `stays` goes on watching."""
        seat = self.seat(number)
        seat.leaving, seat.stays = True, stays
        if seat.player_id and seat.player_id == self.progress.host_id and not stays:
            self._pass_on_hosting()

    def remove(self, number: int) -> None:
        """The host's doing. It decides no match: one that it would decide is called off."""
        self.seat(number).removed = True
        self.leave(number)
        if self.rules.plan.race:  # Before the round can end with them in it.
            self.vacate(number)
        if self._removal_decides():
            self._finish()

    def release(self, seat: Seat) -> None:
        """Clear a seat that is not in a round."""
        self._cash_out(seat)
        self.vacate(seat.seat)
        self.announce(SeatEvent(type="seat_left", seat=seat.seat))
        self._part(seat, "removed" if seat.removed else "left", self.table.version)
        self.progress.seats.remove(seat)

    def rename(self, seat: Seat, name: str) -> None:
        self._part(seat, "renamed", self.before.version)
        seat.name = name
        self.keep_name(seat)

    def withdraw(self, player_id: str) -> None:
        """A player goes, from their seat or the line, and as the host."""
        self.leave_line(player_id)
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
            elif not (self._clear_seat() or self._seat_from_line() or self._deal_without_rest()):
                return
        raise RuntimeError(f"the rules of {self.table.setup.game.id} never came to rest")

    def deal(self) -> None:
        self._dealt = True
        super().deal()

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
        if step.starts_round and self.progress.round_terms:  # For its replay.
            self.journal.step("table", None, self.progress.round_terms, ())
        for buy_in in step.buy_ins:
            self.journal.transfer(self.seat(buy_in.seat), self._kind_of(buy_in), buy_in.chips)
        if step.results:
            self._end_round([(self.seat(result.seat), result) for result in step.results])

    def keep_name(self, seat: Seat) -> None:
        if seat.player_id:
            keep = partial(keep_name, session_id=self.table.id, player_id=seat.player_id, name=seat.name)
            self.journal.writes.append(keep)

    def _part(self, seat: Seat, parting: Parting, until: int) -> None:
        progress = self.progress
        former = still_spoken_of(progress.former, self.table.version, progress.round)
        claimed = any((each.seat, each.round) == (seat.seat, progress.round) for each in former)
        in_round = parting == "renamed" and self.rules.in_round(self.state, seat.seat)  # Else it is vacant.
        played = seat.since <= progress.round_version and not in_round
        round = progress.round if played and not claimed else None
        holder = FormerHolder(seat.seat, seat.player_id, seat.name, seat.kind, parting, until, round)
        progress.former = (*former, holder)

    def _place(self, seat: Seat, place: int) -> None:
        places = [*self.progress.places, Place(seat.seat, seat.player_id, seat.name, seat.kind, place)]
        self.progress.places = tuple(sorted(places, key=lambda each: each.place))

    def _removal_decides(self) -> bool:
        return any(s.removed and self.rules.leaving_decides(self.state, s.seat) for s in self.progress.seats)

    def _kind_of(self, buy_in: BuyIn) -> TransferKind:
        if buy_in.seat == self._returning:
            return "return"
        return buy_in.adjustment or ("rebuy" if buy_in.rebuy else "buy_in")

    def _seat_from_line(self) -> bool:
        progress = self.progress
        if not progress.line:
            return False
        with suppress(NotNow):
            self.rules.require_entry(self.state)
            if progress.locked or progress.ending or not (free := self.table.free_seats()):
                return False
            self.rules.sit(self.state, free[0], False)  # A trial: its refusal must not undo this change.
            self.admit(progress.line[0], free[0])
            return True
        progress.line = ()
        self.announce(TableEvent(type="line_changed"))
        return False

    def _deal_without_rest(self) -> bool:
        """Once in a change, so that rounds which need no player cannot hold the table."""
        if self.rules.plan.deal_seconds != 0 or self._dealt or self.table.status != "playing":
            return False
        wait = self.rules.waits_for(self.state)
        if self.progress.paused or not isinstance(wait, Interval) or wait.seconds is None:
            return False
        self.deal()
        return True

    def _pass_on_hosting(self) -> None:
        if players := self.table.players:
            heir = min(players, key=lambda seat: (seat.kind != "person", seat.since))
            self.progress.host_id = heir.player_id
            self.announce(SeatEvent(type="host_changed", seat=heir.seat))

    def _clear_seat(self) -> bool:
        seats, state = self.progress.seats, self.state
        played_out = (rounds := self.rules.plan.rounds) and self.progress.round >= rounds
        own = self.table.competition_id is None  # A competition clears its tables' seats itself.
        closing = (
            self.progress.ending or played_out or (own and self.table.deserted) or self._removal_decides()
        )
        if closing and (
            self.rules.plan.race
            or not any(self.rules.in_round(state, seat.seat) for seat in seats if seat.kind != "house")
        ):
            self._finish()
            return True
        for seat in seats:
            if seat.leaving and self.rules.keeps_seat(state, seat.seat):
                continue
            if own and seat.leaving and not self.rules.in_round(state, seat.seat):
                self.release(seat)
                if seat.player_id == self.progress.host_id and not seat.stays:  # They found no heir.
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
        self.progress.ended_by_host = self.progress.ending and not idle and not self.table.competition_id
        self.progress.paused = self.progress.ending = False
        self.progress.line = ()
        self.announce(TableEvent(type="table_finished"))

    def _cash_out(self, seat: Seat) -> None:
        chips = self.rules.chips(self.state, seat.seat)
        if chips is not None:
            self.journal.transfer(seat, "cash_out", chips)

    def _end_round(self, results: list[tuple[Seat, SeatResult]]) -> None:
        self.journal.end_round(results)
        if sheet := self.progress.scoresheet:
            self.progress.scoresheet = sheet.with_round(result for _, result in results)
        self.progress.round_terms = self.progress.terms
        for seat, result in results:
            if seat.kind != "house":
                seat.bank_spent = max(seat.bank_spent - BANK_SECONDS_A_ROUND, 0.0)
                seat.last_result = {
                    "round": self.progress.round,
                    "outcome": result.outcome,
                    "chips": result.chips,
                    "detail": result.detail,
                }
