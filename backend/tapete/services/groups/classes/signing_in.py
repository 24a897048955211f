"""A roster pupil's player. It is made when their code is first used, and only that code opens it."""

from sqlalchemy import Connection, select, update
from sqlmodel import col

from tapete.services.accounts.memberships import IS_IN, lock_club, name_in
from tapete.services.accounts.tokens import PUPIL, issue
from tapete.services.common.ids import new_id
from tapete.services.common.refusals import Banned, NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.times import Clock
from tapete.services.groups.classes.roster import end_sign_ins
from tapete.services.groups.clubs.returning import Returning, move_member
from tapete.store.database import Database
from tapete.store.models import ClubMember, Player
from tapete.store.rows import Condition, add, find


def no_such_code() -> NotFound:
    return NotFound("No pupil has that code. Check it, or ask your teacher.", "unknown_pupil_code")


def _opened_by(code: str) -> tuple[Condition, ...]:
    return col(ClubMember.code) == code, IS_IN


class SigningIn:
    def __init__(self, database: Database, returning: Returning, clock: Clock) -> None:
        self._database = database
        self._returning = returning
        self._clock = clock

    async def class_of(self, code: str) -> str | None:
        query = select(col(ClubMember.club_id)).where(*_opened_by(code))
        return await self._database.read(lambda connection: connection.scalar(query))

    async def sign_in(self, class_id: str, code: str) -> str:
        """Gives a token. It never opens the account of one who joined by link: their place moves instead."""
        now = self._clock()

        def write(connection: Connection) -> tuple[str, str | None, str]:
            lock_club(connection, class_id)
            member = find(connection, ClubMember, col(ClubMember.club_id) == class_id, *_opened_by(code))
            if member is None:
                raise no_such_code()
            player, old_id = find(connection, Player, col(Player.id) == member.player_id), None
            if player and player.deleted_at is not None:
                raise no_such_code()
            if player and player.banned_at is not None:
                raise Banned(player.ban_reason)
            if player is None or player.class_id != class_id:
                player = Player(
                    id=new_id(), name=member.name, bot=False, created_at=now, seen_at=now, class_id=class_id
                )
                add(connection, player)
                old_id = move_member(connection, member, player.id)
            return player.id, old_id, issue(connection, player.id, PUPIL, now)[0]

        player_id, old_id, token = await retrying(lambda: self._database.write(write))
        if old_id:
            await self._returning.follow_move(class_id, old_id, player_id)
        return token

    async def shut_out(self, class_id: str, player_id: str) -> None:
        await self._database.write(lambda connection: end_sign_ins(connection, player_id))

    async def rename(self, class_id: str, player_id: str) -> None:
        """A roster pupil has no name but the one in their class."""
        theirs = update(Player).where(col(Player.id) == player_id, col(Player.class_id) == class_id)
        await self._database.write(lambda c: c.execute(theirs.values(name=name_in(class_id))).rowcount)
