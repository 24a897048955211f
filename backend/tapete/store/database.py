"""The three ways to reach the database from the event loop: peek, read and write."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, text

from tapete.store.connect import BUSY_SECONDS, driver, is_outage, make_engine, sqlite_file, watch_file
from tapete.store.errors import StoreUnavailable
from tapete.store.migrate import migrate
from tapete.store.peeker import Peeker
from tapete.store.prepared import Prepared
from tapete.store.writer import Writer

T = TypeVar("T")
READER_THREADS = 4
_DATA_VERSION = Prepared(lambda _: text("PRAGMA data_version"))


class Database:
    """Opening one migrates it."""

    def __init__(self, url: str) -> None:
        self.engine = make_engine(url)
        migrate(self.engine)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        file = sqlite_file(self.engine.url)
        self._require_in_place = watch_file(file) if file else lambda: None
        self.writer = Writer(self.engine, self._require_in_place)
        self._readers = ThreadPoolExecutor(READER_THREADS, thread_name_prefix="reader")
        self._peeker = Peeker(self.engine, self._require_in_place) if self.is_sqlite else None
        self._data_version: object = None

    async def peek(self, query: Prepared, **values: Any) -> list[tuple[Any, ...]]:
        """A look-up by index. SQLite answers in less time than a hop to a thread takes, and never waits."""
        if self._peeker is None:
            return await self._in_thread(lambda connection: query.rows(connection, values))
        return self._peeker.rows(query, values)

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run queries in a thread. They all see the database as it stood at one moment."""
        begin = "BEGIN" if self.is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

        def in_snapshot(connection: Connection) -> T:
            driver(connection).execute(begin)
            try:
                return work(connection)
            finally:
                if not connection.invalidated:
                    driver(connection).rollback()

        return await self._in_thread(in_snapshot)

    async def write(self, work: Callable[[Connection], T], brief: bool = False) -> T:
        """Run `work` in a transaction. If it raises, nothing is written. It may be run a second time.

        `brief` work touches a few rows by their keys, and so may run on the event loop.
        """
        value: T = await self.writer.submit(work, brief)
        return value

    def may_have_changed(self) -> bool:
        """False only if nothing has been written since the last call."""
        if self._peeker is None:
            return True
        mark = self._peeker.rows(_DATA_VERSION, {})
        changed, self._data_version = mark != self._data_version, mark
        return changed

    def close(self) -> None:
        self.writer.close()
        self._readers.shutdown(cancel_futures=True)
        if self._peeker is not None:
            self._peeker.close()
        self.engine.dispose()

    async def _in_thread(self, work: Callable[[Connection], T]) -> T:
        queued_at = time.monotonic()

        def attempt(retry: bool) -> T:
            if retry and time.monotonic() - queued_at > BUSY_SECONDS:
                raise StoreUnavailable(f"a read waited more than {BUSY_SECONDS} s for its turn")
            self._require_in_place()  # Or a new connection would make an empty file in its place.
            try:
                with self.engine.connect() as connection:
                    try:
                        return work(connection)
                    except Exception as error:
                        if is_outage(error):
                            connection.invalidate()
                        raise
            except Exception as error:
                if not is_outage(error):
                    raise
                if not retry:
                    raise StoreUnavailable(str(getattr(error, "orig", error))) from error
            self.engine.dispose()  # After a restart of the database, every pooled connection is stale.
            return attempt(retry=False)

        return await asyncio.get_running_loop().run_in_executor(self._readers, attempt, True)
