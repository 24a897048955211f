"""At a league's table: charges each side for its time, and ends the match when one forfeits."""

from dataclasses import replace

from tapete.services.tables.change import Change
from tapete.services.tables.scoresheet import GivingUp, Side

MISSES_TO_FORFEIT = 2


def referee(change: Change) -> None:
    """After an edit and before it is played out, so that a forfeit is dealt no further round."""
    sheet = change.progress.scoresheet
    if sheet is None or change.before.status != "playing":
        return
    sides = [_charged(change, seat, side) for seat, side in enumerate(sheet.sides)]
    if not any(side.forfeit for side in sides):
        for seat, side in enumerate(sides):
            if cause := _forfeit(change, seat, sides, sheet.think_seconds):
                sides[seat], change.progress.ending = replace(side, forfeit=cause), True
    change.progress.scoresheet = replace(sheet, sides=tuple(sides))


def _charged(change: Change, number: int, side: Side) -> Side:
    """By the turn's countdown, which leaves out pauses and outages."""
    seat = change.before.seat_at(number)
    if number not in change.acted or seat is None or seat.countdown is None:
        return side
    seconds = side.seconds + max(0.0, seat.countdown.seconds - max(0.0, seat.countdown.ends_at - change.now))
    if change.journal.mover is None:  # The clock moved for them.
        return replace(side, seconds=seconds, misses=side.misses + 1)
    return replace(side, seconds=seconds, misses=0, moves=side.moves + 1)


def _forfeit(change: Change, seat: int, sides: list[Side], think_seconds: int) -> GivingUp | None:
    leagues = change.table.setup.game.leagues
    if change.seat(seat).leaving:
        return "left"
    if leagues and leagues.conceded_by(change.state) == seat:
        return "conceded"
    # Of two who are both away, the second to be asked must not win.
    if sides[seat].misses and any(side.misses >= MISSES_TO_FORFEIT for side in sides):
        return "timed_out"
    return "too_slow" if sides[seat].seconds > think_seconds else None
