"""After a change has played out: whose turn it is, and until when."""

from string import ascii_lowercase

from tapete.engine.waits import Decision, Interval
from tapete.services.tables.change import Change

PACING_SECONDS = 1.0  # A page shows each house bot's move for about this long before the player can act.


def renew_turns(change: Change) -> None:
    """A turn lasts while its decision stands, whatever else happens at the table."""
    before, table = change.before, change.table
    for seat in table.progress.seats:
        offers = () if seat.kind == "house" else table.legal_actions(seat)
        if not offers:
            seat.turn = None
            continue
        earlier = before.seat_at(seat.seat) if seat.turn and seat.seat not in change.moved else None
        if earlier is None or before.legal_actions(earlier) != offers:
            seat.turn = f"{table.version}{ascii_lowercase[seat.seat]}"


def wind_clock(change: Change) -> None:
    table, progress = change.table, change.progress
    seconds: float | None = None
    clock_for: list[str] = []
    if table.status == "playing" and not progress.paused:
        wait = table.rules.waits_for(table.state)
        if isinstance(wait, Decision) and table.rules.plan.turn_seconds:
            seconds = table.rules.plan.turn_seconds
            clock_for = [change.seat(number).turn or "" for number in wait.seats]
        elif isinstance(wait, Interval) and wait.seconds is not None:
            seconds = wait.seconds
            clock_for = [f"after round {progress.round}"]
    if seconds is None:
        progress.deadline = None
    elif progress.deadline is None or not set(clock_for) <= set(progress.clock_for):
        progress.deadline = change.now + seconds + PACING_SECONDS * change.house_moves
    progress.clock_for = clock_for
    table.due_at = table.next_due(change.now)
