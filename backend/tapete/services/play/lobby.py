"""Finding tables: a player's own, and those that their hosts have listed."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

import orjson
from sqlalchemy import Select, select
from sqlmodel import col

from tapete.services.accounts.memberships import open_to
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.repository import Tables
from tapete.services.tables.table import SeatKind, Status, Table
from tapete.store.database import Database
from tapete.store.models import GameSession, Member, Player

StatusFilter = Literal["waiting", "playing", "finished", "open"]
UNFINISHED = ("waiting", "playing")  # Of a table or a competition.


def statuses_of(wanted: StatusFilter) -> tuple[str, ...]:
    return UNFINISHED if wanted == "open" else (wanted,)


@dataclass(frozen=True)
class SeatPreview:
    seat: int
    name: str
    kind: SeatKind


@dataclass(frozen=True)
class TablePreview:
    """What is shown of a table before joining it."""

    id: str
    game: str
    status: Status
    capacity: int
    host: int | None
    seats: list[SeatPreview]
    settings: dict[str, Any]
    title: str | None
    locked: bool
    club_id: str | None

    @classmethod
    def of(cls, table: Table, nameless: Container[str | None] = ()) -> "TablePreview":
        return cls(
            id=table.id,
            game=table.setup.game.id,
            status=table.status,
            capacity=table.rules.plan.seats,
            host=table.host_seat,
            seats=[
                SeatPreview(seat.seat, "" if seat.player_id in nameless else seat.name, seat.kind)
                for seat in table.progress.seats
            ],
            settings=orjson.loads(table.setup.public_settings) | table.progress.terms,
            title=table.progress.title,
            locked=table.progress.locked,
            club_id=table.club_id,
        )


class Lobby:
    def __init__(self, database: Database, tables: Tables) -> None:
        self._database = database
        self._tables = tables

    async def of_player(
        self,
        player_id: str,
        status: StatusFilter | None,
        game: str | None,
        window: Window,
        shared: bool | None = None,
    ) -> tuple[Page[Table], list[str]]:
        """Newest first. A table that the player has left is not among those that are waiting or playing.

        Beside the page come the ids of the tables that would be on it, but are broken.
        """
        query = select(col(Member.id), col(Member.session_id)).join_from(Member, GameSession)
        query = query.where(col(Member.player_id) == player_id).order_by(col(Member.id).desc())
        query = query.where(open_to(col(GameSession.club_id), player_id))
        unfinished = status in (*UNFINISHED, "open")
        query = query.where(col(Member.role) == "present" if unfinished else col(Member.role) != "removed")
        if status not in (None, "open"):
            query = query.where(col(GameSession.status) == status)
        if game is not None:
            query = query.where(col(GameSession.game) == game)
        if shared is not None:
            code = col(GameSession.invite_code)
            query = query.where(code.is_not(None) if shared else code.is_(None))
        if window.cursor is not None:
            query = query.where(col(Member.id) < window.cursor)
        rows = await self._rows(query.limit(window.limit + 1))
        page = window.cut(rows, lambda row: row[0])
        tables, broken = await self._read_each([id for _, id in page.items])
        return Page(tables, page.next), broken

    async def listed(self, window: Window) -> Page[TablePreview]:
        start = window.cursor or 0
        query = (
            select(col(GameSession.id))
            .where(col(GameSession.listed))
            .order_by(col(GameSession.created_at).desc())
        )
        page = window.cut(
            await self._rows(query.offset(start).limit(window.limit + 1)), lambda _: start + window.limit
        )
        tables, _ = await self._read_each([id for (id,) in page.items])
        # A banned player keeps their seat until its round is settled.
        leaving = [seat.player_id for table in tables for seat in table.progress.seats if seat.leaving]
        query = select(col(Player.id)).where(col(Player.id).in_(leaving), col(Player.banned_at).is_not(None))
        banned = {id for (id,) in await self._rows(query)} if leaving else ()
        return Page([TablePreview.of(table, banned) for table in tables], page.next)

    async def _read_each(self, ids: list[str]) -> tuple[list[Table], list[str]]:
        tables, broken = [], []
        for id in ids:
            try:
                with suppress(NotFound):  # Deleted since it was listed.
                    tables.append(await self._tables.read(id))
            except BrokenTable:
                broken.append(id)
        return tables, broken

    async def _rows(self, query: Select[*tuple[Any, ...]]) -> list[Any]:
        return await self._database.read(lambda connection: list(connection.execute(query)))
