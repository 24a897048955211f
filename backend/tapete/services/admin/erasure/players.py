"""Deleting a player. What lets them in or names them goes at once, and their history a batch at a time.

Their row goes last. Until then it is marked as deleted, and tells any server that there is work left.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, delete, select, update
from sqlmodel import col

from tapete.services.admin.erasure.batches import Batches, delete_some
from tapete.services.admin.erasure.tries import IS_A_TRY, blank_tries
from tapete.services.common.pacing import Pacer
from tapete.services.common.retrying import retrying
from tapete.services.common.times import Clock
from tapete.services.tables.anonymising import anonymise
from tapete.services.tables.repository import Tables
from tapete.services.tables.typed_lists import TypedLists
from tapete.store.database import Database
from tapete.store.models import (
    Challenge,
    ChatLine,
    GameSession,
    Member,
    Memory,
    Player,
    Result,
    Round,
    SeatName,
    Share,
    Standing,
    Statistic,
    StepBatch,
    Token,
    Transfer,
)
from tapete.store.rows import Condition, count

log = logging.getLogger(__name__)

BATCHES_AT_ONCE = 25  # Before the reply. That is all there is of most players.
LOOK_SECONDS = 60  # For what another server has left undone.

_OF_A_SESSION: tuple[Any, ...] = (StepBatch.version, Round.number, Transfer.id)
_OF_A_PLAYER: tuple[Any, ...] = (Result.id, Statistic.period, Memory.name)


class Erasure:
    """Solo game sessions go whole. Shared ones, and tries at a challenge, keep a seat with no name."""

    def __init__(
        self, database: Database, tables: Tables, lists: TypedLists, pacer: Pacer, clock: Clock
    ) -> None:
        self._database = database
        self._tables = tables
        self._lists = lists
        self._batches = Batches(database, pacer)
        self._clock = clock
        self._work_left = asyncio.Event()
        self.forgetters: list[Callable[[str], Awaitable[None]]] = []  # For groups. Each is safe to repeat.

    async def erase(self, player_id: str, *only_if: Condition, at_once: bool = True) -> None:
        """Without `at_once` they are only shut out and unnamed here, and `run` does the rest."""
        now = self._clock()
        if await retrying(lambda: self._database.write(lambda c: _mark(c, player_id, now, only_if))):
            try:
                if at_once:
                    await self._remove(player_id, BATCHES_AT_ONCE)
            finally:
                self._work_left.set()

    async def run(self) -> None:
        while True:
            self._work_left.clear()
            try:
                await self.finish()
            except Exception:
                log.exception("Deleting players failed; it will be tried again")
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_SECONDS):
                    await self._work_left.wait()

    async def finish(self) -> None:
        marked = select(col(Player.id)).where(col(Player.deleted_at).is_not(None))
        for player_id in await self._database.read(lambda connection: list(connection.scalars(marked))):
            try:
                await self._remove(player_id)
            except Exception:
                log.exception("Deleting player %s failed; it will be tried again", player_id)

    async def _remove(self, player_id: str, most_batches: float = float("inf")) -> None:
        """First all that others can see, and then as much of the rest as is asked."""
        for forget in self.forgetters:
            await forget(player_id)
        await self._give_up_seats(player_id, col(Member.role) == "present")
        await self._batches.delete(Share.code, col(Share.player_id) == player_id)
        await self._batches.delete(ChatLine.posted_at, col(ChatLine.player_id) == player_id)
        await self._batches.delete(Challenge.id, col(Challenge.maker_id) == player_id, most=20)
        await self._give_up_seats(player_id)
        while most_batches > 0 and await self._batches.write(lambda c: _delete_history(c, player_id)):
            most_batches -= 1
        if most_batches > 0:
            await self._give_up_seats(player_id)  # One that they were taking as they were deleted.
            await self._batches.write(lambda connection: _delete_player(connection, player_id))
            await self._lists.drop_unused()

    async def _give_up_seats(self, player_id: str, *where: Condition) -> None:
        theirs = col(Member.player_id) == player_id
        shared = select(col(Member.session_id)).join_from(Member, GameSession)
        shared = shared.where(theirs, col(GameSession.invite_code).is_not(None) | IS_A_TRY, *where)
        for session_id in await self._database.read(lambda connection: list(connection.scalars(shared))):
            await anonymise(self._database, self._tables, session_id, player_id)
            here = (col(SeatName.player_id) == player_id, col(SeatName.session_id) == session_id)
            await self._batches.delete(SeatName.first_round, *here)
            await self._batches.delete(Member.id, theirs, col(Member.session_id) == session_id)


def _mark(connection: Connection, player_id: str, now: float, only_if: tuple[Condition, ...]) -> bool:
    """`hidden` keeps a round that ends meanwhile off the leaderboards."""
    blank = {"name": "", "reserved_name": None, "password_hash": None, "hidden": True, "deleted_at": now}
    blank |= {"barred_name": None, "admin": False}
    marking = update(Player).where(col(Player.id) == player_id, *only_if).values(blank)
    if not connection.execute(marking).rowcount:
        return False
    blank_tries(connection, player_id)
    connection.execute(delete(Token).where(col(Token.player_id) == player_id))
    connection.execute(delete(Standing).where(col(Standing.player_id) == player_id))
    return True


def _delete_history(connection: Connection, player_id: str) -> bool:
    """One batch. Returns whether more may be left."""
    solo = select(col(Member.session_id)).join_from(Member, GameSession)
    solo = solo.where(col(Member.player_id) == player_id, col(GameSession.invite_code).is_(None))
    if (session_id := connection.scalar(solo.limit(1))) is None:
        return any(delete_some(connection, by, by.class_.player_id == player_id) for by in _OF_A_PLAYER)
    if not any(delete_some(connection, by, by.class_.session_id == session_id) for by in _OF_A_SESSION):
        connection.execute(delete(GameSession).where(col(GameSession.id) == session_id))
    return True


def _delete_player(connection: Connection, player_id: str) -> None:
    if not count(connection, Member, col(Member.player_id) == player_id):
        connection.execute(delete(Player).where(col(Player.id) == player_id))
