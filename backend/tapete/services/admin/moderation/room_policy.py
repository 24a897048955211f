"""Operators change who may come in, what guests may do, and the notice."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, select, update

from tapete.services.accounts.policy import Notice, notice_of, stored_policy
from tapete.services.admin.moderation.operator_log import Warrant
from tapete.services.admin.moderation.tables import TableModeration
from tapete.services.common.ids import new_invite_code
from tapete.services.common.links import Links
from tapete.services.common.retrying import retrying
from tapete.services.common.text import clean_line
from tapete.store.database import Database
from tapete.store.models import PolicyRow
from tapete.store.rows import add

MAX_NOTICE_LENGTH = 500
SWITCHES = ("invite_only", "guests_list_tables", "guests_chat_at_listed")


@dataclass(frozen=True)
class PolicyCard:
    """`invite_code` and `invite_url` are the room's own invite, while it is `invite_only`."""

    invite_only: bool
    invite_code: str | None
    invite_url: str | None
    guests_list_tables: bool
    guests_chat_at_listed: bool
    notice: Notice | None

    @classmethod
    def of(cls, policy: PolicyRow, links: Links) -> "PolicyCard":
        code = policy.invite_code if policy.invite_only else None
        return cls(
            **{name: getattr(policy, name) for name in SWITCHES},
            invite_code=code,
            invite_url=code and links.room_invite(code),
            notice=notice_of(policy),
        )


class RoomPolicy:
    def __init__(self, database: Database, table_moderation: TableModeration) -> None:
        self._database = database
        self._table_moderation = table_moderation

    async def change(self, asked: Mapping[str, Any], warrant: Warrant) -> PolicyRow:
        """`asked` may have any of the switches, and `notice`, which is taken down if it is empty."""
        typed = (asked.get("notice") or "").strip()
        notice = clean_line(typed, "notice", MAX_NOTICE_LENGTH) if typed else None

        def write(connection: Connection) -> PolicyRow:
            policy = _lock_policy(connection)
            for name in SWITCHES:
                if asked.get(name) not in (None, getattr(policy, name)):
                    connection.execute(update(PolicyRow).values({name: asked[name]}))
                    warrant.log(connection, "set_policy", text=f"{name}={str(asked[name]).lower()}")
            if "notice" in asked and notice != policy.notice:
                connection.execute(update(PolicyRow).values(notice=notice, noticed_at=warrant.now))
                warrant.log(connection, "set_notice", text=notice)
            return stored_policy(connection)

        policy = await retrying(lambda: self._database.write(write))
        if asked.get("guests_list_tables") is False:
            await self._table_moderation.unlist_those_of_guests()
        return policy

    async def replace_invite(self, warrant: Warrant) -> PolicyRow:
        def write(connection: Connection) -> PolicyRow:
            _lock_policy(connection)
            connection.execute(update(PolicyRow).values(invite_code=new_invite_code()))
            warrant.log(connection, "replace_invite")
            return stored_policy(connection)

        return await retrying(lambda: self._database.write(write))


def _lock_policy(connection: Connection) -> PolicyRow:
    if connection.execute(select(PolicyRow).with_for_update()).first() is None:
        add(connection, PolicyRow(invite_code=new_invite_code()))
    return stored_policy(connection)
