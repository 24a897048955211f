"""A club as a member finds it, and the clubs that a player is in."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from sqlalchemy import Connection, func, select
from sqlmodel import col

from tapete.services.accounts.memberships import IS_IN, ClubKind, ClubRole, require_membership
from tapete.services.common.links import Links
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.common.times import Clock, moment
from tapete.services.groups.clubs.members import MemberCard, require_member
from tapete.services.groups.clubs.nights import (
    IS_A_NIGHT,
    NightCard,
    Nights,
    is_live,
    latest_nights,
)
from tapete.services.groups.clubs.repeating import may_repeat
from tapete.services.groups.clubs.seasons import WAS_PLAYED, Season, require_season
from tapete.services.play.lobby import StatusFilter, statuses_of
from tapete.services.tables.access import Access
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.table import Table
from tapete.store.database import Database
from tapete.store.models import Club, ClubMember, ClubNight, GameSession
from tapete.store.rows import count, fetch

MAX_LIVE_SHOWN = 20


@dataclass(frozen=True)
class OwnClub:
    """`live` has the nights that are waiting or playing, the latest first."""

    id: str
    name: str
    kind: ClubKind
    role: ClubRole
    members: int
    live: list[NightCard]


@dataclass(frozen=True)
class ClubReply(OwnClub):
    """A pupil is not given the link. `last_night` is the latest that was played and that they can repeat."""

    created_at: datetime
    invite_code: str | None
    invite_url: str | None
    you: MemberCard
    season: Season
    games: list[str]
    last_night: NightCard | None


class Finding:
    def __init__(self, database: Database, access: Access, nights: Nights, clock: Clock) -> None:
        self._database = database
        self._access = access
        self._nights = nights
        self._clock = clock

    async def club(self, id: str, player_id: str, links: Links) -> ClubReply:
        own, ours = await self._own(id, player_id), col(ClubNight.club_id) == id

        def read(connection: Connection) -> tuple[Club, MemberCard, Season, list[str], list[ClubNight]]:
            asker = require_membership(connection, id, player_id)
            games = select(col(ClubNight.game)).where(ours).group_by(col(ClubNight.game))
            return (
                _club(connection, id),
                MemberCard.of(require_member(connection, id, asker.member_id)),
                require_season(connection, id, None),
                list(connection.scalars(games.order_by(func.max(ClubNight.number).desc()))),
                []
                if asker.is_pupil
                else latest_nights(connection, 1, ours, WAS_PLAYED, may_repeat(asker, player_id)),
            )

        club, you, season, games, last = await self._database.read(read)
        code = None if (own.kind, you.role) == ("class", "member") else club.invite_code
        return ClubReply(
            **vars(own),
            created_at=moment(club.created_at),
            invite_code=code,
            invite_url=code and links.invite(code),
            you=you,
            season=season,
            games=games,
            last_night=await self._nights.card(last[0], player_id) if last else None,
        )

    async def of_player(self, player_id: str, window: Window) -> Page[OwnClub]:
        """The latest that they joined comes first."""
        theirs = select(col(ClubMember.club_id)).where(col(ClubMember.player_id) == player_id, IS_IN)
        theirs = theirs.order_by(col(ClubMember.joined_at).desc(), col(ClubMember.club_id))
        page = window.of(await self._database.read(lambda connection: list(connection.scalars(theirs))))
        clubs = []
        for id in page.items:
            with suppress(NotFound):  # They have gone meanwhile.
                clubs.append(await self._own(id, player_id))
        return Page(clubs, page.next)

    async def tables(
        self, id: str, player_id: str, status: StatusFilter | None, game: str | None, window: Window
    ) -> Page[Table]:
        """Newest first. A page leaves out those that the caller cannot see."""
        query = select(col(ClubNight.number), col(ClubNight.id)).where(col(ClubNight.club_id) == id)
        query = query.join(GameSession, col(GameSession.id) == col(ClubNight.id)).where(IS_A_NIGHT)
        if status is not None:
            query = query.where(col(GameSession.status).in_(statuses_of(status)))
        if game is not None:
            query = query.where(col(ClubNight.game) == game)
        query = query.where(window.before(col(ClubNight.number)))
        query = query.order_by(col(ClubNight.number).desc()).limit(window.limit + 1)
        _, rows = await self._database.read(
            lambda c: (require_membership(c, id, player_id), c.execute(query).all())
        )
        page, tables = window.cut(rows, lambda row: row.number), []
        for row in page.items:
            with suppress(NotFound, BrokenTable):
                tables.append(await self._access.visible(row.id, player_id))
        return Page(tables, page.next)

    async def _own(self, id: str, player_id: str) -> OwnClub:
        club, live = await self._database.read(partial(self._read_own, id, player_id))
        club.live.extend([await self._nights.card(night, player_id) for night in live])
        return club

    def _read_own(self, id: str, player_id: str, connection: Connection) -> tuple[OwnClub, list[ClubNight]]:
        asker = require_membership(connection, id, player_id)
        members = count(connection, ClubMember, col(ClubMember.club_id) == id, IS_IN)
        live = latest_nights(connection, MAX_LIVE_SHOWN, is_live(id, player_id, self._clock()))
        return OwnClub(id, _club(connection, id).name, asker.kind, asker.role, members, []), live


def _club(connection: Connection, id: str) -> Club:
    return fetch(connection, Club, select(Club).where(col(Club.id) == id))[0]
