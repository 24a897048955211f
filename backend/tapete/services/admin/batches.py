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


def delete_some(connection: Connection, order: Any, *where: Condition, most: int | None = None) -> bool:
    """Deletes the first rows by the column `order`, from its table. Returns whether more may be left."""
    last = connection.scalar(select(order).where(*where).order_by(order).offset((most or BATCH) - 1).limit(1))
    connection.execute(delete(order.class_).where(*where, *(() if last is None else (order <= last,))))
    return last is not None


class Batches:
    def __init__(self, database: Database, pacer: Pacer) -> None:
        self._database = database
        self._pacer = pacer

    async def write(self, work: Callable[[Connection], T]) -> T:
        async with self._pacer.turn():
            return await retrying(lambda: self._database.write(work))

    async def repeat(self, work: Callable[[Connection], bool]) -> None:
        """For as long as `work` says that there is more."""
        while await self.write(work):
            pass

    async def delete(self, order: Any, *where: Condition, most: int | None = None) -> None:
        await self.repeat(lambda connection: delete_some(connection, order, *where, most=most))
