"""Players and their names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection, select, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services import names
from tapete.services.callers import Caller, issue
from tapete.services.change import Change
from tapete.services.refusals import NotFound
from tapete.services.retrying import retrying
from tapete.services.seating import require_free_name
from tapete.services.tables import Tables, Unchanged
from tapete.services.times import Clock, moment
from tapete.store.database import Database
from tapete.store.models import Member, Player
from tapete.store.rows import add, count, find


@dataclass(frozen=True)
class PlayerName:
    """Guests may share a name; `tag` tells them apart."""

    id: str
    name: str
    tag: str
    bot: bool

    @classmethod
    def of(cls, id: str, name: str, bot: bool) -> "PlayerName":
        return cls(id, name, names.tag_of(id), bot)


@dataclass(frozen=True)
class Account(PlayerName):
    """A player, as they see themselves. Without a password they are a guest."""

    has_password: bool
    created_at: datetime


def require_player(connection: Connection, player_id: str) -> Player:
    player = find(connection, Player, col(Player.id) == player_id)
    if player is None:
        raise NotFound("There is no such player.", "unknown_player")
    return player


def require_unreserved(connection: Connection, name: str, player_id: str) -> None:
    if count(connection, Player, col(Player.reserved_name) == names.fold(name), col(Player.id) != player_id):
        raise NotNow(
            "That name belongs to a player with a password. Choose another, or log in.", "name_taken"
        )


def names_of(connection: Connection, player_ids: set[str]) -> dict[str, str]:
    query = select(col(Player.id), col(Player.name)).where(col(Player.id).in_(player_ids))
    return {row.id: row.name for row in connection.execute(query)}


class Players:
    def __init__(self, database: Database, tables: Tables, clock: Clock) -> None:
        self._database = database
        self._tables = tables
        self._clock = clock

    async def register(self, name: str | None, bot: bool) -> str:
        """Make a guest, and give their token."""
        now = self._clock()
        shown = names.made_up_name() if name is None else names.clean_name(name)
        player = Player(id=names.new_id(), name=shown, bot=bot, created_at=now, seen_at=now)

        def write(connection: Connection) -> str:
            if name is not None:
                require_unreserved(connection, shown, player.id)
            add(connection, player)
            return issue(connection, player.id, "login", now)[0]

        return await self._database.write(write)

    async def account(self, player_id: str) -> Account:
        player = await self._database.read(lambda connection: require_player(connection, player_id))
        shown = PlayerName.of(player.id, player.name, player.bot)
        return Account(
            **vars(shown), has_password=bool(player.password_hash), created_at=moment(player.created_at)
        )

    async def rename(self, player_id: str, name: str) -> None:
        """The new name shows at once at the player's open tables."""
        name = names.clean_name(name)
        session_ids = await self._require_free(player_id, name)

        def write(connection: Connection) -> None:
            require_unreserved(connection, name, player_id)
            reserved = names.fold(name) if require_player(connection, player_id).password_hash else None
            connection.execute(
                update(Player).where(col(Player.id) == player_id).values(name=name, reserved_name=reserved)
            )

        def rename_seat(change: Change) -> None:
            seat = change.table.seat_of(player_id)
            if seat is None or seat.name == name:
                raise Unchanged
            seat.name = name

        await retrying(lambda: self._database.write(write))
        for session_id in session_ids:
            await self._tables.change(session_id, rename_seat)

    @asynccontextmanager
    async def going_as(self, caller: Caller, name: str | None) -> AsyncIterator[Caller]:
        """Do something under a new name, which the player keeps only if it is not refused."""
        if name is None or (name := names.clean_name(name)) == caller.name:
            yield caller
            return
        await self._require_free(caller.id, name)
        yield replace(caller, name=name)
        await self.rename(caller.id, name)

    async def _require_free(self, player_id: str, name: str) -> list[str]:
        """Gives the player's open game sessions, where nobody else has the name."""

        def read(connection: Connection) -> list[str]:
            require_unreserved(connection, name, player_id)
            present = (col(Member.player_id) == player_id, col(Member.role) == "present")
            return list(connection.scalars(select(col(Member.session_id)).where(*present)))

        session_ids = await self._database.read(read)
        for session_id in session_ids:
            table = await self._tables.read(session_id)
            if table.seat_of(player_id):
                require_free_name(table, player_id, name)
        return session_ids
