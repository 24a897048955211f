"""After a change has played out: whose turn it is, and until when."""

from string import ascii_lowercase

from tapete.engine.waits import Decision, Interval
from tapete.services.tables.change import Change
from tapete.services.tables.table import Countdown

PACING_SECONDS = 1.0  # A page shows each house bot's move for about this long before the player can act.


def renew_turns(change: Change) -> None:
    """A turn, and its countdown, last while its decision stands, whatever else happens at the table."""
    before, table = change.before, change.table
    for seat in table.progress.seats:
        offers = () if seat.kind == "house" else table.legal_actions(seat)
        if not offers:
            seat.turn = seat.countdown = None
            continue
        earlier = before.seat_at(seat.seat) if seat.turn and seat.seat not in change.acted else None
        if earlier is None or before.legal_actions(earlier) != offers:
            lap, letter = divmod(seat.seat, len(ascii_lowercase))
            seat.turn, seat.countdown = f"{table.version}{ascii_lowercase[letter]}{lap or ''}", None


def wind_clocks(change: Change) -> None:
    table, progress, turn_seconds = change.table, change.progress, change.rules.plan.turn_seconds
    wait = change.rules.waits_for(table.state) if table.status == "playing" and not progress.paused else None
    if turn_seconds:
        deciding = wait.seats if isinstance(wait, Decision) else ()
        for seat in progress.seats:
            seat.countdown = _running(seat.countdown, turn_seconds, change) if seat.seat in deciding else None
    rest = wait.seconds if isinstance(wait, Interval) else None
    progress.next_deal = None if rest is None else _running(progress.next_deal, rest, change)
    table.due_at = table.next_due(change.now)


def _running(countdown: Countdown | None, seconds: float, change: Change) -> Countdown:
    if countdown:
        return countdown.delayed(0, change.now)
    seconds += PACING_SECONDS * change.house_moves
    return Countdown(change.now + seconds, seconds)
