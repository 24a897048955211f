"""Deleting a club, and taking a deleted player out of theirs.

A club is shut at once, and its history goes a batch at a time. Until then its row is marked as deleted, and
tells any server that there is work left.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, exists, select, update
from sqlalchemy.orm import aliased
from sqlmodel import col

from tapete.services.accounts.memberships import IS_IN, lock_as_member, lock_club
from tapete.services.admin.erasure.batches import Batches
from tapete.services.common.pacing import Pacer
from tapete.services.common.refusals import NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.times import Clock
from tapete.services.groups.clubs.member_sync import MemberSync
from tapete.services.groups.clubs.members import change_member, let_go
from tapete.store.database import Database
from tapete.store.models import (
    Challenge,
    Club,
    ClubAdjustment,
    ClubMember,
    ClubNight,
    ClubTotal,
    Player,
)
from tapete.store.rows import Condition, fetch, find


def in_a_club_in_use(since: float) -> Condition:
    """Of a player: they are or were in a club, one of whose present members has been seen since then."""
    theirs, seen = aliased(ClubMember), aliased(Player)
    in_use = select(col(ClubMember.id)).join(seen, col(seen.id) == col(ClubMember.player_id))
    in_use = in_use.where(col(ClubMember.club_id) == col(theirs.club_id), IS_IN, col(seen.seen_at) >= since)
    return exists().where(col(theirs.player_id) == col(Player.id), in_use.exists())


class ClubErasure:
    def __init__(self, database: Database, member_sync: MemberSync, pacer: Pacer, clock: Clock) -> None:
        self._database = database
        self._member_sync = member_sync
        self._batches = Batches(database, pacer)
        self._clock = clock
        # Each is given a deleted club's id while its member rows are still there, and is safe to repeat.
        self.forgetters: list[Callable[[str], Awaitable[None]]] = []

    async def delete(self, club_id: str, player_id: str) -> None:
        now = self._clock()

        def write(connection: Connection) -> None:
            lock_as_member(connection, club_id, player_id)[1].require_owner()
            _shut(connection, club_id, now)

        await retrying(lambda: self._database.write(write))
        await self._remove(club_id)

    async def finish(self) -> None:
        """What a stopped server has left undone."""
        marked = select(col(Club.id)).where(col(Club.deleted_at).is_not(None))
        for club_id in await self._database.read(lambda connection: list(connection.scalars(marked))):
            await self._remove(club_id)

    async def forget(self, player_id: str) -> None:
        """For a player who is being deleted. Their results stay, and their name goes."""
        theirs = select(col(ClubMember.club_id)).where(col(ClubMember.player_id) == player_id)
        for club_id in await self._database.read(lambda connection: list(connection.scalars(theirs))):
            with suppress(NotFound):  # The club is being deleted too.
                if not await self._batches.write(partial(_forget, club_id, player_id, self._clock())):
                    await self._remove(club_id)

    async def _remove(self, club_id: str) -> None:
        await self._member_sync.close_all(club_id)
        for forget in self.forgetters:
            await forget(club_id)
        await self._batches.delete(Challenge.id, col(Challenge.club_id) == club_id, most=5)
        await self._batches.delete(ClubAdjustment.id, col(ClubAdjustment.club_id) == club_id)
        await self._batches.delete(ClubTotal.member_id, col(ClubTotal.club_id) == club_id)
        await self._batches.delete(ClubNight.number, col(ClubNight.club_id) == club_id, most=10)
        await self._batches.delete(ClubMember.id, col(ClubMember.club_id) == club_id)
        await self._batches.delete(Club.id, col(Club.id) == club_id)


def _shut(connection: Connection, club_id: str, now: float) -> None:
    connection.execute(update(Club).where(col(Club.id) == club_id).values(deleted_at=now, name=""))
    everyone = update(ClubMember).where(col(ClubMember.club_id) == club_id)
    connection.execute(everyone.values(name="", folded_name=None, link_digest=None))


def _forget(club_id: str, player_id: str, now: float, connection: Connection) -> bool:
    """Returns whether the club goes on."""
    club, ours = lock_club(connection, club_id), col(ClubMember.club_id) == club_id
    member = find(connection, ClubMember, ours, col(ClubMember.player_id) == player_id)
    if member is None:
        return True
    was_owner = member.role == "owner"
    let_go(connection, member, "left")
    change_member(connection, member, player_id=None, name="")
    owner = (
        _heir(connection, club)
        if was_owner
        else find(connection, ClubMember, ours, col(ClubMember.role) == "owner")
    )
    if owner is None:
        _shut(connection, club_id, now)
        return False
    if was_owner:
        change_member(connection, owner, role="owner", link_digest=None, link_expires_at=None)
    # Or the challenges that they made would go with them, and the club's results too.
    made = (col(Challenge.club_id) == club_id, col(Challenge.maker_id) == player_id)
    connection.execute(update(Challenge).where(*made).values(maker_id=owner.player_id))
    return True


def _heir(connection: Connection, club: Club) -> ClubMember | None:
    """The organiser of longest standing, or else such a member. A class never passes to a pupil."""
    query = select(ClubMember).join_from(ClubMember, Player).where(col(ClubMember.club_id) == club.id, IS_IN)
    is_member = col(ClubMember.role) == "member"
    query = query.where(col(Player.deleted_at).is_(None), *((~is_member,) if club.kind == "class" else ()))
    query = query.order_by(is_member, col(Player.bot), col(ClubMember.joined_at), col(ClubMember.id))
    return next(iter(fetch(connection, ClubMember, query.limit(1))), None)
