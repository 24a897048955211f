"""A one-time link that gives a member who lost their browser their place and record back, on a new player."""

import secrets

from sqlalchemy import Connection, delete, select, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.memberships import lock_as_organiser, lock_club
from tapete.services.accounts.tokens import digest_of
from tapete.services.common.refusals import Forbidden, NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.times import DAY, Clock
from tapete.services.groups.clubs.joining import Joining, require_above
from tapete.services.groups.clubs.member_sync import MemberSync
from tapete.services.groups.clubs.members import (
    change_member,
    require_member,
    require_no_code,
    require_room_for_club,
)
from tapete.services.groups.clubs.totals import Whose, mark_scores_stale, mark_stale
from tapete.services.scoring.club_scores import HAS_PLAYED, recount_tries
from tapete.store.database import Database
from tapete.store.models import Challenge, ChallengeTry, ClubAdjustment, ClubMember, ClubScore
from tapete.store.rows import count, find

RETURN_LINK_SECONDS = 7 * DAY


class Returning:
    def __init__(self, database: Database, joining: Joining, member_sync: MemberSync, clock: Clock) -> None:
        self._database = database
        self._joining = joining
        self._member_sync = member_sync
        self._clock = clock

    async def make_link(self, club_id: str, player_id: str, whom: str) -> tuple[str, float]:
        """Gives its code and when it expires. It cancels any earlier one."""
        code, expires_at = secrets.token_urlsafe(32), self._clock() + RETURN_LINK_SECONDS

        def write(connection: Connection) -> None:
            _, asker = lock_as_organiser(connection, club_id, player_id)
            member = require_member(connection, club_id, whom)
            require_above(asker, member)
            if member.role == "owner":
                raise NotNow("To use another device yourself, add a password.", "owner_stays")
            if member.folded_name is None:
                raise NotNow("They are no longer in the club.", "member_gone")
            require_no_code(member)
            change_member(connection, member, link_digest=digest_of(code), link_expires_at=expires_at)

        await retrying(lambda: self._database.write(write))
        return code, expires_at

    async def use_link(self, club_id: str, player_id: str, code: str, merge: bool) -> None:
        now = self._clock()

        def write(connection: Connection) -> str | None:
            ours = col(ClubMember.club_id) == club_id
            live = (col(ClubMember.link_digest) == digest_of(code), col(ClubMember.link_expires_at) > now)
            if count(connection, ClubMember, ours, *live):
                lock_club(connection, club_id)
            member = find(connection, ClubMember, ours, *live)
            if member is None:
                raise NotFound(
                    "That link has been used or has expired. Ask for another.", "unknown_return_link"
                )
            own = find(connection, ClubMember, ours, col(ClubMember.player_id) == player_id)
            if own and own.id != member.id:
                _require_may_merge(connection, own, member, merge)
                _merge(connection, own, member)
            return move_member(connection, member, player_id)

        await self.follow_move(club_id, await retrying(lambda: self._database.write(write)), player_id)

    async def follow_move(self, club_id: str, old_id: str | None, player_id: str) -> None:
        if old_id and old_id != player_id:
            await self._member_sync.hand_entries_over(club_id, old_id, player_id)
            await self._joining.shut_out(club_id, old_id)
        await self._member_sync.rename(club_id, player_id)


def move_member(connection: Connection, member: ClubMember, player_id: str) -> str | None:
    """Gives the player that they were. `Returning.follow_move` does the rest."""
    old_id = member.player_id
    if old_id != player_id:
        require_room_for_club(connection, player_id)
    change_member(connection, member, player_id=player_id, link_digest=None, link_expires_at=None)
    if old_id:
        _hand_challenges_over(connection, member.club_id, old_id, player_id)
    return old_id


def _require_may_merge(connection: Connection, own: ClubMember, member: ClubMember, merge: bool) -> None:
    """Nobody loses their own record to a link that was meant for someone else."""
    if own.role == "removed":
        raise Forbidden("An organiser has removed you from this club.", "removed")
    names = {"own_name": own.name, "member_name": member.name}
    if own.role in ("owner", "organiser"):
        raise NotNow("You organise this club. Send the link to the member.", "already_organiser", **names)
    has_record = count(connection, ClubScore, col(ClubScore.member_id) == own.id, HAS_PLAYED) or count(
        connection, ClubAdjustment, col(ClubAdjustment.member_id) == own.id
    )
    if has_record and not merge:
        detail = "You have a record of your own in this club. With merge: true, the two become one."
        raise NotNow(detail, "already_member", **names)


def _merge(connection: Connection, own: ClubMember, member: ClubMember) -> None:
    tries = select(col(ClubScore.source_id)).where(col(ClubScore.member_id) == own.id)
    tries = tries.join(ChallengeTry, col(ChallengeTry.session_id) == col(ClubScore.source_id))
    try_ids = list(connection.scalars(tries))
    for kind in (ClubScore, ClubAdjustment):
        connection.execute(update(kind).where(col(kind.member_id) == own.id).values(member_id=member.id))
    connection.execute(delete(ClubMember).where(col(ClubMember.id) == own.id))
    for try_id in try_ids:
        recount_tries(connection, try_id)
    mark_scores_stale(connection, col(ClubScore.member_id) == member.id)
    adjusted = select(col(ClubAdjustment.game), col(ClubAdjustment.season)).filter_by(member_id=member.id)
    mark_stale(connection, member.club_id, {Whose(member.id, *row) for row in connection.execute(adjusted)})


def _hand_challenges_over(connection: Connection, club_id: str, old_id: str, new_id: str) -> None:
    """A try's seat follows when it is next opened."""
    ours = col(Challenge.club_id) == club_id
    connection.execute(
        update(Challenge).where(ours, col(Challenge.maker_id) == old_id).values(maker_id=new_id)
    )
    at_ours = col(ChallengeTry.challenge_id).in_(select(col(Challenge.id)).where(ours))
    theirs = update(ChallengeTry).where(col(ChallengeTry.player_id) == old_id, at_ours)
    connection.execute(theirs.values(player_id=new_id))
