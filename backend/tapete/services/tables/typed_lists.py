"""Lists that players type into a setting. Each is stored once, as the entries that were understood.

The stored settings hold the list's id in its place. The typed text is kept only to be echoed to its maker.
"""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

import orjson
from sqlalchemy import ColumnElement, Connection, delete, exists, select
from sqlmodel import SQLModel, col

from tapete.engine.game import Game, GameSettings
from tapete.engine.shapes import UnreadableShape
from tapete.engine.stored import shapes_of
from tapete.services.common.workers import Workers
from tapete.services.tables.shared_cache import SharedCache
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.errors import Conflict
from tapete.store.models import TypedListRow

CACHED_BYTES = 5_000_000  # As stored. In memory they take about four times that.
QUICK_CHARACTERS = 2000  # A class's list takes about a millisecond, and need not wait for a worker process.
DROPPED_AT_ONCE = 10


@dataclass(frozen=True, eq=False)
class TypedList:
    id: str
    entries: Any  # Of the game's `list_type`.
    text: str
    echo: bytes  # The text as JSON, so that a reply only copies it.
    stored_entries: str

    def keep(self, connection: Connection) -> None:
        """Call it in the transaction that adds a row which refers to the list."""
        row = {"id": self.id, "entries": self.stored_entries, "typed": self.echo.decode()}
        statements.ADD_LIST.run(connection, row)


class TypedLists:
    def __init__(self, database: Database, workers: Workers) -> None:
        self._database = database
        self._workers = workers
        self.cache: SharedCache[TypedList] = SharedCache(
            CACHED_BYTES, lambda typed: 1000 + len(typed.echo) + len(typed.stored_entries)
        )

    async def understand(self, game: Game[Any], settings: GameSettings, text: str) -> TypedList:
        """Read the list that is typed in these settings. Nothing is stored until it is kept."""
        if len(text) <= QUICK_CHARACTERS:
            entries = game.read_list(settings)
        else:
            entries = await self._workers.run(game.read_list, settings)
        echo, stored = orjson.dumps(text), shapes_of(game).list.write(entries)
        id = blake2b(b"\n".join((game.id.encode(), echo, stored.encode())), digest_size=16).hexdigest()
        return self.cache.keep(id, TypedList(id, entries, text, echo, stored))

    async def load(self, game: Game[Any], id: str) -> TypedList:
        known = self.cache.get(id)
        if known is None:
            stored, typed = _only(await self._database.peek(statements.LIST, id=id), game)
            entries = shapes_of(game).list.read(stored)
            known = TypedList(id, entries, orjson.loads(typed), typed.encode(), stored)
        return self.cache.keep(id, known)

    async def drop_unused(self) -> None:
        unused = select(col(TypedListRow.id)).where(*_unused())
        ids = await self._database.read(lambda connection: list(connection.scalars(unused)))
        for start in range(0, len(ids), DROPPED_AT_ONCE):
            await self._drop(ids[start : start + DROPPED_AT_ONCE])

    async def _drop(self, ids: list[str]) -> None:
        rows = delete(TypedListRow).where(col(TypedListRow.id).in_(ids), *_unused())
        with suppress(Conflict):  # One has just come into use again. The others go next time.
            await self._database.write(lambda connection: connection.execute(rows).rowcount)


def typed_text(connection: Connection, game: Game[Any], id: str) -> str:
    text: str = orjson.loads(_only(statements.LIST.rows(connection, {"id": id}), game)[1])
    return text


def _only(rows: list[tuple[Any, ...]], game: Game[Any]) -> tuple[Any, ...]:
    if not rows:
        raise UnreadableShape(f"unreadable {game.id} settings: {game.list_setting} names no stored list")
    return rows[0]


def _unused() -> list[ColumnElement[bool]]:
    """Whatever table has a foreign key to the lists keeps them."""
    return [
        ~exists().where(key.parent == key.column)
        for table in SQLModel.metadata.sorted_tables
        for key in table.foreign_keys
        if key.column.table.name == TypedListRow.__tablename__
    ]
