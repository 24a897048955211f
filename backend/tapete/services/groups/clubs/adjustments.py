"""Points that an organiser gives or takes, with a reason that members see."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, delete, select
from sqlalchemy.orm import aliased
from sqlmodel import col

from tapete.engine.refusals import Malformed, NotNow
from tapete.services.accounts.memberships import lock_as_organiser, require_membership
from tapete.services.common.ids import new_id
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.text import clean_line
from tapete.services.common.times import Clock, moment
from tapete.services.groups.clubs.members import MemberName, require_member
from tapete.services.groups.clubs.seasons import require_season
from tapete.services.groups.clubs.totals import Whose, mark_stale
from tapete.services.tables.rulebook import Rulebook
from tapete.store.database import Database
from tapete.store.models import ClubAdjustment, ClubMember
from tapete.store.rows import Condition, add, count, find

MAX_ADJUSTMENTS = 5000  # In one season.
MAX_POINTS = 1_000_000
MAX_REASON_LENGTH = 200


@dataclass(frozen=True)
class PointsAdjustment:
    """`by` is the organiser's name."""

    id: str
    season: int
    game: str
    member_id: str
    player: MemberName
    points: float
    reason: str
    by: str
    made_at: datetime


def _read(connection: Connection, start: int, limit: int, *where: Condition) -> list[PointsAdjustment]:
    maker = aliased(ClubMember)
    query: Any = select(
        ClubAdjustment, col(ClubMember.player_id), col(ClubMember.name), col(maker.name).label("by")
    )
    query = query.join(ClubMember, col(ClubMember.id) == col(ClubAdjustment.member_id))
    query = query.outerjoin(maker, col(maker.id) == col(ClubAdjustment.made_by)).where(*where)
    query = query.order_by(col(ClubAdjustment.made_at).desc(), col(ClubAdjustment.id))
    return [
        PointsAdjustment(
            row.id,
            row.season,
            row.game,
            row.member_id,
            MemberName(row.player_id, row.name),
            row.points,
            row.reason,
            row.by or "",
            moment(row.made_at),
        )
        for row in connection.execute(query.offset(start).limit(limit))
    ]


class PointsAdjustments:
    def __init__(self, database: Database, rulebook: Rulebook, clock: Clock) -> None:
        self._database = database
        self._rulebook = rulebook
        self._clock = clock

    async def all(
        self, club_id: str, player_id: str, season: int | None, game: str | None, window: Window
    ) -> Page[PointsAdjustment]:
        """Newest first. A pupil gets only their own."""
        start = window.cursor or 0

        def read(connection: Connection) -> list[PointsAdjustment]:
            asker = require_membership(connection, club_id, player_id)
            wanted = {
                "season": season,
                "game": game,
                "member_id": asker.member_id if asker.is_pupil else None,
            }
            where = [getattr(ClubAdjustment, name) == value for name, value in wanted.items() if value]
            return _read(connection, start, window.limit + 1, col(ClubAdjustment.club_id) == club_id, *where)

        return window.cut(await self._database.read(read), lambda _: start + window.limit)

    async def make(
        self,
        club_id: str,
        player_id: str,
        whom: str,
        game: str,
        points: float,
        reason: str,
        season: int | None,
    ) -> PointsAdjustment:
        id, now = new_id(), self._clock()

        def write(connection: Connection) -> PointsAdjustment:
            _, asker = lock_as_organiser(connection, club_id, player_id)
            if game not in self._rulebook.games:
                raise Malformed(f"game: must be one of {', '.join(self._rulebook.offered)}.", "unknown_game")
            if not round(points, 2):
                raise Malformed("points: give or take at least a hundredth.")
            number = require_season(connection, club_id, season).number
            its = (col(ClubAdjustment.club_id) == club_id, col(ClubAdjustment.season) == number)
            if count(connection, ClubAdjustment, *its) >= MAX_ADJUSTMENTS:
                detail = f"This season has its {MAX_ADJUSTMENTS:,} adjustments."
                raise NotNow(detail, "too_many_adjustments", limit=MAX_ADJUSTMENTS)
            whose = Whose(require_member(connection, club_id, whom).id, game, number)
            row = ClubAdjustment(
                id=id,
                club_id=club_id,
                **whose._asdict(),
                points=round(points, 2),
                reason=clean_line(reason, "reason", MAX_REASON_LENGTH),
                made_by=asker.member_id,
                made_at=now,
            )
            add(connection, row)
            mark_stale(connection, club_id, [whose])
            return _read(connection, 0, 1, col(ClubAdjustment.id) == id)[0]

        return await retrying(lambda: self._database.write(write))

    async def take_back(self, club_id: str, player_id: str, id: str) -> None:
        def write(connection: Connection) -> None:
            lock_as_organiser(connection, club_id, player_id)
            this = (col(ClubAdjustment.club_id) == club_id, col(ClubAdjustment.id) == id)
            row = find(connection, ClubAdjustment, *this)
            if row is None:
                raise NotFound("This club has no such adjustment.", "unknown_adjustment")
            connection.execute(delete(ClubAdjustment).where(*this))
            mark_stale(connection, club_id, [Whose(row.member_id, row.game, row.season)])

        await retrying(lambda: self._database.write(write))
