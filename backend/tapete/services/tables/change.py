"""One change to a table: what someone did, and all that follows from it until a player is next needed."""

from collections.abc import Collection
from random import Random
from typing import Any

from tapete.engine.offers import Action
from tapete.engine.rules import Luck
from tapete.engine.steps import Event, SeatResult, Step
from tapete.engine.waits import Decision, Draw, Over
from tapete.services.tables.events import SeatEvent, TableEvent
from tapete.services.tables.journal import Journal, StepKind
from tapete.services.tables.table import Seat, SeatKind, Table

MAX_STEPS = 5000  # Far beyond any round, so that faulty rules fail instead of spinning.


class Change:
    """It touches no database. Nothing of it counts until its journal is written."""

    def __init__(self, before: Table, now: float, luck: Luck) -> None:
        self.before = before
        self.table = before.next_version()
        self.progress = self.table.progress
        self.rules = before.rules
        self.now = now
        self.luck = luck
        self.journal = Journal(self.table, now)
        self.moved: set[int] = set()  # Seats whose turn is spent.
        self.house_moves = 0

    def seat(self, number: int) -> Seat:
        seat = self.table.seat_at(number)
        assert seat is not None, f"seat {number} is empty"
        return seat

    def announce(self, event: Event) -> None:
        self.journal.step("table", None, None, (event,))

    def act(self, seat: int, action: Action) -> None:
        self._take("action", seat, vars(action), self.rules.apply(self.table.state, seat, action))

    def time_out(self, seat: int) -> None:
        self.announce(SeatEvent(type="timed_out", seat=seat))
        self.moved.add(seat)
        self._take("time_out", seat, None, self.rules.time_out(self.table.state, seat))

    def deal(self) -> None:
        self._take("deal", None, None, self.rules.deal(self.table.state))

    def start(self) -> None:
        self.table.status = "playing"
        if self.rules.plan.shared:
            self.announce(TableEvent(type="table_started"))
        if self.rules.plan.shared and self.rules.plan.host_starts:
            self.deal()

    def sit(self, number: int, player_id: str | None, name: str, kind: SeatKind) -> None:
        self.progress.seats.append(Seat(number, player_id, name, kind, since=self.table.version))
        self.progress.seats.sort(key=lambda seat: seat.seat)
        self.announce(SeatEvent(type="seat_taken", seat=number))
        self._take("sit", number, kind == "house", self.rules.sit(self.table.state, number, kind == "house"))

    def leave(self, number: int) -> None:
        """The seat is given up as soon as its round has been settled."""
        self.seat(number).leaving = True
        if number == self.progress.host and self.table.players:
            heir = min(self.table.players, key=lambda seat: (seat.kind != "person", seat.since))
            self.progress.host = heir.seat
            self.announce(SeatEvent(type="host_changed", seat=heir.seat))

    def play_on(self, absent: Collection[int] = ()) -> None:
        """Make every move that needs no player. Seats that are `absent` forfeit the round but stay."""
        for _ in range(MAX_STEPS):
            if self.table.status == "finished" or not (self._play_step(absent) or self._clear_seats()):
                return
        raise RuntimeError(f"the rules of {self.table.setup.game.id} never came to rest")

    def _play_step(self, absent: Collection[int]) -> bool:
        if self.table.status != "playing":
            return False
        rules, state = self.rules, self.table.state
        wait = rules.waits_for(state)
        if isinstance(wait, Draw):
            drawn = rules.draw(state, self._next_luck())
            self._take("draw", None, drawn, rules.apply_draw(state, drawn))
            return True
        if isinstance(wait, Over):
            self._finish()
            return True
        for number in wait.seats if isinstance(wait, Decision) else ():
            seat = self.seat(number)
            if (seat.leaving or number in absent) and rules.in_round(state, number):
                self.moved.add(number)
                self.act(number, rules.forfeit_action(state, number))
                return True
            if seat.kind == "house":
                self.house_moves += 1
                view, offers = rules.view(state, number), rules.legal_actions(state, number)
                self.act(number, rules.house_action(view, offers, self._next_luck()))
                return True
        return False

    def _clear_seats(self) -> bool:
        seats, state = self.progress.seats, self.table.state
        closing = self.progress.ending or not self.table.players
        if closing and not any(
            self.rules.in_round(state, seat.seat) for seat in seats if seat.kind != "house"
        ):
            self._finish()
            return True
        for seat in seats:
            if seat.leaving and not self.rules.in_round(state, seat.seat):
                self._cash_out(seat)
                self._take("vacate", seat.seat, None, self.rules.vacate(state, seat.seat))
                self.announce(SeatEvent(type="seat_left", seat=seat.seat))
                seats.remove(seat)
                return True
        return False

    def _finish(self) -> None:
        self._take("close", None, None, self.rules.close(self.table.state))
        for seat in self.progress.seats:
            self._cash_out(seat)
            seat.leaving = False
        self.table.status, self.table.listed = "finished", False
        self.progress.paused = self.progress.ending = False
        self.announce(TableEvent(type="table_finished"))

    def _cash_out(self, seat: Seat) -> None:
        chips = self.rules.chips(self.table.state, seat.seat)
        if chips is not None:
            self.journal.transfer(seat, "cash_out", chips)

    def _next_luck(self) -> Luck:
        seed = self.table.setup.settings.seed
        if seed is None:
            return self.luck
        self.progress.round_chances += 1
        return Luck(Random(f"{seed}/{self.progress.round}/{self.progress.round_chances}"), self.luck.memory)

    def _take(self, kind: StepKind, seat: int | None, given: Any, step: Step[Any]) -> None:
        if step.starts_round:
            self.progress.round += 1
            self.progress.round_version = self.table.version
            self.progress.round_chances = 0
            self.journal.begin_round(self.table.state)
        self.table.state = step.state
        self.journal.step(kind, seat, given, step.events)
        for buy_in in step.buy_ins:
            self.journal.transfer(self.seat(buy_in.seat), "rebuy" if buy_in.rebuy else "buy_in", buy_in.chips)
        if step.results:
            self._end_round([(self.seat(result.seat), result) for result in step.results])
        if step.memo is not None and self.table.memory_name:
            memory = self.rules.remember(self.luck.memory, step.memo)
            self.luck = Luck(self.luck.random, memory, self.luck.server_key)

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
