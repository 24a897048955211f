"""Who may read a table, and what has happened there since they last did."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from cachetools import LRUCache

from tapete.services.accounts.memberships import Membership, Memberships
from tapete.services.common.refusals import NotFound
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.holders import MAX_VERSIONS_BEHIND
from tapete.services.tables.journal import Role
from tapete.services.tables.live import Follower, Live
from tapete.services.tables.readers import gather_changes, once_for_all
from tapete.services.tables.repository import Tables, no_such_session
from tapete.services.tables.stored import steps_from_text
from tapete.services.tables.table import Table, Told
from tapete.store import statements
from tapete.store.database import Database

RECHECK_SECONDS = 1  # At a club's finished table, which a removal from the club does not change.


def stored_events(version: int, step: dict[str, Any]) -> list[Told]:
    return [
        (version, None, event) if "type" in event else (version, event["seat"], event["event"])
        for event in step["events"]
    ]


def _nothing_told_yet(table: Table) -> LRUCache[int, Sequence[Told]]:
    """By the version after which they happened. Readers on one beat ask for the same few."""
    return LRUCache(4)


def require_visible(table: Table, role: Role | None) -> None:
    """At a club's table, for someone who is known to be a member."""
    if role == "removed":
        facts = {"removed": True, "race": table.rules.plan.race}
        raise NotFound("The host has removed you from this table.", "unknown_session", **facts)
    if role is None and not table.listed and not (table.club_id and not table.challenge_id):
        raise no_such_session()


def may_look_on(table: Table, membership: Membership | None) -> bool:
    """Whether a club's table is open to a member who was never at it."""
    if membership is None or table.challenge_id:
        return False
    return not membership.is_pupil or table.status != "finished"


class Access:
    def __init__(self, database: Database, tables: Tables, live: Live) -> None:
        self._database = database
        self._tables = tables
        self._live = live
        self._memberships = Memberships(database)
        self.may_watch: Callable[[str, str], Awaitable[bool]]  # Set by the room: a competition, and a player.

    async def read_for(self, session_id: str, player_id: str) -> Table:
        """The table, unchecked. That it is broken is told only to those who are or were at it."""
        try:
            return await self._tables.read(session_id)
        except BrokenTable:
            if await self._tables.role(session_id, player_id) in (None, "removed"):
                raise no_such_session() from None
            raise

    async def membership(self, table: Table, player_id: str) -> Membership | None:
        """None at a table that is no club's. A club's is unknown to all but its members."""
        membership = await self._memberships.find(table.club_id, player_id)
        if table.club_id and membership is None:
            raise no_such_session()
        return membership

    async def visible(self, session_id: str, player_id: str) -> Table:
        """The table, for those who are or were at it, and for anyone while it is listed."""
        return await self._if_visible(await self.read_for(session_id, player_id), player_id)

    async def _if_visible(self, table: Table, player_id: str) -> Table:
        if table.club_id:
            await self._require_open_to_member(table, player_id)
            return table
        seat = table.seat_of(player_id)
        # A table that finishes keeps its seats on show, even one whose holder the host had just removed.
        if seat is None or seat.leaving or table.status == "finished":
            role = await self._tables.role(table.id, player_id)
            if role or not (table.competition_id and await self.may_watch(table.competition_id, player_id)):
                require_visible(table, role)
        return table

    async def _require_open_to_member(self, table: Table, player_id: str) -> None:
        """No host can shut an organiser out."""
        membership = await self.membership(table, player_id)
        if membership and membership.organises and not table.challenge_id:
            return
        role = await self._tables.role(table.id, player_id)
        if role is None and not may_look_on(table, membership):
            raise no_such_session()
        if (
            role is None
            and table.competition_id
            and not await self.may_watch(table.competition_id, player_id)
        ):
            raise no_such_session()
        require_visible(table, role)

    async def told_since(self, table: Table, after: int) -> Sequence[Told]:
        if after >= table.version:
            return ()
        if after == table.version - 1 and table.told is not None:
            return table.told
        after = max(after, table.version - MAX_VERSIONS_BEHIND)
        known = once_for_all(_nothing_told_yet, table)
        if (told := known.get(after)) is None:
            told = known[after] = await self._read_told(table, after)
        return told

    async def _read_told(self, table: Table, after: int) -> Sequence[Told]:
        rows = await self._database.peek(
            statements.STEPS_BETWEEN, id=table.id, after=after, until=table.version
        )
        return [
            told
            for version, steps in rows
            for step in steps_from_text(steps, table.setup)
            for told in stored_events(version, step)
        ]

    async def newer(
        self, session_id: str, player_id: str, after: int, follower: Follower, seconds: float | None = None
    ) -> Table:
        """The table once its version is past `after`, or as it is when time runs out or the server stops."""
        loop = asyncio.get_running_loop()
        give_up_at = None if seconds is None else loop.time() + seconds
        while True:
            known = self._tables.remembered(session_id)
            if known and (known.version > after or follower.news.is_set()):
                await gather_changes(known)
            follower.news.clear()
            known = self._tables.remembered(session_id)
            if known and after < known.version == follower.announced:  # It has just been stored.
                table = await self._if_visible(known, player_id)
            else:
                table = await self.visible(session_id, player_id)
            follower.version = table.version
            left = None if give_up_at is None else give_up_at - loop.time()
            if table.version > after or self._live.closing or (left is not None and left <= 0):
                return table
            if table.club_id and table.status == "finished":
                left = min(left or RECHECK_SECONDS, RECHECK_SECONDS)
            await follower.wait(left)
