"""What the host of a race can do, beyond any host. Each is an edit for `Hosting.as_host`."""

from tapete.engine.refusals import NotNow
from tapete.engine.waits import Decision, Wait
from tapete.services.accounts.names import clean_name
from tapete.services.common.refusals import NotFound
from tapete.services.play.seating import require_free_name, require_unfinished
from tapete.services.tables.change import Change
from tapete.services.tables.events import TableEvent
from tapete.services.tables.repository import Unchanged
from tapete.services.tables.table import Table


def require_race(table: Table) -> None:
    if not table.rules.plan.race:
        raise NotNow("That game session is not a race.")


def racing_name(table: Table, player_id: str) -> str | None:
    """What a racer goes by, which need not be the player's own name."""
    seat = table.seat_of(player_id) if table.rules.plan.race else None
    return seat.name if seat else None


def skip_round(round: int | None, change: Change) -> None:
    if not isinstance(_waits_for(change, round), Decision):
        raise Unchanged
    change.stop_round(by_host=True)


def deal_next_round(round: int | None, change: Change) -> None:
    if isinstance(_waits_for(change, round), Decision):
        raise NotNow("This round is still in play. Skip it first.")
    if not change.table.players:
        raise NotNow("Nobody is in the race. Invite someone.", "too_few_players")
    if change.progress.paused:
        change.progress.paused = False
        change.announce(TableEvent(type="table_resumed"))
    change.deal()


def rename_racer(number: int, name: str, change: Change) -> None:
    require_race(change.table)
    seat, name = change.table.seat_at(number), clean_name(name)
    if seat is None or seat.player_id is None:
        raise NotFound(f"Seat {number} is empty.", "empty_seat")
    if seat.name == name:
        raise Unchanged
    require_free_name(change.table, seat.player_id, name)
    change.rename(seat, name)


def _waits_for(change: Change, round: int | None) -> Wait:
    """`round` is the one on the host's screen, so that a second tap never falls on the next."""
    require_race(change.table)
    if round is not None and round != change.progress.round:
        raise Unchanged
    require_unfinished(change.table)
    if change.table.status == "waiting":
        raise NotNow("The table has not started.")
    return change.rules.waits_for(change.state)
