"""Operators find players, tables, competitions, challenges and clubs.

No game's state, settings or invite code is read here, so no reply can hold a card, a word or a throw.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any, Literal, TypeVar

from sqlalchemy import Connection, Select, select
from sqlmodel import col

from tapete.engine.shapes import UnreadableShape
from tapete.services.accounts.names import tag_of
from tapete.services.accounts.players import PlayerName, names_of, require_player
from tapete.services.common.ids import tidy_invite_code
from tapete.services.common.paging import Page, Window
from tapete.services.common.text import fold
from tapete.services.common.times import moment
from tapete.services.groups.competitions.state import ROSTER
from tapete.services.tables.table import PROGRESS, Status
from tapete.store.database import Database
from tapete.store.models import Challenge, Club, ClubMember, CompetitionRow, GameSession, Member, Player

T = TypeVar("T")
Trait = Literal["banned", "hidden", "admin"]


@dataclass(frozen=True)
class PlayerFile(PlayerName):
    """`seen_at` is right to half a day."""

    has_password: bool
    admin: bool
    hidden: bool
    banned: bool
    ban_reason: str | None
    created_at: datetime
    seen_at: datetime

    @classmethod
    def of_row(cls, row: Any) -> "PlayerFile":
        return cls(
            **vars(PlayerName.of(row.id, row.name, row.bot)),
            has_password=bool(row.password_hash),
            admin=row.admin,
            hidden=row.hidden,
            banned=row.banned_at is not None,
            ban_reason=row.ban_reason,
            created_at=moment(row.created_at),
            seen_at=moment(row.seen_at),
        )


@dataclass(frozen=True)
class DirectoryEntry:
    """A table, a competition, a challenge or a club. `owner` is its host, director, maker or owner.

    `players` are those at a table or in a competition, under their names there. Null does not apply.
    """

    id: str
    title: str | None
    owner: PlayerName | None
    created_at: datetime
    game: str | None = None
    status: Status | None = None
    listed: bool | None = None
    competition_id: str | None = None
    players: list[PlayerName] | None = None


def owner_of(club_id: object) -> Select[str | None]:
    owner = (col(ClubMember.club_id) == club_id, col(ClubMember.role) == "owner")
    return select(col(ClubMember.player_id)).where(*owner).limit(1)


def _people(holders: Iterable[Any]) -> list[PlayerName]:
    return [
        PlayerName.of(each.player_id, each.name, each.kind == "bot") for each in holders if each.player_id
    ]


def _describe_table(row: Any) -> tuple[str | None, dict[str, Any]]:
    progress = PROGRESS.read(row.progress)
    return progress.host_id, {"title": progress.title, "players": _people(progress.seats)}


def _describe_competition(row: Any) -> tuple[str | None, dict[str, Any]]:
    roster = ROSTER.read(row.roster)
    return roster.director_id, {"title": roster.title, "players": _people(roster.entrants)}


def _describe_titled(row: Any) -> tuple[str | None, dict[str, Any]]:
    return row.owner_id, {"title": row.title or None}


class Directory:
    """Text is compared here, since neither database folds names as we do."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def player(self, id: str) -> PlayerFile:
        return PlayerFile.of_row(await self._database.read(lambda connection: require_player(connection, id)))

    async def players(self, text: str, only: Trait | None, window: Window) -> Page[PlayerFile]:
        """By part of `NAME#TAG`, or by id. Those last seen come first."""
        query = select(Player).where(col(Player.deleted_at).is_(None))
        if only:
            query = query.where(col(Player.banned_at) > 0 if only == "banned" else getattr(Player, only))
        query = query.order_by(col(Player.seen_at).desc(), col(Player.id))
        part = fold(text).replace(" #", "#")

        def read(connection: Connection) -> Page[PlayerFile]:
            with connection.execute(query) as rows:
                found = (
                    row
                    for row in rows
                    if row.id == text or part in fold(f"{row.name}#{tag_of(row.id)}").replace(" #", "#")
                )
                page = _page(found, window)
            return Page(list(map(PlayerFile.of_row, page.items)), page.next)

        return await self._database.read(read)

    async def tables(self, text: str, player_id: str | None, window: Window) -> Page[DirectoryEntry]:
        """Shared tables that are open. One player's, or one named by id or invite, may have finished."""
        columns = ("id", "created_at", "game", "status", "listed", "competition_id", "progress")
        query = select(*(getattr(GameSession, name) for name in columns))
        query = query.where(col(GameSession.invite_code).is_not(None))
        among = col(GameSession.due_at) > 0
        if player_id:
            theirs = select(col(Member.session_id)).where(col(Member.player_id) == player_id)
            among = col(GameSession.id).in_(theirs)
        return await self._search(GameSession, query, text, window, _describe_table, among)

    async def competitions(self, text: str, window: Window) -> Page[DirectoryEntry]:
        columns = ("id", "created_at", "game", "status", "roster")
        query = select(*(getattr(CompetitionRow, name) for name in columns))
        return await self._search(CompetitionRow, query, text, window, _describe_competition)

    async def challenges(self, text: str, window: Window) -> Page[DirectoryEntry]:
        columns = (getattr(Challenge, name) for name in ("id", "created_at", "game", "title"))
        query = select(*columns, col(Challenge.maker_id).label("owner_id"))
        return await self._search(Challenge, query, text, window, _describe_titled)

    async def clubs(self, text: str, window: Window) -> Page[DirectoryEntry]:
        owner_id = owner_of(col(Club.id)).scalar_subquery().label("owner_id")
        columns: tuple[Any, ...] = (Club.id, Club.created_at, col(Club.name).label("title"), owner_id)
        query = select(*columns).where(col(Club.deleted_at).is_(None))
        return await self._search(Club, query, text, window, _describe_titled)

    async def _search(
        self,
        model: Any,
        query: Select[*tuple[Any, ...]],
        text: str,
        window: Window,
        describe: Callable[[Any], tuple[str | None, dict[str, Any]]],
        *among: Any,
    ) -> Page[DirectoryEntry]:
        """By id, invite code or link, or else by part of the title or of a player's name. Newest first."""
        named = model.id == text.strip().rstrip("/").rpartition("/")[2]
        if hasattr(model, "invite_code"):
            named |= model.invite_code == tidy_invite_code(text)

        def matching(rows: Iterable[Any], part: str) -> Iterator[tuple[str | None, dict[str, Any]]]:
            for row in rows:
                try:
                    owner_id, fields = describe(row)
                except UnreadableShape:
                    continue
                words = [fields["title"] or "", *(each.name for each in fields.get("players", ()))]
                if any(part in fold(each) for each in words):
                    plain = {k: v for k, v in row._mapping.items() if k in DirectoryEntry.__annotations__}
                    yield owner_id, plain | fields | {"created_at": moment(row.created_at)}

        def read(connection: Connection) -> Page[DirectoryEntry]:
            page = _page(matching(connection.execute(query.where(named)).all(), ""), window)
            if not page.items:
                with connection.execute(
                    query.where(*among).order_by(model.created_at.desc(), model.id)
                ) as rows:
                    page = _page(matching(rows, fold(text)), window)
            owners = names_of(connection, [owner_id for owner_id, _ in page.items])
            return Page(
                [DirectoryEntry(**fields, owner=owners.get(id)) for id, fields in page.items], page.next
            )

        return await self._database.read(read)


def _page(found: Iterator[T], window: Window) -> Page[T]:
    start = window.cursor or 0
    return window.cut(list(islice(found, start, start + window.limit + 1)), lambda _: start + window.limit)
