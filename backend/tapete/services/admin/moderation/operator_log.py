"""The log of what operators do: who, what and why. A line is written in the transaction of its action."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, insert, select
from sqlmodel import col

from tapete.services.accounts.players import PlayerName, names_of
from tapete.services.common.paging import Page, Window
from tapete.services.common.text import clean_line
from tapete.services.common.times import moment
from tapete.store.database import Database
from tapete.store.models import OperatorAction

MAX_REASON_LENGTH = 300

ActionName = Literal[
    "make_admin",
    "unmake_admin",
    "add_player",
    "reset_password",
    "ban",
    "unban",
    "hide",
    "unhide",
    "reset_name",
    "reset_table_title",
    "reset_competition_title",
    "reset_challenge_title",
    "reset_club_name",
    "close_table",
    "close_competition",
    "delete_chat_line",
    "close_report",
    "set_policy",
    "set_notice",
    "replace_invite",
]


def clean_reason(reason: str | None) -> str | None:
    return clean_line(reason, "reason", MAX_REASON_LENGTH) if reason and reason.strip() else None


@dataclass(frozen=True)
class Warrant:
    """Who acts, when and why: an operator, or the user who ran a command."""

    now: float
    reason: str | None
    operator_id: str | None = None
    shell_user: str | None = None

    def log(
        self,
        connection: Connection,
        action: ActionName,
        player_id: str | None = None,
        target_id: str | None = None,
        text: str | None = None,
    ) -> None:
        who = {"operator_id": self.operator_id, "shell_user": self.shell_user}
        what = {"action": action, "player_id": player_id, "target_id": target_id, "text": text}
        connection.execute(insert(OperatorAction), who | what | {"reason": self.reason, "done_at": self.now})


@dataclass(frozen=True)
class LogLine:
    """A command has a `shell_user` and no `operator`. `text` is what was taken away, or set.

    A deleted player has an empty name.
    """

    id: int
    action: ActionName
    operator: PlayerName | None
    shell_user: str | None
    player: PlayerName | None
    target_id: str | None
    text: str | None
    reason: str | None
    done_at: datetime


class OperatorLog:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def lines(self, window: Window, player_id: str | None = None) -> Page[LogLine]:
        """Newest first."""
        query = select(OperatorAction).order_by(col(OperatorAction.id).desc()).limit(window.limit + 1)
        if player_id is not None:
            query = query.where(col(OperatorAction.player_id) == player_id)
        if window.cursor is not None:
            query = query.where(col(OperatorAction.id) < window.cursor)

        def read(connection: Connection) -> list[LogLine]:
            rows = connection.execute(query).all()
            names = names_of(connection, [id for row in rows for id in (row.operator_id, row.player_id)])
            return [
                LogLine(
                    row.id,
                    row.action,
                    names.get(row.operator_id),
                    row.shell_user,
                    names.get(row.player_id),
                    row.target_id,
                    row.text,
                    row.reason,
                    moment(row.done_at),
                )
                for row in rows
            ]

        return window.cut(await self._database.read(read), lambda line: line.id)
