"""Counts open rounds as lost once they are no longer spared, and spares the one that a player returns to."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.engine.game import Game
from tapete.services.common.refusals import NotFound
from tapete.services.common.times import HOUR, Clock
from tapete.services.scoring.open_rounds import SPARED_SECONDS, loss_of, open_rounds_of, recount_open
from tapete.services.scoring.totals import RESULT
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.repository import Tables
from tapete.services.tables.table import Table
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.errors import StoreUnavailable
from tapete.store.models import GameSession

log = logging.getLogger(__name__)

SWEEP_SECONDS = 10  # Only so that little is left for whoever reads a board.
PLAYERS_AT_A_TIME = 8


@dataclass(frozen=True)
class Look:
    """A table as it was found. With no `loss`, it has no open round."""

    version: int | None = None
    moved_at: float = 0
    loss: str | None = None


def look_at(table: Table, player_id: str) -> Look:
    seat, loss = table.seat_of(player_id), None
    if seat and table.status == "playing" and table.rules.in_round(table.state, seat.seat):
        loss = RESULT.write(loss_of(table.setup.game.ranking, table.rules, table.state, seat.seat))
    return Look(table.version, table.progress.active_at, loss)


class ParkedRounds:
    def __init__(
        self, database: Database, tables: Tables, games: Mapping[str, Game[Any]], clock: Clock
    ) -> None:
        self._database = database
        self._tables = tables
        self._games = games
        self._clock = clock
        self._counting = asyncio.Lock()

    async def run(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            try:
                await self.count()
            except StoreUnavailable:
                continue
            except Exception:
                log.exception("Counting open rounds failed; it will be tried again")

    async def count(self) -> None:
        """After this the standings are right. It costs one look-up, and then only what has changed."""
        async with self._counting:
            now = self._clock()
            due: dict[str, list[str]] = defaultdict(list)
            for player_id, session_id, game in await self._database.peek(statements.DUE_OPEN_ROUNDS, now=now):
                if game in self._games:
                    due[player_id].append(session_id)
            players = list(due)
            for start in range(0, len(players), PLAYERS_AT_A_TIME):
                some = players[start : start + PLAYERS_AT_A_TIME]
                await asyncio.gather(*(self._count_for(id, due[id], now) for id in some))

    async def _count_for(self, player_id: str, session_ids: list[str], now: float) -> None:
        looks: dict[str, Look | None] = {}
        for id in session_ids:
            try:
                looks[id] = look_at(await self._tables.read(id), player_id)
            except NotFound:
                looks[id] = Look()
            except BrokenTable:
                looks[id] = None
            await asyncio.sleep(0)
        await self._database.write(lambda connection: self._write(connection, player_id, looks, now))

    def _write(
        self, connection: Connection, player_id: str, looks: Mapping[str, Look | None], now: float
    ) -> None:
        # Tables are locked before their player, as a move does it.
        tables = select(col(GameSession.id), col(GameSession.version)).where(col(GameSession.id).in_(looks))
        versions = {row.id: row.version for row in connection.execute(tables.with_for_update(read=True))}
        statements.LOCK_PLAYER.rows(connection, {"player_id": player_id})
        changed = []
        for opened in open_rounds_of(connection, player_id):
            if opened.session_id not in looks:
                continue
            look = looks[opened.session_id]
            if look is None:  # It stands as it is until the table is mended.
                statements.SET_OPEN_ROUND.run(connection, opened._replace(due_at=now + HOUR)._asdict())
            elif look.version != versions.get(opened.session_id):
                continue  # Moved in this very moment. It stays due.
            elif look.loss is None:
                statements.DROP_OPEN_ROUND.run(connection, opened._asdict())
                changed.append(opened)
            else:
                until = look.moved_at + SPARED_SECONDS
                loss, due_at = (None, until) if opened.latest and now < until else (look.loss, None)
                statements.SET_OPEN_ROUND.run(connection, opened._replace(loss=loss, due_at=due_at)._asdict())
                changed += [opened] if loss != opened.loss else []
        recount_open(connection, self._games, player_id, changed)
