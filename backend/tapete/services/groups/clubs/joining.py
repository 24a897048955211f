"""Who is in a club: joining and leaving it, and what its organisers decide about that."""

import secrets
from collections.abc import Awaitable, Callable
from typing import Literal

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.memberships import (
    IS_IN,
    Membership,
    lock_as_member,
    lock_club,
    no_such_club,
    require_membership,
)
from tapete.services.accounts.names import clean_name
from tapete.services.accounts.tokens import Caller
from tapete.services.common.ids import tidy_invite_code
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import Forbidden
from tapete.services.common.retrying import retrying
from tapete.services.common.times import Clock
from tapete.services.groups.clubs.members import (
    MemberCard,
    add_member,
    change_member,
    let_go,
    readmit,
    rename_member,
    require_member,
    require_no_code,
)
from tapete.store.database import Database
from tapete.store.models import ClubMember
from tapete.store.rows import fetch, find

GivenRole = Literal["owner", "organiser", "member"]


def require_above(asker: Membership, member: ClubMember) -> None:
    """Organisers answer for members, and the owner for organisers too."""
    asker.require_organiser()
    if member.role in ("owner", "organiser"):
        asker.require_owner()


class Joining:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        # Each is given a club and a player, and is safe to repeat.
        self.after_going: list[Callable[[str, str], Awaitable[None]]] = []
        self.after_rename: list[Callable[[str, str], Awaitable[None]]] = []

    async def join(self, club_id: str, caller: Caller, code: str, name: str | None) -> None:
        """Joining again changes nothing, and one who had left gets their record back."""
        name, now = None if name is None else clean_name(name), self._clock()

        def write(connection: Connection) -> None:
            club = lock_club(connection, club_id)
            theirs = (col(ClubMember.club_id) == club_id, col(ClubMember.player_id) == caller.id)
            member = find(connection, ClubMember, *theirs)
            if member and member.folded_name:
                return
            if not secrets.compare_digest(tidy_invite_code(code), club.invite_code):
                raise no_such_club()
            if member is None:
                add_member(connection, club_id, caller.id, name or caller.name, now)
            elif member.role == "removed":
                raise Forbidden("An organiser has removed you from this club.", "removed")
            else:
                readmit(connection, member, name or member.name)

        await retrying(lambda: self._database.write(write))

    async def members(self, club_id: str, player_id: str, former: bool, window: Window) -> Page[MemberCard]:
        """In the order in which they came. A pupil sees only the organisers and themselves."""
        start = window.cursor or 0

        def read(connection: Connection) -> list[ClubMember]:
            asker = require_membership(connection, club_id, player_id)
            query = select(ClubMember).where(col(ClubMember.club_id) == club_id, ~IS_IN if former else IS_IN)
            if former:
                asker.require_organiser()
            if asker.is_pupil:
                query = query.where(
                    (col(ClubMember.role) != "member") | (col(ClubMember.id) == asker.member_id)
                )
            query = query.order_by(col(ClubMember.joined_at), col(ClubMember.name), col(ClubMember.id))
            return fetch(connection, ClubMember, query.offset(start).limit(window.limit + 1))

        cards = [MemberCard.of(row) for row in await self._database.read(read)]
        return window.cut(cards, lambda _: start + window.limit)

    async def change(
        self, club_id: str, player_id: str, whom: str, name: str | None, role: GivenRole | None
    ) -> MemberCard:
        name = None if name is None else clean_name(name)

        def write(connection: Connection) -> ClubMember:
            _, asker = lock_as_member(connection, club_id, player_id)
            member = require_member(connection, club_id, whom)
            if member.id != asker.member_id or asker.is_pupil:
                require_above(asker, member)
            if member.folded_name is None:
                _let_back(connection, member, name, role)
            elif name is not None:
                rename_member(connection, member, name)
            if role not in (None, member.role) and member.folded_name:
                _give_role(connection, asker, member, role)
            return member

        member = await retrying(lambda: self._database.write(write))
        for follow in self.after_rename if name is not None else ():
            await follow(club_id, member.player_id or "")
        return MemberCard.of(member)

    async def remove(self, club_id: str, player_id: str, whom: str) -> None:
        """Or leave, if it is the caller. Their results stay."""

        def write(connection: Connection) -> ClubMember:
            _, asker = lock_as_member(connection, club_id, player_id)
            member = require_member(connection, club_id, whom)
            leaving = member.id == asker.member_id
            if not leaving:
                require_above(asker, member)
            if member.role == "owner":
                raise NotNow("Hand the club over before you leave, or delete it.", "owner_stays")
            let_go(connection, member, "left" if leaving else "removed")
            return member

        member = await retrying(lambda: self._database.write(write))
        if member.player_id:
            await self.shut_out(club_id, member.player_id)

    async def shut_out(self, club_id: str, player_id: str) -> None:
        """For a player who is no longer in the club: clears their seats, and ends their live connections."""
        for follow in self.after_going:
            await follow(club_id, player_id)


def _let_back(connection: Connection, member: ClubMember, name: str | None, role: GivenRole | None) -> None:
    """A removal is undone. Nobody is put back into a club that they chose to leave."""
    if member.role != "removed" or role != "member" or not member.name:
        raise NotNow("They are no longer in the club.", "member_gone")
    readmit(connection, member, name or member.name)


def _give_role(connection: Connection, asker: Membership, member: ClubMember, role: GivenRole | None) -> None:
    if member.role == "owner":
        raise NotNow("Hand the club over first: make another member its owner.", "owner_stays")
    if member.id != asker.member_id or role != "member":  # An organiser may step down.
        asker.require_owner()
    require_no_code(member)
    if member.player_id is None:
        raise NotNow("They have not signed in yet.", "member_absent")
    if role == "owner":
        change_member(
            connection, require_member(connection, asker.club_id, asker.member_id), role="organiser"
        )
    # A link that was made for their old role must not open the new one.
    change_member(connection, member, role=role, link_digest=None, link_expires_at=None)
