"""Deleting many rows, a few in each write."""

from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Connection, delete, select

from tapete.services.common.pacing import Pacer
from tapete.services.common.retrying import retrying
from tapete.store.database import Database
from tapete.store.rows import Condition

T = TypeVar("T")

BATCH = 200
BATCHES_A_CHECKPOINT = 4


def delete_some(connection: Connection, order: Any, *where: Condition, most: int | None = None) -> bool:
    """Deletes the first rows by the column `order`, from its table. Returns whether more may be left."""
    last = connection.scalar(select(order).where(*where).order_by(order).offset((most or BATCH) - 1).limit(1))
    connection.execute(delete(order.class_).where(*where, *(() if last is None else (order <= last,))))
    return last is not None


class Batches:
    def __init__(self, database: Database, pacer: Pacer) -> None:
        self._database = database
        self._pacer = pacer
        self._written = 0

    async def write(self, work: Callable[[Connection], T]) -> T:
        async with self._pacer.turn():
            value = await retrying(lambda: self._database.write(work))
        self._written += 1
        if self._database.is_sqlite and self._written % BATCHES_A_CHECKPOINT == 0:
            # Or the writer would copy all these pages out of the log in one go, while the moves wait.
            await self._database.read(lambda c: c.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all())
        return value

    async def repeat(self, work: Callable[[Connection], bool]) -> None:
        """For as long as `work` says that there is more."""
        while await self.write(work):
            pass

    async def delete(self, order: Any, *where: Condition, most: int | None = None) -> None:
        await self.repeat(lambda connection: delete_some(connection, order, *where, most=most))
