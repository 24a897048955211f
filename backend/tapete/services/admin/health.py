"""How the room is doing, for its operators."""

import time
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import version
from typing import Literal

from sqlalchemy import Connection
from sqlmodel import col

from tapete.services.admin.moderation.reports import IS_OPEN
from tapete.services.common.times import DAY, Clock, moment
from tapete.services.play.lobby import UNFINISHED
from tapete.services.tables.live import Live
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.models import CompetitionRow, GameSession, Player, ReportRow
from tapete.store.rows import count

LATE_SECONDS = 5

_VERSION = version("tapete")
_SIZE = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()",
    "postgresql": "SELECT pg_database_size(current_database())",
}


@dataclass(frozen=True)
class RoomHealth:
    """`started_at` and `live_connections` are those of the worker that answers; the rest is the whole room's.

    `late_clocks` counts the deadlines that are seconds overdue. It is 0 in a room that keeps up.
    """

    version: str
    started_at: datetime
    live_connections: int
    database: Literal["sqlite", "postgresql"]
    database_bytes: int
    database_milliseconds: float
    late_clocks: int
    players: int
    seen_in_a_day: int
    new_in_a_day: int
    banned: int
    shared_tables: int
    listed_tables: int
    competitions: int
    open_reports: int


class HealthCheck:
    def __init__(self, database: Database, live: Live, clock: Clock) -> None:
        self._database = database
        self._live = live
        self._clock = clock
        self._started_at = clock()

    async def health(self) -> RoomHealth:
        asked_at = time.perf_counter()
        await self._database.peek(statements.SESSION_VERSION, id="")
        took, now = time.perf_counter() - asked_at, self._clock()
        kind: Literal["sqlite", "postgresql"] = "sqlite" if self._database.is_sqlite else "postgresql"
        living, due_at = col(Player.deleted_at).is_(None), col(GameSession.due_at)
        seen = (living, col(Player.seen_at) > now - DAY)
        unfinished = col(CompetitionRow.status).in_(UNFINISHED)

        def read(connection: Connection) -> RoomHealth:
            return RoomHealth(
                version=_VERSION,
                started_at=moment(self._started_at),
                live_connections=self._live.followers,
                database=kind,
                database_bytes=connection.exec_driver_sql(_SIZE[kind]).scalar_one(),
                database_milliseconds=round(took * 1000, 2),
                late_clocks=count(connection, GameSession, due_at < now - LATE_SECONDS),
                players=count(connection, Player, living),
                seen_in_a_day=count(connection, Player, *seen),
                new_in_a_day=count(connection, Player, *seen, col(Player.created_at) > now - DAY),
                banned=count(connection, Player, living, col(Player.banned_at) > 0),
                shared_tables=count(connection, GameSession, due_at > 0, col(GameSession.invite_code) != ""),
                listed_tables=count(connection, GameSession, col(GameSession.listed).is_(True)),
                competitions=count(connection, CompetitionRow, unfinished),
                open_reports=count(connection, ReportRow, IS_OPEN),
            )

        return await self._database.read(read)
