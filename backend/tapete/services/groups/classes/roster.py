"""A class's pupils and their codes, as its teachers keep them."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, delete, select
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.memberships import IS_IN, Membership, lock_club, require_membership
from tapete.services.accounts.names import clean_name
from tapete.services.accounts.tokens import PUPIL
from tapete.services.common.refusals import NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.text import fold
from tapete.services.common.times import Clock
from tapete.services.groups.classes.codes import new_code
from tapete.services.groups.clubs.members import add_absent_members, change_member, require_member
from tapete.store.database import Database
from tapete.store.models import ClubMember, Player, Token
from tapete.store.rows import count

MAX_PUPILS = 500  # As many as a challenge takes.


@dataclass(frozen=True)
class Pupil:
    """`player_id` is null until they first sign in, and `code` for one who joined by the class's link."""

    member_id: str
    name: str
    player_id: str | None
    code: str | None


@dataclass(frozen=True)
class Roster:
    """In the order in which they were added."""

    items: list[Pupil]


def require_in_class(connection: Connection, class_id: str, player_id: str) -> Membership:
    membership = require_membership(connection, class_id, player_id)
    if membership.kind != "class":
        raise NotFound("That club is not a class.", "unknown_club")
    return membership


def require_teacher(connection: Connection, class_id: str, player_id: str) -> None:
    require_in_class(connection, class_id, player_id).require_organiser()


def require_pupil(connection: Connection, class_id: str, id: str, on_roster: bool = False) -> ClubMember:
    """They may have been removed. With `on_roster`, they are not someone with an account of their own."""
    member = require_member(connection, class_id, id)
    if member.role in ("owner", "organiser"):
        raise NotNow("They teach this class.", "not_a_pupil")
    theirs = (col(Player.id) == member.player_id, col(Player.class_id).is_(None))
    if on_roster and count(connection, Player, *theirs):
        raise NotNow("They joined with an account of their own, which is theirs to keep.", "own_account")
    return member


def pupils_of(connection: Connection, class_id: str) -> list[Pupil]:
    query = select(col(ClubMember.id), col(ClubMember.name), col(ClubMember.player_id), col(ClubMember.code))
    query = query.where(col(ClubMember.club_id) == class_id, col(ClubMember.role) == "member", IS_IN)
    query = query.order_by(col(ClubMember.joined_at), col(ClubMember.name), col(ClubMember.id))
    return [Pupil(*row) for row in connection.execute(query).all()]


def end_sign_ins(connection: Connection, player_id: str | None) -> None:
    connection.execute(delete(Token).where(col(Token.player_id) == player_id, col(Token.kind) == PUPIL))


class Rosters:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def pupils(self, class_id: str, teacher_id: str) -> Roster:
        def read(connection: Connection) -> Roster:
            require_teacher(connection, class_id, teacher_id)
            return Roster(pupils_of(connection, class_id))

        return await self._database.read(read)

    async def player_of(self, class_id: str, teacher_id: str, id: str) -> str | None:
        def read(connection: Connection) -> str | None:
            require_teacher(connection, class_id, teacher_id)
            return require_pupil(connection, class_id, id, on_roster=True).player_id

        return await self._database.read(read)

    async def require_teacher(self, class_id: str, player_id: str) -> None:
        await self._database.read(lambda connection: require_teacher(connection, class_id, player_id))

    async def names(self, class_id: str, teacher_id: str) -> set[str]:
        """Those that are taken, folded."""

        def read(connection: Connection) -> set[str]:
            require_teacher(connection, class_id, teacher_id)
            return _names_in(connection, class_id)

        return await self._database.read(read)

    async def add(self, class_id: str, teacher_id: str, names: Sequence[str]) -> Roster:
        """A name that is there already is passed over, so it is safe to repeat."""
        names, now = [clean_name(name) for name in names], self._clock()
        by_fold = {fold(name): name for name in names}
        if len(by_fold) < len(names):
            twice = next(name for at, name in enumerate(names) if fold(name) in map(fold, names[:at]))
            raise NotNow(f"{twice} is there twice. Add an initial, say.", "name_twice", name=twice)

        def write(connection: Connection) -> None:
            lock_club(connection, class_id)
            require_teacher(connection, class_id, teacher_id)
            known = _names_in(connection, class_id)
            new = {name: new_code() for folded, name in by_fold.items() if folded not in known}
            pupils = (col(ClubMember.club_id) == class_id, col(ClubMember.role) == "member")
            if new and count(connection, ClubMember, *pupils) + len(new) > MAX_PUPILS:
                raise NotNow(f"A class has {MAX_PUPILS} pupils at most.", "class_full", limit=MAX_PUPILS)
            add_absent_members(connection, class_id, new, now)

        await retrying(lambda: self._database.write(write))  # With other codes, should one be taken.
        return await self.pupils(class_id, teacher_id)

    async def replace_code(self, class_id: str, teacher_id: str, id: str) -> Pupil:
        """The old one stops working, and whoever came in with it is signed out."""

        def write(connection: Connection) -> Pupil:
            lock_club(connection, class_id)
            require_teacher(connection, class_id, teacher_id)
            member = require_pupil(connection, class_id, id)
            if member.folded_name is None:
                raise NotNow("They are no longer in the class.", "member_gone")
            change_member(connection, member, code=new_code(), link_digest=None, link_expires_at=None)
            end_sign_ins(connection, member.player_id)
            return Pupil(member.id, member.name, member.player_id, member.code)

        return await retrying(lambda: self._database.write(write))


def _names_in(connection: Connection, class_id: str) -> set[str]:
    query = select(col(ClubMember.folded_name)).where(col(ClubMember.club_id) == class_id)
    return set(filter(None, connection.scalars(query)))
