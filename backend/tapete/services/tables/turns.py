"""After a change has played out: whose turn it is, and until when."""

from collections.abc import Sequence
from string import ascii_lowercase

from tapete.engine.offers import Offer
from tapete.engine.waits import Decision, Interval
from tapete.services.tables.change import Change
from tapete.services.tables.round_clock import wind_round_clock
from tapete.services.tables.table import Countdown, Seat

PACING_SECONDS = 1.0  # A page shows each house bot's move for about this long before the player can act.


def renew_turns(change: Change) -> None:
    """A turn, and its countdown, last while its decision stands, whatever else happens at the table."""
    before, table = change.before, change.table
    for seat in table.progress.seats:
        offers = () if seat.kind == "house" else table.legal_actions(seat)
        if not offers:
            seat.turn = None
            _stop_clock(seat, change.now)
            continue
        earlier = before.seat_at(seat.seat) if seat.turn and seat.seat not in change.acted else None
        if earlier is None or before.legal_actions(earlier) != offers:
            lap, letter = divmod(seat.seat, len(ascii_lowercase))
            seat.turn = f"{table.version}{ascii_lowercase[letter]}{lap or ''}"
            if not (earlier and _same_question(change, before.legal_actions(earlier), offers)):
                _stop_clock(seat, change.now)


def _same_question(change: Change, was: Sequence[Offer], now: Sequence[Offer]) -> bool:
    """Only the amounts differ, as after a top-up, which must not buy more time."""
    same_round = change.before.progress.round == change.progress.round
    return same_round and [each["type"] for each in was] == [each["type"] for each in now]


def _stop_clock(seat: Seat, now: float) -> None:
    """What is left of the time that the seat drew goes back to its bank."""
    if seat.bank_drawn:
        unused = min(seat.bank_drawn, max(seat.countdown.ends_at - now, 0.0)) if seat.countdown else 0.0
        seat.bank_spent, seat.bank_drawn = max(seat.bank_spent - unused, 0.0), 0.0
    seat.countdown = None


def wind_clocks(change: Change) -> None:
    table, progress, turn_seconds = change.table, change.progress, change.table.turn_seconds
    wait = change.rules.waits_for(table.state) if table.status == "playing" and not progress.paused else None
    pacing = PACING_SECONDS * change.house_moves
    deciding = wait.seats if isinstance(wait, Decision) else ()
    if change.rules.plan.race:
        deciding = ()
        wind_round_clock(change)
    for seat in progress.seats:
        if turn_seconds and seat.seat in deciding:
            seat.countdown = _running(seat.countdown, turn_seconds + pacing, change.now)
        elif seat.countdown:
            _stop_clock(seat, change.now)
    if isinstance(wait, Interval) and wait.seconds is not None:
        chosen = change.rules.plan.deal_seconds
        rest = wait.seconds + pacing if chosen is None else chosen
        progress.next_deal = _running(progress.next_deal, rest, change.now)
    else:
        progress.next_deal = None
    table.due_at = table.next_due(change.now)


def _running(countdown: Countdown | None, seconds: float, now: float) -> Countdown:
    return countdown.delayed(0, now) if countdown else Countdown(now + seconds, seconds)
