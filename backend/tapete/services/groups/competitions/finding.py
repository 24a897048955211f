"""Finding competitions: a player's own, one by its invite code, and one's next version."""

import asyncio

from sqlalchemy import select
from sqlmodel import col

from tapete.engine.shapes import UnreadableShape
from tapete.services.common.ids import tidy_invite_code
from tapete.services.common.pacing import Pacer
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.groups.competitions.admission import Admission
from tapete.services.groups.competitions.replies import OwnCompetition, Replies
from tapete.services.groups.competitions.repository import Competitions, log_unreadable
from tapete.services.groups.competitions.state import Competition
from tapete.services.play.lobby import StatusFilter, statuses_of
from tapete.services.tables.live import Live
from tapete.store.database import Database
from tapete.store.models import CompetitionMember, CompetitionRow

LOOK_AGAIN_SECONDS = 5  # For news that no notification brought, as from another process on SQLite.
WAKE_APART_SECONDS = 0.002


class Finding:
    def __init__(
        self,
        database: Database,
        competitions: Competitions,
        admission: Admission,
        replies: Replies,
        live: Live,
        pacer: Pacer,
    ) -> None:
        self._database = database
        self._competitions = competitions
        self._admission = admission
        self._replies = replies
        self._live = live
        self._pacer = pacer
        self._waking = asyncio.Lock()

    async def invited(self, code: str, player_id: str | None) -> Competition:
        query = select(col(CompetitionRow.id)).where(
            col(CompetitionRow.invite_code) == tidy_invite_code(code)
        )
        id = await self._database.read(lambda connection: connection.scalar(query))
        if id is None:
            raise NotFound("No competition has that invite code.", "unknown_invite")
        competition = await self._competitions.read(id)
        await self._admission.memberships.admit_by_link(competition.club_id, player_id)
        return competition

    async def of_player(
        self, player_id: str, status: StatusFilter | None, window: Window
    ) -> Page[OwnCompetition]:
        """Those that they direct, entered or watch, the latest first."""
        query = select(col(CompetitionMember.id), col(CompetitionRow.id)).join_from(
            CompetitionMember, CompetitionRow
        )
        query = query.where(col(CompetitionMember.player_id) == player_id)
        if status is not None:
            query = query.where(col(CompetitionRow.status).in_(statuses_of(status)))
        if window.cursor is not None:
            query = query.where(col(CompetitionMember.id) < window.cursor)
        query = query.order_by(col(CompetitionMember.id).desc()).limit(window.limit + 1)
        page = window.cut(await self._database.read(lambda c: c.execute(query).all()), lambda row: row[0])
        items = []
        for _, id in page.items:
            async with self._pacer.turn():
                try:
                    competition = await self._admission.visible(id, player_id)
                    directing = await self._admission.directs(competition, player_id)
                    items.append(self._replies.own(competition, player_id, directing))
                except UnreadableShape as error:
                    log_unreadable(id, str(error))
                except NotFound:
                    continue
        return Page(items, page.next)

    async def newer(self, id: str, player_id: str, after: int, seconds: float) -> Competition:
        """Once its version is past `after`, or as it is when time runs out or the server stops."""
        loop = asyncio.get_running_loop()
        give_up_at = loop.time() + seconds
        with self._live.follow(id, player_id) as follower:
            while True:
                follower.news.clear()
                competition = await self._admission.visible(id, player_id)
                follower.version, left = competition.version, give_up_at - loop.time()
                if competition.version > after or self._live.closing or left <= 0:
                    return competition
                await follower.wait(min(left, LOOK_AGAIN_SECONDS))
                if follower.news.is_set() and not self._live.closing:
                    # One piece of news wakes the whole field. They go in turn, so that moves get in between.
                    async with self._waking:
                        await asyncio.sleep(WAKE_APART_SECONDS)
