"""A player's new name, which shows at once at their open tables."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from sqlalchemy import Connection, select, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.names import clean_name
from tapete.services.accounts.players import require_player, require_unreserved
from tapete.services.accounts.tokens import Caller
from tapete.services.common.refusals import NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.text import fold
from tapete.services.play.seating import require_free_name
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.change import Change
from tapete.services.tables.repository import Tables, Unchanged
from tapete.store.database import Database
from tapete.store.models import GameSession, Member, Player


class Renaming:
    def __init__(self, database: Database, tables: Tables) -> None:
        self._database = database
        self._tables = tables
        self.followers: list[Callable[[str, str], Awaitable[None]]] = []  # Given the player and the new name.

    async def rename(self, player_id: str, name: str) -> None:
        name = clean_name(name)
        session_ids = await self._require_free(player_id, name)

        def write(connection: Connection) -> None:
            require_unreserved(connection, name, player_id)
            reserved = fold(name) if require_player(connection, player_id).password_hash else None
            values = {"name": name, "reserved_name": reserved, "name_was_reset": False}
            connection.execute(update(Player).where(col(Player.id) == player_id).values(values))

        def rename_seat(change: Change) -> None:
            seat = change.table.seat_of(player_id)
            if change.table.challenge_id or change.rules.plan.race:  # A try or a racer keeps its name.
                raise Unchanged
            if seat.name == name if seat else not change.progress.in_line(player_id):
                raise Unchanged
            require_free_name(change.table, player_id, name)
            if seat:
                change.rename(seat, name)
            else:
                change.progress.rename_in_line(player_id, name)

        await retrying(lambda: self._database.write(write))
        for follow in self.followers:
            await follow(player_id, name)
        for session_id in session_ids:
            # Where someone has taken the name meanwhile, the seat keeps its old one.
            with suppress(BrokenTable, NotFound, NotNow):
                await self._tables.change(session_id, rename_seat)

    async def rename_guest(self, player_id: str, name: str) -> None:
        """After a door: a guest takes the name that they typed, if it is free. An account never does."""
        player = await self._database.read(lambda connection: require_player(connection, player_id))
        if not player.password_hash and not player.class_id:
            with suppress(NotNow):
                await self.rename(player_id, name)

    @asynccontextmanager
    async def going_as(self, caller: Caller, name: str | None, race: bool = False) -> AsyncIterator[Caller]:
        """Do something under a new name, which a guest keeps only if it is not refused."""
        if name is None or (name := clean_name(name)) == caller.name:
            yield caller
            return
        if not race:  # A racer's name is the seat's alone, so it may be one that an account has reserved.
            await self._require_free(caller.id, name)
        yield replace(caller, name=name)
        await self.rename_guest(caller.id, name)

    async def _require_free(self, player_id: str, name: str) -> list[str]:
        """Gives the player's open game sessions outside clubs, where nobody else has the name."""

        def read(connection: Connection) -> list[str]:
            require_unreserved(connection, name, player_id)
            present = (col(Member.player_id) == player_id, col(Member.role) == "present")
            theirs = select(col(Member.session_id)).join_from(Member, GameSession).where(*present)
            return list(connection.scalars(theirs.where(col(GameSession.club_id).is_(None))))

        session_ids = await self._database.read(read)
        for session_id in session_ids:
            with suppress(BrokenTable, NotFound):
                table = await self._tables.read(session_id)
                if table.seat_of(player_id) or table.progress.in_line(player_id):
                    require_free_name(table, player_id, name)
        return session_ids
