"""A club's member rows. Whatever writes here holds the club's lock."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import cast

from sqlalchemy import Connection, func, insert, select, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.memberships import IS_IN, ClubRole
from tapete.services.accounts.players import require_player
from tapete.services.common.ids import new_id
from tapete.services.common.refusals import NotFound
from tapete.services.common.text import fold
from tapete.services.common.times import moment
from tapete.store.models import ClubMember
from tapete.store.rows import add, count, find

MAX_MEMBERS = 2000
MAX_MEMBERS_KEPT = 5000  # With those who have gone.
MAX_CLUBS = 200  # That one player is in.


@dataclass(frozen=True)
class MemberName:
    """`id` is the player's, or null if there is none. A deleted player's name is empty."""

    id: str | None
    name: str


@dataclass(frozen=True)
class MemberCard:
    """`player.name` is their name within the club."""

    member_id: str
    player: MemberName
    role: ClubRole
    joined_at: datetime

    @classmethod
    def of(cls, row: ClubMember) -> "MemberCard":
        role = cast(ClubRole, row.role)
        return cls(row.id, MemberName(row.player_id, row.name), role, moment(row.joined_at))


def require_member(connection: Connection, club_id: str, id: str) -> ClubMember:
    """By the row's id or by its player's. They may have gone."""
    that = (col(ClubMember.id) == id) | (col(ClubMember.player_id) == id)
    member = find(connection, ClubMember, col(ClubMember.club_id) == club_id, that)
    if member is None:
        raise NotFound("This club has no such member.", "unknown_member")
    return member


def add_member(
    connection: Connection,
    club_id: str,
    player_id: str | None,
    name: str,
    now: float,
    role: ClubRole = "member",
) -> ClubMember:
    """`name` has been through `clean_name`."""
    _require_rows(connection, club_id, 1)
    member = ClubMember(
        id=new_id(),
        club_id=club_id,
        player_id=player_id,
        name=name,
        folded_name=fold(name),
        role=role,
        joined_at=now,
    )
    _require_room(connection, member)
    _require_free_name(connection, member, name)
    add(connection, member)
    return member


def add_absent_members(connection: Connection, club_id: str, codes: Mapping[str, str], now: float) -> None:
    """Roster pupils, by names that are clean and free. They have no player until they sign in."""
    if not codes:
        return
    _require_rows(connection, club_id, len(codes))
    _require_places(connection, club_id, len(codes))
    latest = select(func.max(ClubMember.joined_at)).where(col(ClubMember.club_id) == club_id)
    start = max(now, connection.scalar(latest) or 0)
    rows = [
        {"id": new_id(), "club_id": club_id, "name": name, "folded_name": fold(name), "role": "member"}
        | {"code": code, "joined_at": start + place / 1000}  # Which keeps the roster's order.
        for place, (name, code) in enumerate(codes.items(), 1)
    ]
    connection.execute(insert(ClubMember), rows)


def readmit(connection: Connection, member: ClubMember, name: str) -> None:
    _require_room(connection, member)
    rename_member(connection, member, name)
    change_member(connection, member, role="member")


def rename_member(connection: Connection, member: ClubMember, name: str) -> None:
    _require_free_name(connection, member, name)
    change_member(connection, member, name=name, folded_name=fold(name))


def let_go(connection: Connection, member: ClubMember, role: ClubRole) -> None:
    change_member(connection, member, role=role, folded_name=None, link_digest=None, link_expires_at=None)


def change_member(connection: Connection, member: ClubMember, **values: object) -> None:
    connection.execute(update(ClubMember).where(col(ClubMember.id) == member.id).values(values))
    member.sqlmodel_update(values)


def require_room_for_club(connection: Connection, player_id: str) -> None:
    require_player(connection, player_id)  # Not deleted meanwhile.
    if count(connection, ClubMember, col(ClubMember.player_id) == player_id, IS_IN) >= MAX_CLUBS:
        raise NotNow(f"You are in {MAX_CLUBS} clubs. Leave one first.", "too_many_clubs", limit=MAX_CLUBS)


def require_no_code(member: ClubMember) -> None:
    """Whoever holds a pupil's slip must get nothing more by it."""
    if member.code:
        raise NotNow("They are a pupil who signs in with a code.", "roster_pupil")


def _require_rows(connection: Connection, club_id: str, more: int) -> None:
    if count(connection, ClubMember, col(ClubMember.club_id) == club_id) + more > MAX_MEMBERS_KEPT:
        detail = f"This club has had its {MAX_MEMBERS_KEPT:,} members."
        raise NotNow(detail, "club_full", limit=MAX_MEMBERS_KEPT)


def _require_places(connection: Connection, club_id: str, more: int) -> None:
    if count(connection, ClubMember, col(ClubMember.club_id) == club_id, IS_IN) + more > MAX_MEMBERS:
        raise NotNow(f"This club is full, with {MAX_MEMBERS:,} members.", "club_full", limit=MAX_MEMBERS)


def _require_room(connection: Connection, member: ClubMember) -> None:
    _require_places(connection, member.club_id, 1)
    if member.player_id:
        require_room_for_club(connection, member.player_id)


def _require_free_name(connection: Connection, member: ClubMember, name: str) -> None:
    others = (col(ClubMember.club_id) == member.club_id, col(ClubMember.id) != member.id)
    if count(connection, ClubMember, *others, col(ClubMember.folded_name) == fold(name)):
        raise NotNow("Someone in this club already has that name. Add an initial, say.", "name_taken")
