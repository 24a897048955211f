"""Look-ups in SQLite, made on the event loop."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from sqlalchemy import Engine

from tapete.store.connect import driver, is_outage
from tapete.store.errors import StoreUnavailable
from tapete.store.prepared import Prepared, Values

LOOK_AT_FILE_SECONDS = 0.5


class Peeker:
    """The look-ups of one turn of the loop share a transaction, whose locks cost more than they do.

    None can miss a write that it knows of. The end of the transaction is queued before it begins, so a task
    that hears of a later commit is woken behind it.
    """

    def __init__(self, engine: Engine, require_in_place: Callable[[], None]) -> None:
        self._connection = engine.connect()
        self._driver = driver(self._connection)
        self._require_in_place = require_in_place
        self._look_at_file_at = 0.0
        self._ending: asyncio.Handle | None = None

    def rows(self, query: Prepared, values: Values) -> list[tuple[Any, ...]]:
        try:
            if self._ending is None:
                self._begin()
            return query.rows(self._connection, values)
        except Exception as error:
            if is_outage(error):
                raise StoreUnavailable(str(error)) from error
            raise

    def close(self) -> None:
        if self._ending:
            self._ending.cancel()
        self._end()
        self._connection.close()

    def _begin(self) -> None:
        if (now := time.monotonic()) >= self._look_at_file_at:
            self._require_in_place()
            self._look_at_file_at = now + LOOK_AT_FILE_SECONDS
        self._ending = asyncio.get_running_loop().call_soon(self._end)
        self._driver.execute("BEGIN")

    def _end(self) -> None:
        self._ending = None
        if self._driver.in_transaction:
            self._driver.execute("ROLLBACK")
