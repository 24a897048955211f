"""A class's pupils by its challenges and races."""

from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, func, select
from sqlmodel import col

from tapete.engine.shapes import UnreadableShape
from tapete.services.common.pacing import Pacer
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.common.times import Clock, moment
from tapete.services.groups.challenges.challenges import Challenges
from tapete.services.groups.challenges.entrants import latest_try
from tapete.services.groups.classes.roster import pupils_of, require_in_class
from tapete.services.groups.clubs.nights import NightCard, Nights, is_live, latest_nights
from tapete.services.groups.clubs.seasons import WAS_PLAYED
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.repository import Tables
from tapete.services.tables.table import Status
from tapete.store.database import Database
from tapete.store.models import Challenge, ClubNight, ClubScore
from tapete.store.rows import Condition

MarkStatus = Literal["begun", "finished", "struck"]


@dataclass(frozen=True)
class GridMark:
    """Of a pupil's tries at a challenge, the one that counts. `struck` if all of them are struck out."""

    status: MarkStatus
    played: int
    solved: int


@dataclass(frozen=True)
class GridColumn:
    """A challenge or a race. `marks` is by `member_id`, and lacks whoever has not begun.

    `total` is a challenge's words, or those that a race has dealt so far. An open challenge has its
    `closes_at`, and is `to_do` if the caller has words left in it, in a begun try or a new one.
    """

    id: str
    kind: str
    game: str
    title: str | None
    began_at: datetime
    closes_at: datetime | None
    status: Status
    to_do: bool
    total: int
    marks: dict[str, GridMark]


@dataclass(frozen=True)
class GridRow:
    member_id: str
    name: str


@dataclass(frozen=True)
class ClassGrid:
    """`items` are the columns, newest first. A pupil gets only their own row and marks."""

    pupils: list[GridRow]
    next: str | None
    items: list[GridColumn]


class Grids:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        challenges: Challenges,
        nights: Nights,
        pacer: Pacer,
        clock: Clock,
    ) -> None:
        self._database = database
        self._tables = tables
        self._challenges = challenges
        self._nights = nights
        self._pacer = pacer
        self._clock = clock

    async def outline(
        self, class_id: str, player_id: str, window: Window
    ) -> tuple[list[GridRow], Page[ClubNight]]:
        """The rows, and the nights that are its columns. A race that ended unplayed is none."""
        wanted: list[Condition] = [
            col(ClubNight.club_id) == class_id,
            (col(ClubNight.kind) == "challenge")
            | ((col(ClubNight.kind) == "race") & (WAS_PLAYED | is_live(class_id, player_id, self._clock()))),
            window.before(col(ClubNight.number)),
        ]

        def read(connection: Connection) -> tuple[list[GridRow], Page[ClubNight]]:
            asker = require_in_class(connection, class_id, player_id)
            rows = (
                [GridRow(asker.member_id, asker.name)]
                if asker.is_pupil
                else [GridRow(each.member_id, each.name) for each in pupils_of(connection, class_id)]
            )
            nights = latest_nights(connection, window.limit + 1, *wanted)
            return rows, window.cut(nights, lambda night: night.number)

        return await self._database.read(read)

    async def columns(
        self, rows: list[GridRow], nights: list[ClubNight], player_id: str
    ) -> AsyncIterator[GridColumn]:
        members = {row.member_id for row in rows}
        for night in nights:
            async with self._pacer.turn():
                card = await self._nights.card(night, player_id, played=0)
                column = await self._column(card, members, player_id)
            yield column

    async def _column(self, night: NightCard, members: set[str], player_id: str) -> GridColumn:
        query = select(
            col(ClubScore.member_id), col(ClubScore.counted), col(ClubScore.rounds), col(ClubScore.rounds_won)
        ).where(col(ClubScore.night_id) == night.id)
        if len(members) == 1:
            query = query.where(col(ClubScore.member_id).in_(members))
        scores = await self._database.read(lambda connection: connection.execute(query).all())
        total = await self._total(night)
        # A member who has moved to another player has two scores at one table.
        sums = {id: (0, 0) for id, counted, _, _ in scores if counted}
        for id, counted, played, solved in scores:
            if counted:
                sums[id] = (sums[id][0] + played, sums[id][1] + solved)

        def mark(id: str) -> GridMark:
            if id not in sums:
                return GridMark("struck", 0, 0)
            over = night.status == "finished" if night.kind == "race" else sums[id][0] >= total
            return GridMark("finished" if over else "begun", *sums[id])

        marks = {id: mark(id) for id, *_ in scores if id in members}
        closes_at, to_do = None, False
        if night.kind == "challenge" and night.status != "finished":
            closes_at, to_do = await self._database.read(lambda c: _homework(c, night.id, player_id, total))
        heading = (night.id, night.kind, night.game, night.title, night.began_at)
        return GridColumn(*heading, closes_at, night.status, to_do, total, marks)

    async def _total(self, night: NightCard) -> int:
        with suppress(NotFound, BrokenTable, UnreadableShape):
            if night.kind == "challenge":
                return len((await self._challenges.entries(night.id)).entries)
            return (await self._tables.read(night.id)).progress.round
        return 0


def _homework(connection: Connection, id: str, player_id: str, words: int) -> tuple[datetime | None, bool]:
    """When an open challenge closes, and whether the player has words left in it."""
    closes_at = connection.scalar(select(col(Challenge.closes_at)).where(col(Challenge.id) == id))
    latest, played = latest_try(connection, id, player_id), 0
    if latest and not latest.another_try:
        rounds = select(func.sum(col(ClubScore.rounds))).where(col(ClubScore.source_id) == latest.session_id)
        played = connection.scalar(rounds) or 0
    return None if closes_at is None else moment(closes_at), played < words
