"""What operators have decided for the room. It is never cached, so it holds at once on every server."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection
from sqlmodel import col

from tapete.services.common.refusals import Forbidden
from tapete.services.common.times import moment
from tapete.store.database import Database
from tapete.store.models import Player, PolicyRow
from tapete.store.rows import count, find

COUNTS_AS_GUEST = col(Player.password_hash).is_(None) & ~col(Player.admin)


@dataclass(frozen=True)
class Notice:
    """From the room's operators to everyone."""

    text: str
    posted_at: datetime


def stored_policy(connection: Connection) -> PolicyRow:
    return find(connection, PolicyRow) or PolicyRow()


def notice_of(policy: PolicyRow) -> Notice | None:
    return Notice(policy.notice, moment(policy.noticed_at)) if policy.notice else None


def require_may_chat_at_listed(connection: Connection, player_id: str) -> None:
    if not stored_policy(connection).guests_chat_at_listed and _is_guest(connection, player_id):
        raise Forbidden(
            "In this room, chat at a listed table needs a password. Add one.", "guest_cannot_chat"
        )


def _is_guest(connection: Connection, player_id: str) -> bool:
    return count(connection, Player, col(Player.id) == player_id, COUNTS_AS_GUEST) > 0


class Policy:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self) -> PolicyRow:
        return await self._database.read(stored_policy)

    async def require_may_list(self, player_id: str) -> None:
        def check(connection: Connection) -> None:
            if not stored_policy(connection).guests_list_tables and _is_guest(connection, player_id):
                detail = "In this room, listing a table needs a password. Add one, or share the table's link."
                raise Forbidden(detail, "guest_cannot_list")

        await self._database.read(check)
