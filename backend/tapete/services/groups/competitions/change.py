"""One change to a competition, with its tables as they were just seen. It touches no database or clock."""

from collections.abc import Mapping
from random import Random
from typing import Literal

from tapete.engine.waits import Interval
from tapete.services.common.ids import new_id
from tapete.services.groups.competitions.state import Competition, Ending, Entrant, Order, Slot
from tapete.services.tables.journal import Write
from tapete.services.tables.table import SeatKind, Table

MemberRole = Literal["director", "entrant", "watcher", "removed"]


def between_rounds(table: Table) -> bool:
    return table.status != "playing" or isinstance(table.rules.waits_for(table.state), Interval)


class CompetitionChange:
    def __init__(self, competition: Competition, now: float, random: Random) -> None:
        self.competition = competition
        self.roster = competition.roster
        self.now = now
        self.random = random
        self.tables: Mapping[str, Table] = {}  # By id. One that is not made yet, or is lost, is missing.
        self.ended_at: Mapping[str, float] = {}  # When each resting table's last round ended.
        self.roles: dict[str, MemberRole | None] = {}  # To be written; None takes one away.
        self.checks: list[Write] = []  # Run in the transaction, which they may refuse.
        self.news = False  # Whether those who wait for the next version should be woken.
        self.due_at: float | None = None

    @property
    def elapsed(self) -> float:
        return self.roster.elapsed(self.now)

    @property
    def paused(self) -> bool:
        return self.roster.paused_at is not None

    def look_again_in(self, seconds: float) -> None:
        """Seconds of play, which do not pass during a pause."""
        if not self.paused:
            self.look_again_at(self.now + seconds)

    def look_again_at(self, moment: float) -> None:
        self.due_at = moment if self.due_at is None else min(self.due_at, moment)

    def enter(self, player_id: str | None, name: str, kind: SeatKind) -> Entrant:
        entrant = Entrant(len(self.roster.entrants), player_id, player_id, name, kind)
        self.roster.entrants.append(entrant)
        return entrant

    def strike(self, entrant: Entrant) -> None:
        """Before play begins, an entry goes without a trace."""
        self.roster.entrants.remove(entrant)
        for number, other in enumerate(self.roster.entrants):
            other.number = number

    def issue_chips(self, entrant: Entrant, chips: int) -> None:
        entrant.carried += chips
        self.roster.chips_issued += chips

    def remove_chips(self, entrant: Entrant) -> None:
        self.roster.chips_removed += entrant.carried
        entrant.carried = 0

    def open_table(self) -> Slot:
        """Its first order makes it."""
        taken = {slot.number for slot in self.roster.slots}
        slot = Slot(new_id(), min(set(range(1, len(taken) + 2)) - taken))
        self.roster.slots.append(slot)
        return slot

    def order(self, slot: Slot) -> Order:
        """Only for a table that had no order outstanding when this change began."""
        slot.order = slot.order or Order()
        return slot.order

    def pause(self, paused: bool) -> None:
        if paused and self.roster.paused_at is None:
            self.roster.paused_at = self.now
        elif not paused and self.roster.paused_at is not None:
            self.roster.clock_zero += self.now - self.roster.paused_at
            self.roster.paused_at = None

    def end(self, why: Ending) -> None:
        """The rounds in play are finished first."""
        if self.roster.ending is None:
            self.roster.ending, self.news = why, True
            self.pause(False)

    def finish(self) -> None:
        self.competition.status, self.roster.finished_at, self.news = "finished", self.now, True

    def take_in_leavers(self) -> None:
        """Whoever leaves their table leaves the competition."""
        for slot in self.roster.slots:
            table = self.tables.get(slot.session_id)
            if table is None or table.progress.orders_done != slot.orders_done:
                continue
            for seat in (seat for seat in table.progress.seats if seat.leaving):
                entrant = self.roster.entrants[slot.seated[seat.seat]]
                if not entrant.gone:
                    entrant.gone, self.news = "left", True

    def confirm_orders(self) -> None:
        """Take in what the tables have done. This is the only place where a hand-over moves on."""
        for slot in list(self.roster.slots):
            table, order = self.tables.get(slot.session_id), slot.order
            if table is None or order is None or table.progress.orders_done <= slot.orders_done:
                continue
            for departure in order.departures:
                self.roster.entrants[slot.seats.pop(str(departure.seat))].carried += departure.chips
            for arrival in order.arrivals:
                slot.seats[str(arrival.seat)] = arrival.entrant
                self.roster.entrants[arrival.entrant].carried -= arrival.chips or 0
            slot.orders_done, slot.order = slot.orders_done + 1, None
            self.news |= bool(order.departures or order.arrivals or order.close)
            if order.close:
                self.retire(slot)

    def retire(self, slot: Slot) -> None:
        """Whoever still sits at a table that has closed carries their chips away."""
        if table := self.tables.get(slot.session_id):
            for seat, number in slot.seated.items():
                self.roster.entrants[number].carried += table.rules.chips(table.state, seat) or 0
        self.roster.slots.remove(slot)
