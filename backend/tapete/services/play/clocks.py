"""Fires deadlines. Every worker sweeps, and the version check lets only one of them act."""

import asyncio
import logging
from contextlib import suppress

from sqlalchemy import select, update
from sqlmodel import col

from tapete.engine.waits import Decision
from tapete.services.common.refusals import NotFound
from tapete.services.common.times import HOUR, Clock
from tapete.services.tables.change import Change
from tapete.services.tables.repository import Edit, Tables, Unchanged
from tapete.services.tables.table import FINISH_IDLE_TABLE_AFTER, SETTLE_IDLE_ROUND_AFTER
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.errors import StoreUnavailable
from tapete.store.models import GameSession

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.2
EXTRA_SECONDS = 10  # After an outage, on top of a whole turn.
RETRY_FAILED_SECONDS = 30


class Clocks:
    def __init__(self, database: Database, tables: Tables, clock: Clock) -> None:
        self._database = database
        self._tables = tables
        self._clock = clock

    async def run(self) -> None:
        """Sweep until cancelled. Nobody is timed out for time in which they could not reach the table."""
        interrupted = True
        while True:
            try:
                if interrupted:
                    await self.grant_extra_time()
                    interrupted = False
                await self.sweep()
            except StoreUnavailable:
                interrupted = True
            except Exception:
                log.exception("A sweep of the clocks failed; they go on")
            await asyncio.sleep(SWEEP_SECONDS)

    async def sweep(self) -> None:
        due = await self._database.peek(statements.DUE_SESSIONS, now=self._clock())
        await self._change_each([id for (id,) in due], _fire)

    async def grant_extra_time(self) -> None:
        soon = select(col(GameSession.id)).where(col(GameSession.due_at) < self._clock() + HOUR)
        await self._change_each(
            await self._database.read(lambda connection: list(connection.scalars(soon))), _extend
        )

    async def _change_each(self, ids: list[str], edit: Edit) -> None:
        for start in range(0, len(ids), 64):
            changes = [self._change(id, edit) for id in ids[start : start + 64]]
            for outage in await asyncio.gather(*changes, return_exceptions=True):
                if outage:
                    raise outage

    async def _change(self, id: str, edit: Edit) -> None:
        try:
            with suppress(NotFound):
                await self._tables.change(id, edit)
        except StoreUnavailable:
            raise
        except Exception:
            log.exception("The clock of game session %s failed; it will be tried again", id)
            await self._postpone(id)

    async def _postpone(self, id: str) -> None:
        """Send a failing table to the back of the queue, so that it cannot hold up the others."""
        # The new version tells every cache that the row has changed.
        later = update(GameSession).where(col(GameSession.id) == id)
        later = later.values(
            due_at=self._clock() + RETRY_FAILED_SECONDS, version=col(GameSession.version) + 1
        )
        await self._database.write(lambda connection: connection.execute(later).rowcount)


def _fire(change: Change) -> None:
    table, progress, now = change.table, change.progress, change.now
    if table.due_at is None or table.due_at > now:
        raise Unchanged
    if progress.deadline is None:
        _wake_idle(change)
    elif progress.deadline <= now:
        progress.deadline = None
        _run_out(change)


def _run_out(change: Change) -> None:
    wait = change.rules.waits_for(change.table.state)
    if not isinstance(wait, Decision):
        change.deal()
        return
    for seat in wait.seats:
        still = change.rules.waits_for(change.table.state)
        if isinstance(still, Decision) and seat in still.seats:
            change.time_out(seat)


def _wake_idle(change: Change) -> None:
    idle = change.now - change.table.idle_since()
    change.progress.ending |= idle >= FINISH_IDLE_TABLE_AFTER
    if idle >= SETTLE_IDLE_ROUND_AFTER:
        change.play_on(absent=[seat.seat for seat in change.table.players])


def _extend(change: Change) -> None:
    deadline = change.progress.deadline
    if deadline is None:
        raise Unchanged
    deciding = isinstance(change.rules.waits_for(change.table.state), Decision)
    turn_seconds = (change.rules.plan.turn_seconds or 0) if deciding else 0
    change.progress.deadline = max(deadline, change.now + turn_seconds + EXTRA_SECONDS)
