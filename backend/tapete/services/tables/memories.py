"""What the games remember about each player."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete
from sqlmodel import col

from tapete.engine.frozen import quick_init
from tapete.engine.game import Game
from tapete.engine.shapes import upgraded_memory
from tapete.services.common.retrying import retrying
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.errors import Conflict
from tapete.store.models import Memory


@quick_init
@dataclass(frozen=True)
class Recollection:
    """A memory as it was read."""

    player_id: str
    name: str
    shape: int  # Today's version of its format, which `data` is in.
    version: int = 0
    data: bytes | None = None

    def replace(self, connection: Connection, data: bytes) -> None:
        row = vars(self) | {"version": self.version + 1, "data": data}
        if not self.version:
            statements.ADD_MEMORY.run(connection, row)
        elif not statements.ADVANCE_MEMORY.run(connection, row | {"old_version": self.version}):
            raise Conflict

    def forget(self, connection: Connection) -> None:
        connection.execute(
            delete(Memory).where(col(Memory.player_id) == self.player_id, col(Memory.name) == self.name)
        )


class Memories:
    def __init__(self, database: Database, games: Mapping[str, Game[Any]]) -> None:
        self._database = database
        self._upgrades = {
            name: way for game in games.values() for name, way in game.upgrades.memories.items()
        }

    async def recall(self, player_id: str, name: str) -> Recollection:
        rows = await self._database.peek(statements.MEMORY, player_id=player_id, name=name)
        upgrades = self._upgrades.get(name.partition("@")[0], ())  # After the @ is a seeded table's id.
        if not rows:
            return Recollection(player_id, name, 1 + len(upgrades))
        version, shape, data = rows[0]
        if shape != 1 + len(upgrades):
            data = upgraded_memory(data, shape, upgrades)
        return Recollection(player_id, name, 1 + len(upgrades), version, data)

    async def revise(self, player_id: str, name: str, revision: Callable[[bytes | None], bytes]) -> bytes:
        """Change a memory away from a table. `revision` may be called more than once."""

        async def attempt() -> bytes:
            recalled = await self.recall(player_id, name)
            data = revision(recalled.data)
            await self._database.write(lambda connection: recalled.replace(connection, data))
            return data

        return await retrying(attempt)
