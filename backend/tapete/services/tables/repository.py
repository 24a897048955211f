"""The one door to the tables. People, programs, house bots and clocks all change them through here."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from tapete.engine.refusals import Malformed, Refusal
from tapete.services.common.locks import Locks
from tapete.services.common.refusals import NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.times import Clock, day_of
from tapete.services.tables.broken import report_broken
from tapete.services.tables.change import Change
from tapete.services.tables.journal import Role
from tapete.services.tables.live import Live
from tapete.services.tables.memories import Memories, Recollection
from tapete.services.tables.refereeing import referee
from tapete.services.tables.rulebook import Rulebook
from tapete.services.tables.stored import table_from_row
from tapete.services.tables.table import Table
from tapete.services.tables.turns import renew_turns, wind_clocks
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.errors import Conflict

CACHED_TABLES = 2048

Edit = Callable[[Change], object]
LookUp = Callable[[Table, Role | None], Awaitable[None]]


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
        self._cache: OrderedDict[str, Table] = OrderedDict()  # Oldest first.
        rulebook.held_in(self._cache, lambda table: table.setup)
        self._locks = Locks()
        self.watchers: list[Callable[[Table], None]] = []  # Told of each change that this process makes.
        self.after_finish: list[Callable[[Table], Awaitable[None]]] = []  # Each must be safe to repeat.

    def remembered(self, id: str) -> Table | None:
        """The table as this process last saw it, which may be out of date."""
        return self._cache.get(id)

    async def read(self, id: str) -> Table:
        """The table as it is stored now, or `BrokenTable`. The cache only saves parsing it."""
        cached = self._cache.get(id)
        if cached and await self._database.peek(statements.SESSION_VERSION, id=id) == [(cached.version,)]:
            return self._remember(cached) if self._cache.get(id) is cached else cached
        rows = await self._database.peek(statements.SESSION, id=id)
        if not rows:
            raise no_such_session()
        table = await self.from_row(dict(zip(statements.SESSION_COLUMNS, rows[0], strict=True)))
        self._remember(table)
        return table

    async def from_row(self, row: Mapping[str, Any]) -> Table:
        try:
            challenge = row["challenge_id"] is not None
            setup = await self._rulebook.setup(
                row["game"], row["settings"], day_of(row["created_at"]), challenge, row["competition_format"]
            )
            table = table_from_row(row, setup)
            table.rules.view(table.state, None)  # A state of the right shape may still make no sense.
        except (ValueError, LookupError, TypeError, AssertionError, Malformed) as error:
            self._cache.pop(row["id"], None)
            raise report_broken(row["id"], error) from None
        return table

    async def role(self, id: str, player_id: str) -> Role | None:
        rows = await self._database.peek(statements.ROLE, session_id=id, player_id=player_id)
        return rows[0][0] if rows else None

    async def open(self, blank: Table, player_id: str, edit: Edit) -> Table:
        """Store a new table, which `player_id` opens. Raises `Conflict` if it clashes with another."""
        async with self._locks(f"{player_id}/{blank.memory_name}"):
            return await self._commit(blank, edit, [player_id])

    async def change(
        self, id: str, edit: Edit, by: str | None = None, look_up: LookUp | None = None
    ) -> Table:
        """Apply `edit`, play on, and return once it is all on disk. `edit` may be called more than once.

        Whatever allows the change must be checked within `edit`, since the table can change until then.
        For that, `Change.role` is that of the player `by`: a role changes only with the table's version.
        `look_up` runs before each try, to read anything else of that kind for the edit.

        The table that comes back has the events of the change, or none if the edit raised `Unchanged`.
        """
        known = self._cache.get(id) or await self.read(id)
        # Solo tables that share a memory queue together, which spares them from racing for it.
        name = None if known.rules.plan.shared else known.memory_name

        async def attempt() -> Table:
            # The write checks the version, so only an answer that comes without one needs a look first.
            table = self._cache.get(id) or await self.read(id)
            try:
                role = await self.role(id, by) if by else None
                if look_up:
                    await look_up(table, role)
                return await self._commit(table, edit, _remembered_players(table), role)
            except (Conflict, Refusal, Unchanged) as outcome:
                if (await self.read(id)).version != table.version:
                    raise Conflict from None
                if isinstance(outcome, Unchanged):
                    return table.without_events()
                raise

        async with self._locks(f"{known.progress.host_id}/{name}" if name else id):
            table = await retrying(attempt)
        if table.status == "finished" and table.told:
            for follow_up in self.after_finish:
                await follow_up(table)
        return table

    def _remember(self, table: Table) -> Table:
        """Not an `LRUCache`, whose every look-up is four calls in Python: a move makes three."""
        self._cache[table.id] = table
        self._cache.move_to_end(table.id)
        if len(self._cache) > CACHED_TABLES:
            self._cache.popitem(last=False)
        return table

    async def _commit(self, before: Table, edit: Edit, players: list[str], role: Role | None = None) -> Table:
        name = before.memory_name
        solo = bool(name) and not before.rules.plan.shared
        recalled: dict[str, Recollection] = {}
        memories: dict[str, bytes | None] = {}
        if name:
            for id in sorted(players):  # One order of writing everywhere rules out a deadlock.
                kept = self._memories.take_kept(id, name)
                recalled[id] = kept if kept and solo else await self._memories.recall(id, name)
                memories[id] = recalled[id].data
        change = Change(before, self._clock(), self._random, self._server_key, memories, role)
        edit(change)
        if name and _company(change.table) > _company(before):
            seated = _remembered_players(change.table)
            if set(seated) - set(players):  # A newcomer has brought a memory.
                return await self._commit(before, edit, list({*players, *seated}), role)
        referee(change)
        change.settle()
        renew_turns(change)
        wind_clocks(change)
        table, journal = change.table, change.journal
        to_keep = _write_memories(change, recalled, solo) if recalled else ()
        write = journal.seal(before, notify=not self._database.is_sqlite)
        await self._database.write(write, brief=journal.mover is not None)
        for recollection in to_keep:
            self._memories.keep(recollection)
        table.told = journal.told
        self._remember(table)
        self._live.publish(table.id, table.version)
        for watcher in self.watchers:
            watcher(table)
        return table


def _write_memories(change: Change, recalled: Mapping[str, Recollection], solo: bool) -> list[Recollection]:
    """Adds their writes to the journal. Gives those to keep for the next move, as they will then be."""
    table, writes, after = change.table, change.journal.writes, []
    for id, before in recalled.items():
        if table.status == "finished" and table.setup.settings.seed is not None:
            writes.append(before.forget)
        elif (data := change.remembered.get(id)) is not None and data != before.data:
            writes.append(partial(before.replace, data=data))
            after.append(before.replaced(data))
        elif solo:
            writes.append(before.confirm)
            after.append(before)
    return after if solo else []


def _company(table: Table) -> int:
    return len(table.progress.seats) + len(table.progress.line)


def _remembered_players(table: Table) -> list[str]:
    if not table.rules.plan.memory:
        return []
    seated = [seat.player_id for seat in table.progress.seats if seat.player_id]
    return seated + [waiting.player_id for waiting in table.progress.line]
