"""Deleting roster pupils, who have no account of their own to delete."""

from collections.abc import Awaitable
from typing import Protocol

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.services.accounts.memberships import lock_club
from tapete.services.common.retrying import retrying
from tapete.services.groups.classes.roster import require_pupil, require_teacher
from tapete.services.groups.clubs.members import change_member, let_go
from tapete.store.database import Database
from tapete.store.models import Player
from tapete.store.rows import Condition


class Erase(Protocol):
    def __call__(self, player_id: str, *only_if: Condition, at_once: bool = True) -> Awaitable[None]: ...


class PupilErasure:
    def __init__(self, database: Database, erase: Erase) -> None:
        self._database = database
        self._erase = erase

    async def delete(self, class_id: str, teacher_id: str, id: str) -> None:
        def write(connection: Connection) -> str | None:
            lock_club(connection, class_id)
            require_teacher(connection, class_id, teacher_id)
            member = require_pupil(connection, class_id, id, on_roster=True)
            let_go(connection, member, "left")
            change_member(connection, member, name="", code=None)
            return member.player_id

        if player_id := await retrying(lambda: self._database.write(write)):
            await self._erase(player_id, col(Player.class_id) == class_id)

    async def forget_class(self, class_id: str) -> None:
        """For a class that is being deleted."""
        theirs = select(col(Player.id)).where(col(Player.class_id) == class_id)
        for player_id in await self._database.read(lambda connection: list(connection.scalars(theirs))):
            await self._erase(player_id, at_once=False)
