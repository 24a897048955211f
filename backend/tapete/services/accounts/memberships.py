"""Who is in which club. Tables, challenges and competitions all ask here."""

from dataclasses import replace
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, bindparam, func, select
from sqlalchemy.orm import Mapped
from sqlmodel import col

from tapete.services.accounts.tokens import Caller
from tapete.services.common.refusals import Forbidden, NotFound
from tapete.store.database import Database
from tapete.store.models import Club, ClubMember, Player
from tapete.store.prepared import Prepared
from tapete.store.rows import Condition

ClubKind = Literal["club", "class"]
ClubRole = Literal["owner", "organiser", "member", "left", "removed"]

# Whoever has gone has given up their name. Deleting a club takes everyone's at once.
IS_IN: Condition = col(ClubMember.folded_name).is_not(None)


class Membership(NamedTuple):
    """A player's place in a club that they are in now."""

    member_id: str
    club_id: str
    name: str
    role: ClubRole
    kind: ClubKind

    @property
    def organises(self) -> bool:
        return self.role in ("owner", "organiser")

    @property
    def is_pupil(self) -> bool:
        """A pupil sees only their own results, and neither chats nor starts games in the class."""
        return self.kind == "class" and not self.organises

    def require_organiser(self) -> None:
        if not self.organises:
            raise Forbidden("Only an organiser can do that.", "not_organiser")

    def require_owner(self) -> None:
        if self.role != "owner":
            raise Forbidden("Only the club's owner can do that.", "not_owner")

    def require_may_start_games(self) -> None:
        if self.is_pupil:
            raise Forbidden("In a class, only an organiser starts a game.", "not_organiser")

    def require_may_chat(self) -> None:
        if self.is_pupil:
            raise Forbidden("In a class, only an organiser writes in the chat.", "not_organiser")

    def named(self, caller: Caller) -> Caller:
        return replace(caller, name=self.name)


_MEMBERSHIP = Prepared(
    lambda _: (
        select(col(ClubMember.id), col(Club.id), col(ClubMember.name), col(ClubMember.role), col(Club.kind))
        .join_from(ClubMember, Club)
        .where(col(Club.id) == bindparam("club_id"), col(ClubMember.player_id) == bindparam("player_id"))
        .where(IS_IN)
    )
)


def no_such_club() -> NotFound:
    return NotFound("There is no such club, or it is private.", "unknown_club")


def admit_by_link(connection: Connection, club_id: str | None, player_id: str | None) -> None:
    """For someone who has the link of a table, challenge or competition: a club's is for its members."""
    if club_id and not membership_of(connection, club_id, player_id):
        kind = connection.scalar(select(col(Club.kind)).where(col(Club.id) == club_id)) or "club"
        facts = {"club_kind": kind} | ({"class_id": club_id} if kind == "class" else {})  # To sign in with.
        raise NotFound(f"That is for the members of a {kind}. Join it first.", "members_only", **facts)


def clubs_of(player_id: str) -> Select[Any]:
    return select(col(ClubMember.club_id)).where(col(ClubMember.player_id) == player_id, IS_IN)


def name_in(club_id: str | None) -> ColumnElement[str]:
    """For a query on `Player`: what they go by in that club, or with no club their own name."""
    theirs = (col(ClubMember.club_id) == club_id, col(ClubMember.player_id) == col(Player.id))
    own: ColumnElement[str] = col(Player.name).label("name")
    return (
        func.coalesce(select(col(ClubMember.name)).where(*theirs).scalar_subquery(), own) if club_id else own
    )


def open_to(club_id: Mapped[str | None], player_id: str) -> Condition:
    """Of a table or a challenge, given its column: it is no club's, or the player is in that club."""
    return club_id.is_(None) | club_id.in_(clubs_of(player_id))


def membership_of(connection: Connection, club_id: str, player_id: str | None) -> Membership | None:
    rows = _MEMBERSHIP.rows(connection, {"club_id": club_id, "player_id": player_id})
    return Membership(*rows[0]) if rows else None


def require_membership(connection: Connection, club_id: str, player_id: str) -> Membership:
    if membership := membership_of(connection, club_id, player_id):
        return membership
    raise no_such_club()


def lock_club(connection: Connection, club_id: str) -> Club:
    """Changes to one club take turns, whichever servers make them. The end of a round needs no turn."""
    query = select(Club).where(col(Club.id) == club_id, col(Club.deleted_at).is_(None))
    row = connection.execute(query.with_for_update(key_share=True)).mappings().first()
    if row is None:
        raise no_such_club()
    return Club(**row)


def lock_as_member(connection: Connection, club_id: str, player_id: str) -> tuple[Club, Membership]:
    return lock_club(connection, club_id), require_membership(connection, club_id, player_id)


def lock_as_organiser(connection: Connection, club_id: str, player_id: str) -> tuple[Club, Membership]:
    club, membership = lock_as_member(connection, club_id, player_id)
    membership.require_organiser()
    return club, membership


class Memberships:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, club_id: str | None, player_id: str | None) -> Membership | None:
        """With no club, nothing is read."""
        if club_id is None:
            return None
        rows = await self._database.peek(_MEMBERSHIP, club_id=club_id, player_id=player_id)
        return Membership(*rows[0]) if rows else None

    async def require(self, club_id: str, player_id: str) -> Membership:
        if membership := await self.find(club_id, player_id):
            return membership
        raise no_such_club()

    async def admit_by_link(self, club_id: str | None, player_id: str | None) -> None:
        if club_id:
            await self._database.read(lambda connection: admit_by_link(connection, club_id, player_id))
