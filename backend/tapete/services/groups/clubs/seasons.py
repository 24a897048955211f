"""A club's seasons, and the rules by which each is counted."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, exists, select, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.memberships import lock_as_organiser, require_membership
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.text import clean_line
from tapete.services.common.times import Clock, moment
from tapete.services.scoring.club_scores import HAS_PLAYED
from tapete.store.database import Database
from tapete.store.models import Club, ClubNight, ClubScore, ClubSeason, ClubTotal
from tapete.store.rows import add, fetch

MAX_SEASONS = 500
MAX_BEST_NIGHTS = 1000
MAX_SEASON_NAME_LENGTH = 80

WAS_PLAYED = exists().where(col(ClubScore.night_id) == col(ClubNight.id), HAS_PLAYED)  # Of a night.


@dataclass(frozen=True)
class Season:
    """`ended_at` is null for the present one."""

    number: int
    name: str | None
    started_at: datetime
    ended_at: datetime | None
    points_by_field: bool
    best_nights: int | None


def seasons_of(connection: Connection, club_id: str, first: int = 1, last: int = MAX_SEASONS) -> list[Season]:
    """Newest first."""
    those = (col(ClubSeason.club_id) == club_id, col(ClubSeason.number).between(first, last + 1))
    rows = fetch(
        connection, ClubSeason, select(ClubSeason).where(*those).order_by(col(ClubSeason.number).desc())
    )
    began = {row.number: moment(row.started_at) for row in rows}
    return [
        Season(
            row.number,
            row.name,
            began[row.number],
            began.get(row.number + 1),
            row.points_by_field,
            row.best_nights,
        )
        for row in rows
        if row.number <= last
    ]


def require_season(connection: Connection, club_id: str, number: int | None) -> Season:
    """With no number, the present one."""
    if number is None:
        number = connection.execute(select(col(Club.season)).where(col(Club.id) == club_id)).scalar_one()
    if found := seasons_of(connection, club_id, number, number):
        return found[0]
    raise NotFound(f"This club has no season {number}.", "unknown_season")


class Seasons:
    """`asked` may have `name`, `points_by_field` and `best_nights`."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def all(self, club_id: str, player_id: str, window: Window) -> Page[Season]:
        def read(connection: Connection) -> Page[Season]:
            require_membership(connection, club_id, player_id)
            return window.of(seasons_of(connection, club_id))

        return await self._database.read(read)

    async def start(self, club_id: str, player_id: str, asked: Mapping[str, Any]) -> Season:
        """Nights in which nobody has played yet, such as next week's tournament, move to it."""
        now = self._clock()

        def write(connection: Connection) -> Season:
            club, _ = lock_as_organiser(connection, club_id, player_id)
            if club.season >= MAX_SEASONS:
                raise NotNow(
                    f"This club has had its {MAX_SEASONS} seasons.", "too_many_seasons", limit=MAX_SEASONS
                )
            last, number = require_season(connection, club_id, club.season), club.season + 1
            carried: dict[str, Any] = {
                "name": None,
                "points_by_field": last.points_by_field,
                "best_nights": last.best_nights,
            }
            add(
                connection,
                ClubSeason(club_id=club_id, number=number, started_at=now, **carried | _tidy(asked)),
            )
            connection.execute(update(Club).where(col(Club.id) == club_id).values(season=number))
            unplayed = (col(ClubNight.club_id) == club_id, col(ClubNight.season) == club.season, ~WAS_PLAYED)
            connection.execute(update(ClubNight).where(*unplayed).values(season=number))
            return require_season(connection, club_id, number)

        return await retrying(lambda: self._database.write(write))

    async def change(self, club_id: str, player_id: str, number: int, asked: Mapping[str, Any]) -> Season:
        def write(connection: Connection) -> Season:
            lock_as_organiser(connection, club_id, player_id)
            if values := _tidy(asked):
                this = (col(ClubSeason.club_id) == club_id, col(ClubSeason.number) == number)
                connection.execute(update(ClubSeason).where(*this).values(values))
            if values.keys() - {"name"}:
                its = (col(ClubTotal.club_id) == club_id, col(ClubTotal.season) == number)
                connection.execute(update(ClubTotal).where(*its).values(stale=True))
            return require_season(connection, club_id, number)

        return await retrying(lambda: self._database.write(write))


def _tidy(asked: Mapping[str, Any]) -> dict[str, Any]:
    if "name" not in asked:
        return dict(asked)
    name = (asked["name"] or "").strip()
    return {**asked, "name": clean_line(name, "name", MAX_SEASON_NAME_LENGTH) if name else None}
