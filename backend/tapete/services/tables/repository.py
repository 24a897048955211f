"""The one door to the tables. People, programs, house bots and clocks all change them through here."""

from collections.abc import Callable
from random import Random

from cachetools import LRUCache

from tapete.engine.refusals import Refusal
from tapete.engine.rules import Luck
from tapete.services.common.locks import Locks
from tapete.services.common.refusals import NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.times import Clock, day_of
from tapete.services.tables.change import Change
from tapete.services.tables.live import Live
from tapete.services.tables.memories import Memories
from tapete.services.tables.rulebook import Rulebook
from tapete.services.tables.stored import table_from_row
from tapete.services.tables.table import Table
from tapete.services.tables.turns import renew_turns, wind_clock
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.errors import Conflict

CACHED_TABLES = 2048

Edit = Callable[[Change], object]


class Unchanged(Exception):
    """Raised by an edit that finds nothing to do."""


def no_such_session() -> NotFound:
    return NotFound("There is no such game session, or it is private.", "unknown_session")


class Tables:
    def __init__(
        self,
        database: Database,
        rulebook: Rulebook,
        memories: Memories,
        live: Live,
        clock: Clock,
        random: Random,
        server_key: bytes,
    ) -> None:
        self._database = database
        self._rulebook = rulebook
        self._memories = memories
        self._live = live
        self._clock = clock
        self._random = random
        self._server_key = server_key
        self._cache: LRUCache[str, Table] = LRUCache(CACHED_TABLES)
        rulebook.held_in(self._cache, lambda table: table.setup)
        self._locks = Locks()

    def remembered(self, id: str) -> Table | None:
        """The table as this process last saw it, which may be out of date."""
        return self._cache.get(id)

    async def read(self, id: str) -> Table:
        """The table as it is stored now. The cache only saves parsing it."""
        cached = self._cache.get(id)
        if cached and await self._database.peek(statements.SESSION_VERSION, id=id) == [(cached.version,)]:
            return cached
        rows = await self._database.peek(statements.SESSION, id=id)
        if not rows:
            raise no_such_session()
        row = dict(zip(statements.SESSION_COLUMNS, rows[0], strict=True))
        challenge = row["challenge_id"] is not None
        setup = await self._rulebook.setup(row["game"], row["settings"], day_of(row["created_at"]), challenge)
        table = self._cache[id] = table_from_row(row, setup)
        return table

    async def open(self, blank: Table, player_id: str, edit: Edit) -> Table:
        """Store a new table, which `player_id` opens. Raises `Conflict` if it clashes with another."""
        async with self._locks(f"{player_id}/{blank.memory_name}"):
            return await self._commit(blank, player_id, edit)

    async def change(self, id: str, edit: Edit) -> Table:
        """Apply `edit`, play on, and return once it is all on disk. `edit` is called again after a lost race.

        The table that comes back has the events of the change, or none if the edit raised `Unchanged`.
        """
        known = self._cache.get(id) or await self.read(id)
        # Solo tables that share a memory queue together, which spares them from racing for it.
        player_id = known.progress.seats[0].player_id if known.memory_name else None

        async def attempt() -> Table:
            # The write checks the version, so only an answer that comes without one needs a look first.
            table = self._cache.get(id) or await self.read(id)
            try:
                return await self._commit(table, player_id, edit)
            except (Conflict, Refusal, Unchanged) as outcome:
                if (await self.read(id)).version != table.version:
                    raise Conflict from None
                if isinstance(outcome, Unchanged):
                    return table.without_events()
                raise

        async with self._locks(f"{player_id}/{known.memory_name}" if player_id else id):
            return await retrying(attempt)

    async def _commit(self, before: Table, player_id: str | None, edit: Edit) -> Table:
        name = before.memory_name
        recalled = await self._memories.recall(player_id, name) if player_id and name else None
        change = Change(
            before, self._clock(), Luck(self._random, recalled.data if recalled else None, self._server_key)
        )
        edit(change)
        change.play_on()
        renew_turns(change)
        wind_clock(change)
        memory = change.luck.memory
        if recalled and change.table.status == "finished" and before.setup.settings.seed is not None:
            change.journal.writes.append(recalled.forget)
        elif recalled and memory is not None and memory != recalled.data:
            change.journal.writes.append(lambda connection: recalled.replace(connection, memory))
        await self._database.write(change.journal.seal(before, notify=not self._database.is_sqlite))
        table = change.table
        table.told = change.journal.told
        self._cache[table.id] = table
        self._live.publish(table.id, table.version)
        return table
