"""A club as a member finds it."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.services.accounts.memberships import IS_IN, ClubKind, require_membership
from tapete.services.common.links import Links
from tapete.services.common.times import moment
from tapete.services.groups.clubs.members import MemberCard, require_member
from tapete.store.database import Database
from tapete.store.models import Club, ClubMember
from tapete.store.rows import count, fetch


@dataclass(frozen=True)
class ClubReply:
    id: str
    name: str
    kind: ClubKind
    created_at: datetime
    invite_code: str | None
    invite_url: str | None
    you: MemberCard
    members: int


class FrontDoor:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def club(self, id: str, player_id: str, links: Links) -> ClubReply:
        def read(connection: Connection) -> ClubReply:
            you = require_membership(connection, id, player_id)
            (club,) = fetch(connection, Club, select(Club).where(col(Club.id) == id))
            code = None if you.is_pupil else club.invite_code
            return ClubReply(
                id,
                club.name,
                you.kind,
                moment(club.created_at),
                code,
                code and links.invite(code),
                MemberCard.of(require_member(connection, id, you.member_id)),
                count(connection, ClubMember, col(ClubMember.club_id) == id, IS_IN),
            )

        return await self._database.read(read)
