"""What the games remember about each player."""

from collections import OrderedDict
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

KEPT_MEMORIES, LARGEST_KEPT_BYTES = 512, 16 * 1024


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
        row = vars(self) | {"version": self.version + 1, "data": data, "old_version": self.version}
        if not self.version:
            statements.ADD_MEMORY.run(connection, row)
        elif not statements.ADVANCE_MEMORY.run(connection, row):
            raise Conflict

    def confirm(self, connection: Connection) -> None:
        rows = statements.MEMORY_VERSION.rows(connection, vars(self))
        if (rows[0][0] if rows else 0) != self.version:
            raise Conflict

    def replaced(self, data: bytes) -> "Recollection":
        return Recollection(self.player_id, self.name, self.shape, self.version + 1, data)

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
        self._kept: OrderedDict[tuple[str, str], Recollection] = OrderedDict()

    def keep(self, recollection: Recollection) -> None:
        """For the owner's next move at a solo table, which must `confirm` or `replace` it in its write."""
        if len(recollection.data or b"") <= LARGEST_KEPT_BYTES:
            self._kept[recollection.player_id, recollection.name] = recollection
            if len(self._kept) > KEPT_MEMORIES:
                self._kept.popitem(last=False)

    def take_kept(self, player_id: str, name: str) -> Recollection | None:
        """It is given once, so that a second try reads what is stored."""
        return self._kept.pop((player_id, name), None)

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
            self.take_kept(player_id, name)
            recalled = await self.recall(player_id, name)
            data = revision(recalled.data)
            await self._database.write(lambda connection: recalled.replace(connection, data))
            return data

        return await retrying(attempt)
