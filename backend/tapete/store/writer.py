"""The writer. A job's future resolves only once its transaction is on disk."""

import asyncio
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Engine

from tapete.store.connect import BUSY_SECONDS, driver, fit_for_log, is_lost_race, is_outage
from tapete.store.errors import Conflict, StoreUnavailable

MAX_WAITING_JOBS = 2048
SQLITE_BATCH = 64
POSTGRES_THREADS = 4
ON_LOOP_FROM = 4  # Jobs. Fewer do not repay the two hops.
LOOP_PATIENCE_SECONDS = 0.1
_SQLITE_CACHE = "PRAGMA cache_size=-16384"  # In KB. The indexes that every round touches then stay in it.
# A server that freezes in mid-transaction must not hold a table, or another server's threads, for ever.
_POSTGRES_PATIENCE = (
    f"SET lock_timeout = '{BUSY_SECONDS}s'; SET idle_in_transaction_session_timeout = '{2 * BUSY_SECONDS}s'"
)


@dataclass
class _Job:
    work: Callable[[Connection], Any]
    future: asyncio.Future[Any]
    brief: bool
    value: Any = None
    error: Exception | None = None
    queued_at: float = field(default_factory=time.monotonic)


class Writer:
    """On SQLite one thread commits whatever has queued, together. A job that fails spares the others.

    PostgreSQL groups commits itself, and batches from several processes could deadlock. So there a few
    threads each run one job at a time.
    """

    def __init__(self, engine: Engine, require_in_place: Callable[[], None]) -> None:
        self._sqlite = sqlite = engine.dialect.name == "sqlite"
        self._engine = engine
        self._require_in_place = require_in_place
        self._begin = "BEGIN IMMEDIATE" if sqlite else "BEGIN"
        self._batch_size = SQLITE_BATCH if sqlite else 1
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._gathered: list[_Job] = []
        self._threads = [
            threading.Thread(target=self._serve, name="writer", daemon=True)
            for _ in range(1 if sqlite else POSTGRES_THREADS)
        ]
        for thread in self._threads:
            thread.start()

    @property
    def waiting(self) -> int:
        return self._jobs.qsize() + len(self._gathered)

    def submit(self, work: Callable[[Connection], Any], brief: bool = False) -> asyncio.Future[Any]:
        if self.waiting >= MAX_WAITING_JOBS:
            raise StoreUnavailable("too many writes are waiting")
        loop = asyncio.get_running_loop()
        job = _Job(work, loop.create_future(), brief)
        if not self._gathered:
            loop.call_soon(self._hand_over)
        self._gathered.append(job)
        return job.future

    def close(self) -> None:
        """Finish what is queued, then stop."""
        self._hand_over()
        self._jobs.put(None)
        for thread in self._threads:
            thread.join()

    def _hand_over(self) -> None:
        """Once in a turn of the loop. Sooner, and the two threads would trade the GIL at every statement."""
        jobs, self._gathered = self._gathered, []
        for job in jobs:
            self._jobs.put(job)

    def _serve(self) -> None:
        connection: Connection | None = None
        while batch := self._next_batch():
            try:
                if time.monotonic() - batch[-1].queued_at > BUSY_SECONDS:
                    raise StoreUnavailable(f"a write waited more than {BUSY_SECONDS} s for its turn")
                self._require_in_place()
                connection = self._begun(connection)
                self._commit(connection, batch)
            except StoreUnavailable as refusal:  # Nothing was begun.
                for job in batch:
                    job.error = StoreUnavailable(*refusal.args)
            except Exception as error:
                for job in batch:
                    job.error = _explained(error)
                _discard(connection)
                connection = None
            with suppress(RuntimeError):  # The loop has closed, and nobody is left to tell.
                batch[0].future.get_loop().call_soon_threadsafe(_resolve, batch)
        _discard(connection)

    def _next_batch(self) -> list[_Job]:
        batch: list[_Job] = []
        while (job := self._jobs.get()) is not None:
            batch.append(job)
            if len(batch) == self._batch_size or self._jobs.empty():
                return batch
        self._jobs.put(None)  # For this thread's next call, and for the others.
        return batch

    def _begun(self, connection: Connection | None) -> Connection:
        if connection is not None:
            try:
                driver(connection).execute(self._begin)
                return connection
            except Exception:
                if self._sqlite:
                    raise
                # PostgreSQL may have restarted since the last job, which leaves the whole pool stale.
                _discard(connection)
                self._engine.dispose()
        connection = self._engine.connect()
        try:
            driver(connection).execute(_SQLITE_CACHE if self._sqlite else _POSTGRES_PATIENCE)
            driver(connection).execute(self._begin)
        except Exception:
            _discard(connection)
            raise
        return connection

    def _commit(self, connection: Connection, batch: list[_Job]) -> None:
        """Jobs seldom fail, and a savepoint copies each page that its job touches. So first try without."""
        execute = driver(connection).execute
        if _run_batch(connection, batch):
            execute("COMMIT")
            return
        execute("ROLLBACK")
        if len(batch) == 1:
            return
        execute(self._begin)
        for job in batch:
            execute("SAVEPOINT job")
            if not _run(connection, job):
                execute("ROLLBACK TO job")
            execute("RELEASE job")
        execute("COMMIT")


def _run_batch(connection: Connection, batch: list[_Job]) -> bool:
    """Returns whether all succeeded. The statements of a crowd's brief jobs run on the event loop.

    Two busy threads trade the GIL at every statement, which costs more than the statement. What can wait for
    a lock or for the disk, `BEGIN` and `COMMIT`, stays in this thread.
    """
    outcome: Future[bool] = Future()

    def run() -> None:
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(all(_run(connection, job) for job in batch))
            except Exception as outage:
                outcome.set_exception(outage)

    if len(batch) >= ON_LOOP_FROM and all(job.brief for job in batch):
        with suppress(RuntimeError, TimeoutError):  # The loop has closed, or is waiting for this thread.
            batch[0].future.get_loop().call_soon_threadsafe(run)
            return outcome.result(LOOP_PATIENCE_SECONDS)
        if not outcome.cancel():
            return outcome.result()
    return all(_run(connection, job) for job in batch)


def _run(connection: Connection, job: _Job) -> bool:
    """Returns whether it succeeded."""
    try:
        job.value, job.error = job.work(connection), None
    except Exception as error:
        if is_outage(error):
            raise  # The database may have dropped the whole transaction.
        job.error = _explained(error)
    return job.error is None


def _explained(error: Exception) -> Exception:
    if is_outage(error):
        return StoreUnavailable(str(getattr(error, "orig", error)))
    return Conflict() if is_lost_race(error) else fit_for_log(error)


def _discard(connection: Connection | None) -> None:
    if connection is not None and not connection.closed:
        connection.invalidate()
        connection.close()


def _resolve(batch: list[_Job]) -> None:
    for job in batch:
        if job.future.cancelled():
            continue
        if job.error is None:
            job.future.set_result(job.value)
        else:
            job.future.set_exception(job.error)
