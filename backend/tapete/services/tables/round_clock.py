"""A race's one clock. It runs through the round, whoever moves, and a pause only holds it."""

from tapete.engine.waits import Decision
from tapete.services.tables.change import Change
from tapete.services.tables.table import Countdown


def wind_round_clock(change: Change) -> None:
    table, progress, now = change.table, change.progress, change.now
    clock, left = progress.round_clock, progress.round_seconds_left
    progress.round_clock = progress.round_seconds_left = None
    if table.status != "playing" or not isinstance(change.rules.waits_for(table.state), Decision):
        return
    if progress.round != change.before.progress.round:
        clock, left = None, table.turn_seconds
    if clock:
        clock = clock.delayed(0, now)
        left = max(clock.ends_at - now, 0.0)
    if left is None:
        return
    if progress.paused:
        progress.round_seconds_left = float(left)
    else:
        progress.round_clock = clock or Countdown(now + left, float(left))
