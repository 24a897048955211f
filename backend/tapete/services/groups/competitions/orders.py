"""What a competition does to one of its tables. Each edit is safe to repeat, on any server."""

from tapete.services.groups.competitions.state import Arrival, Competition, Entrant, Slot
from tapete.services.tables.change import Change
from tapete.services.tables.events import SeatEvent, TableEvent
from tapete.services.tables.journal import Role
from tapete.services.tables.repository import Unchanged
from tapete.services.tables.scoresheet import Scoresheet
from tapete.services.tables.table import Seat, Table
from tapete.store import statements


def carry_out(competition: Competition, slot: Slot, change: Change) -> None:
    """The table counts its orders, so it takes this one only once."""
    order, progress = slot.order, change.progress
    if order is None or progress.orders_done != slot.orders_done:
        raise Unchanged
    progress.orders_done += 1
    progress.active_at = change.now
    for departure in order.departures:
        seat = change.seat(departure.seat)
        _set_role(change, seat.player_id, "gone")
        change.release(seat)
    if change.table.status == "waiting":
        change.table.status = "playing"
        change.announce(TableEvent(type="table_started"))
    for arrival in order.arrivals:
        _seat(competition, arrival, change)
    standing = change.table.setup.settings.model_dump() | progress.terms
    if order.terms and not order.terms.items() <= standing.items():
        change.change_terms(order.terms)
    if order.think_seconds:
        progress.scoresheet = Scoresheet(order.think_seconds)
    if order.deal:
        change.deal()
    progress.ending |= (order.close or order.last_round) and change.table.status != "finished"


def is_out_of_step(competition: Competition, slot: Slot, table: Table) -> bool:
    """Whether the table has yet to hear of a pause, a departure or a seat link."""
    if table.status != "playing" or table.progress.orders_done != slot.orders_done:
        return False
    paused = competition.roster.paused_at is not None
    return table.progress.paused != paused or bool(_changed_hands(competition, slot, table))


def bring_into_step(competition: Competition, slot: Slot, change: Change) -> None:
    if not is_out_of_step(competition, slot, change.table):
        raise Unchanged
    if (paused := competition.roster.paused_at is not None) != change.progress.paused:
        change.progress.paused, change.progress.active_at = paused, change.now
        change.announce(TableEvent(type="table_paused" if paused else "table_resumed"))
    for seat, entrant in _changed_hands(competition, slot, change.table):
        _set_role(change, seat.player_id, "gone")
        if entrant.gone:
            seat.removed = entrant.gone == "removed"
            change.leave(seat.seat)
        else:
            seat.player_id, seat.since = entrant.holder_id, change.table.version
            _set_role(change, seat.player_id, "present")
            change.keep_name(seat)
            change.announce(SeatEvent(type="seat_moved", seat=seat.seat))


def _changed_hands(competition: Competition, slot: Slot, table: Table) -> list[tuple[Seat, Entrant]]:
    seated = (
        (table.seat_at(seat), competition.roster.entrants[number]) for seat, number in slot.seated.items()
    )
    return [
        (seat, entrant)
        for seat, entrant in seated
        if seat and not seat.leaving and (entrant.gone or seat.player_id != entrant.holder_id)
    ]


def _seat(competition: Competition, arrival: Arrival, change: Change) -> None:
    entrant = competition.roster.entrants[arrival.entrant]
    change.take_seat(arrival.seat, entrant.holder_id, entrant.name, entrant.kind, arrival.chips)
    if entrant.kind == "house":
        change.house.add(arrival.seat)
    _set_role(change, entrant.holder_id, "present")
    tournaments = competition.game.tournaments
    if arrival.away and tournaments and tournaments.away_action:
        change.act(arrival.seat, tournaments.away_action)


def _set_role(change: Change, player_id: str | None, role: Role) -> None:
    """Not through `Journal.roles`, since a player's limit of open tables must not stop an order."""
    if player_id:
        member = {"session_id": change.table.id, "player_id": player_id, "role": role, "once": None}
        change.journal.writes.append(lambda connection: statements.SET_ROLE.run(connection, member))
