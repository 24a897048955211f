"""Work that outlasts a request. The server that was asked does it, and any server can tell how it goes."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete, select, update
from sqlmodel import col

from tapete.services.common.refusals import NotFound, Overloaded, RateLimited, Unauthenticated
from tapete.services.common.times import Clock
from tapete.store.database import Database
from tapete.store.errors import StoreUnavailable
from tapete.store.models import Job, Player
from tapete.store.rows import Condition, add, count, find

log = logging.getLogger(__name__)

MAX_JOBS_OF_A_PLAYER = 2  # Under way, on all servers together.
MAX_JOBS = 32  # Under way, on each server.
MAX_ANSWERS_OF_A_PLAYER = 8
MAX_ANSWERS = 200
ANSWER_SECONDS = 600
ABANDONED_SECONDS = 30  # Without a reader, or without a word from its server.
REPORT_SECONDS = 0.4


@dataclass(eq=False)
class Running:
    """What the work sees of its job."""

    id: str
    progress: float = 0  # From 0 to 1.


Work = Callable[[Running], Coroutine[Any, Any, str]]


class Jobs:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._tasks: dict[str, asyncio.Task[Exception | None]] = {}
        self._freed = asyncio.Event()
        self.holding: dict[str, int] = {}  # By job: its part of a worker's memory.

    async def start(self, kind: str, player_id: str, question: str, work: Work) -> str:
        """Gives the job's id, which is an earlier one's if the player has just asked the same.

        Only a reader who names the same `kind` finds it, since each kind has its own shape of answer.
        """
        if len(self._tasks) >= MAX_JOBS:
            raise Overloaded("The solver is busy. Try again in a moment.", retry_after=5)
        now = self._clock()
        job = Job(
            id=secrets.token_hex(12),
            player_id=player_id,
            question=f"{kind} {question}",
            progress=0,
            read_at=now,
            expires_at=now + ABANDONED_SECONDS,
        )
        id = await self._database.write(lambda connection: _admit(connection, job))
        if id == job.id:
            self._tasks[id] = asyncio.create_task(self._attend(Running(id), work))
            self._tasks[id].add_done_callback(lambda _: self._tasks.pop(id))
        return id

    async def read(self, kind: str, id: str, player_id: str, wait: float) -> Job:
        """Waits up to `wait` seconds for its answer."""
        loop = asyncio.get_running_loop()
        until = loop.time() + wait
        while True:
            task, now = self._tasks.get(id), self._clock()
            job = await self._find(*_theirs(kind, id, player_id), col(Job.expires_at) > now)
            if job.answer is None and now - job.read_at > ABANDONED_SECONDS / 6:
                await self._update(id, read_at=now)
            if job.answer is not None or (left := until - loop.time()) <= 0:
                return job
            if task is None:
                await asyncio.sleep(min(left, REPORT_SECONDS))
            elif (await asyncio.wait([task], timeout=min(left, REPORT_SECONDS)))[0] and (
                error := task.result()
            ):
                raise error

    async def drop(self, kind: str, id: str, player_id: str) -> None:
        """Its server stops the work at its next report."""
        await self._find(*_theirs(kind, id, player_id))
        await self._database.write(lambda c: c.execute(delete(Job).where(*_theirs(kind, id, player_id))))

    @asynccontextmanager
    async def memory(self, job: Running, size: int, most: int) -> AsyncIterator[None]:
        """Waits until the jobs that keep something in a worker leave room for this one."""
        while self.holding and sum(self.holding.values()) + size > most:
            self._freed.clear()
            await self._freed.wait()
        self.holding[job.id] = size
        try:
            yield
        finally:
            del self.holding[job.id]
            self._freed.set()

    async def run(self) -> None:
        """Sweeps out what has expired, and stops this server's jobs with it."""
        try:
            while True:
                await asyncio.sleep(ANSWER_SECONDS / 2)
                with suppress(StoreUnavailable):
                    await self._database.write(lambda connection: _sweep(connection, self._clock()))
        finally:
            for task in (tasks := list(self._tasks.values())):
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _attend(self, job: Running, work: Work) -> Exception | None:
        working = asyncio.create_task(work(job))
        failure = None
        try:
            wanted = True
            while wanted and not (await asyncio.wait([working], timeout=REPORT_SECONDS))[0]:
                now = self._clock()
                read = col(Job.read_at) > now - ABANDONED_SECONDS
                wanted = await self._update(
                    job.id, read, progress=job.progress, expires_at=now + ABANDONED_SECONDS
                )
            if wanted:
                until = self._clock() + ANSWER_SECONDS
                await self._update(job.id, answer=working.result(), progress=1, expires_at=until)
                return None
        except Exception as error:
            log.exception("A job failed")
            failure = error
        finally:
            working.cancel()
        with suppress(StoreUnavailable):  # It then expires.
            await self._update(job.id, expires_at=0)
        return failure

    async def _find(self, *where: Condition) -> Job:
        if job := await self._database.read(lambda connection: find(connection, Job, *where)):
            return job
        raise NotFound("That work was stopped, or its answer is no longer kept. Ask again.", "unknown_job")

    async def _update(self, id: str, *only_if: Condition, **values: object) -> bool:
        change = update(Job).where(col(Job.id) == id, *only_if).values(values)
        return await self._database.write(lambda connection: bool(connection.execute(change).rowcount))


def _theirs(kind: str, id: str, player_id: str) -> tuple[Condition, ...]:
    return col(Job.id) == id, col(Job.player_id) == player_id, col(Job.question).startswith(f"{kind} ")


def _admit(connection: Connection, job: Job) -> str:
    # Locking the player's row makes two servers count their jobs one after the other.
    player = select(col(Player.id)).where(col(Player.id) == job.player_id).with_for_update(key_share=True)
    if connection.scalar(player) is None:
        raise Unauthenticated("This player has been deleted.")
    theirs = (col(Job.player_id) == job.player_id, col(Job.expires_at) > job.read_at)
    if same := connection.scalar(select(col(Job.id)).where(*theirs, col(Job.question) == job.question)):
        return same
    if count(connection, Job, *theirs, col(Job.answer).is_(None)) >= MAX_JOBS_OF_A_PLAYER:
        raise RateLimited(
            f"You have {MAX_JOBS_OF_A_PLAYER} jobs under way. Wait for one, or delete it.",
            "too_many_jobs",
            limit=MAX_JOBS_OF_A_PLAYER,
            retry_after=2,
        )
    answered = select(col(Job.id)).where(col(Job.answer).is_not(None)).order_by(col(Job.expires_at).desc())
    for surplus in (
        answered.where(*theirs).offset(MAX_ANSWERS_OF_A_PLAYER - 1),
        answered.offset(MAX_ANSWERS - 1),
    ):
        connection.execute(delete(Job).where(col(Job.id).in_(surplus)))
    add(connection, job)
    return job.id


def _sweep(connection: Connection, now: float) -> None:
    connection.execute(delete(Job).where(col(Job.expires_at) <= now))
