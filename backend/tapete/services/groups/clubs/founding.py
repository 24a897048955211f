"""The club itself: making it, its name and its link."""

from dataclasses import dataclass

from sqlalchemy import Connection, update
from sqlmodel import col

from tapete.services.accounts.memberships import IS_IN, ClubKind, lock_as_organiser, membership_of
from tapete.services.accounts.names import clean_name
from tapete.services.accounts.tokens import Caller
from tapete.services.common.ids import new_id, new_invite_code, tidy_invite_code
from tapete.services.common.refusals import NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.text import clean_line
from tapete.services.common.times import Clock
from tapete.services.groups.clubs.members import add_member
from tapete.store.database import Database
from tapete.store.errors import Conflict
from tapete.store.models import Club, ClubMember, ClubSeason, CompetitionRow, GameSession
from tapete.store.rows import add, count, find

MAX_CLUB_NAME_LENGTH = 80


@dataclass(frozen=True)
class ClubPreview:
    """What is shown of a club before joining it. `member` is whether the caller is in it already.

    `roster` marks a class in which pupils have codes, and should sign in rather than join.
    """

    id: str
    name: str
    kind: str
    members: int
    member: bool
    roster: bool


def clean_club_name(name: str) -> str:
    return clean_line(name, "name", MAX_CLUB_NAME_LENGTH)


class Founding:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def make(self, caller: Caller, name: str, kind: ClubKind, member_name: str | None) -> str:
        id, name, now = new_id(), clean_club_name(name), self._clock()
        own_name = caller.name if member_name is None else clean_name(member_name)

        def write(connection: Connection) -> None:
            code = _free_code(connection)
            add(connection, Club(id=id, name=name, kind=kind, invite_code=code, created_at=now))
            add(connection, ClubSeason(club_id=id, number=1, name=None, started_at=now))
            add_member(connection, id, caller.id, own_name, now, "owner")

        await retrying(lambda: self._database.write(write))
        return id

    async def rename(self, id: str, player_id: str, name: str) -> None:
        def write(connection: Connection) -> None:
            lock_as_organiser(connection, id, player_id)
            connection.execute(update(Club).where(col(Club.id) == id).values(name=clean_club_name(name)))

        await retrying(lambda: self._database.write(write))

    async def replace_invite(self, id: str, player_id: str) -> None:
        def write(connection: Connection) -> None:
            lock_as_organiser(connection, id, player_id)
            code = _free_code(connection)
            connection.execute(update(Club).where(col(Club.id) == id).values(invite_code=code))

        await retrying(lambda: self._database.write(write))

    async def invited(self, code: str, player_id: str | None) -> ClubPreview:
        def read(connection: Connection) -> ClubPreview:
            with_code = col(Club.invite_code) == tidy_invite_code(code)
            club = find(connection, Club, with_code, col(Club.deleted_at).is_(None))
            if club is None:
                raise NotFound("No club has that invite code.", "unknown_invite")
            ours = (col(ClubMember.club_id) == club.id, IS_IN)
            members = count(connection, ClubMember, *ours)
            roster = count(connection, ClubMember, *ours, col(ClubMember.code).is_not(None)) > 0
            member = membership_of(connection, club.id, player_id) is not None
            return ClubPreview(club.id, club.name, club.kind, members, member, roster)

        return await self._database.read(read)


def _free_code(connection: Connection) -> str:
    """One page looks up every kind of code."""
    code = new_invite_code()
    if any(count(connection, kind, col(kind.invite_code) == code) for kind in (GameSession, CompetitionRow)):
        raise Conflict
    return code
