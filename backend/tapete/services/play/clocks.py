"""Fires deadlines. Every worker sweeps, and the version check lets only one of them act."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import ColumnElement, and_, or_, select, update
from sqlmodel import col

from tapete.engine.waits import Decision
from tapete.services.common.refusals import NotFound
from tapete.services.common.times import HOUR, Clock
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.change import Change
from tapete.services.tables.repository import Edit, Tables, Unchanged
from tapete.services.tables.table import FINISH_IDLE_TABLE_AFTER, SETTLE_IDLE_ROUND_AFTER, Countdown
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.errors import StoreUnavailable
from tapete.store.models import GameSession

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.2
JUMP_SECONDS = 1  # Sweeps further apart than this, either way, mean that time was lost or set back.
EXTRA_SECONDS = 10  # After an outage, on top of a whole turn.
RETRY_FAILED_SECONDS = 30
AT_ONCE = 16  # Tables changed together. They share a commit, but moves wait for them and all their screens.


class Clocks:
    def __init__(
        self, database: Database, tables: Tables, clock: Clock, real_clock: Clock = time.time
    ) -> None:
        self._database = database
        self._tables = tables
        self._clock = clock
        self._real_clock = real_clock
        self._swept_at: tuple[float, float] | None = None  # By each of the two clocks.
        self._sweeping = asyncio.Lock()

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
        async with self._sweeping:
            now = await self._make_up_for_jump()
            due = await self._database.peek(statements.DUE_SESSIONS, now=now)
            await self._change_each([id for (id,) in due], partial(_fire, now))

    async def grant_extra_time(self) -> None:
        async with self._sweeping:
            # The clock may have been set back while the server was down, so that nothing looks due.
            shared = and_(col(GameSession.due_at).is_not(None), col(GameSession.invite_code).is_not(None))
            await self._change_where(or_(col(GameSession.due_at) < self._clock() + HOUR, shared), _extend)
            self._swept_at = self._clock(), self._real_clock()

    async def _make_up_for_jump(self) -> float:
        """Gives the time up to which deadlines may fire: the process can be suspended again at any point."""
        now, real_now = self._clock(), self._real_clock()
        then, real_then = self._swept_at or (now, real_now)
        lost = min(now - then, real_now - real_then)
        if lost > JUMP_SECONDS or then - now > JUMP_SECONDS:
            running = col(GameSession.due_at) < then + HOUR
            await self._change_where(running, partial(_delay, max(lost, 0)))
            self._swept_at = self._clock(), self._real_clock()
        else:
            self._swept_at = now, real_now
        return now

    async def _change_where(self, condition: ColumnElement[bool], edit: Edit) -> None:
        query = select(col(GameSession.id)).where(condition)
        await self._change_each(await self._database.read(lambda c: list(c.scalars(query))), edit)

    async def _change_each(self, ids: list[str], edit: Edit) -> None:
        for start in range(0, len(ids), AT_ONCE):
            changes = [self._change(id, edit) for id in ids[start : start + AT_ONCE]]
            for outage in await asyncio.gather(*changes, return_exceptions=True):
                if outage:
                    raise outage

    async def _change(self, id: str, edit: Edit) -> None:
        try:
            with suppress(NotFound):
                await self._tables.change(id, edit)
        except StoreUnavailable:
            raise
        except BrokenTable:  # Already logged.
            await self._postpone(id, HOUR)
        except Exception:
            log.exception("The clock of game session %s failed; it will be tried again", id)
            await self._postpone(id, RETRY_FAILED_SECONDS)

    async def _postpone(self, id: str, seconds: float) -> None:
        """Send a failing table to the back of the queue, so that it cannot hold up the others."""
        # The new version tells every cache that the row has changed.
        later = update(GameSession).where(col(GameSession.id) == id)
        later = later.values(due_at=self._clock() + seconds, version=col(GameSession.version) + 1)
        await self._database.write(lambda connection: connection.execute(later).rowcount)


def _fire(due_by: float, change: Change) -> None:
    table, progress = change.table, change.progress
    if table.due_at is None or table.due_at > due_by:
        raise Unchanged
    if progress.deadline is None:
        _wake_idle(change)
    elif progress.next_deal and progress.next_deal.ends_at <= due_by:
        progress.next_deal = None
        change.deal()
    elif progress.round_clock and progress.round_clock.ends_at <= due_by:
        change.stop_round(by_host=False)
    for seat in progress.seats:
        if seat.countdown and seat.countdown.ends_at <= due_by:
            wait = change.rules.waits_for(change.state)
            if isinstance(wait, Decision) and seat.seat in wait.seats:
                change.time_out(seat.seat)


def _wake_idle(change: Change) -> None:
    if change.table.challenge_id:  # It was made due before tries waited for good.
        return
    if change.progress.scoresheet:  # Its league is paused, which must cost nobody a round.
        return
    idle = change.now - change.table.idle_since()
    change.progress.ending |= idle >= FINISH_IDLE_TABLE_AFTER
    if idle >= SETTLE_IDLE_ROUND_AFTER:
        change.settle(absent=[seat.seat for seat in change.table.players])


def _delay(seconds: float, change: Change) -> None:
    _reset(change, lambda countdown: countdown.delayed(seconds, change.now))


def _extend(change: Change) -> None:
    seconds = EXTRA_SECONDS + (0 if change.progress.next_deal else change.table.turn_seconds or 0)
    fresh = Countdown(change.now + seconds, seconds)
    _reset(change, lambda old: max(old.delayed(0, change.now), fresh, key=lambda each: each.ends_at))


def _reset(change: Change, reset: Callable[[Countdown], Countdown]) -> None:
    progress = change.progress
    progress.next_deal = progress.next_deal and reset(progress.next_deal)
    progress.round_clock = progress.round_clock and reset(progress.round_clock)
    for seat in progress.seats:
        seat.countdown = seat.countdown and reset(seat.countdown)
    if progress == change.before.progress:
        raise Unchanged
