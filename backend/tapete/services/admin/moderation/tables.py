"""What an operator does to a shared table: close it or its competition, unlist it, or delete a chat line."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, Select, delete, func, select
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.policy import COUNTS_AS_GUEST
from tapete.services.admin.moderation.operator_log import Warrant
from tapete.services.admin.moderation.reports import close_reports
from tapete.services.common.refusals import NotFound
from tapete.services.groups.competitions.change import CompetitionChange
from tapete.services.groups.competitions.wiring import CompetitionServices
from tapete.services.play.chat import require_line
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.change import Change
from tapete.services.tables.events import TableEvent
from tapete.services.tables.repository import Edit, Tables, Unchanged
from tapete.services.tables.table import Table
from tapete.store.database import Database
from tapete.store.models import ChatLine, GameSession, Player, ReportRow
from tapete.store.rows import count

CHATS_REDRAWN = 20  # The latest in which a player spoke. Nobody is still looking at the others.

_LISTED = select(col(GameSession.id)).where(col(GameSession.listed))


class TableModeration:
    def __init__(self, database: Database, tables: Tables, competitions: CompetitionServices) -> None:
        self._database = database
        self._tables = tables
        self._competitions = competitions

    async def close(self, session_id: str, warrant: Warrant) -> None:
        """At once. A round in play is settled as if everyone had walked away. Chat and rematch are off."""

        def close(change: Change) -> None:
            table, progress = change.table, change.progress
            if not change.rules.plan.shared:
                raise NotNow("A solo table is not closed. Ban its player.")
            if progress.closed_by_operator:
                raise Unchanged
            if table.competition_id and table.status != "finished":
                raise NotNow("This is a competition's table. Close the competition.", "competition_table")
            progress.chat, progress.closed_by_operator = False, True
            change.announce(TableEvent(type="closed_by_operator"))
            if table.status != "finished":
                progress.ending, progress.paused = True, False
                change.settle(absent=[seat.seat for seat in table.players])
                progress.ended_by_host = False
            host_id, title = progress.host_id, progress.title
            change.journal.writes.append(lambda c: warrant.log(c, "close_table", host_id, session_id, title))

        await self._tables.change(session_id, close)

    async def close_competition(self, id: str, warrant: Warrant) -> None:
        async def close(change: CompetitionChange) -> None:
            roster = change.roster
            if roster.ending is None:
                change.end("operator")
                if change.competition.status == "waiting":
                    change.finish()
                about = (roster.director_id, id, roster.title)
                change.checks.append(lambda connection: warrant.log(connection, "close_competition", *about))

        await self._competitions.stored.change(id, close)
        await self._competitions.runner.attend(id)

    async def delete_line(self, session_id: str, version: int, warrant: Warrant) -> None:
        def write(connection: Connection) -> None:
            line = require_line(connection, session_id, version)
            that = (col(ChatLine.session_id) == session_id, col(ChatLine.version) == version)
            connection.execute(delete(ChatLine).where(*that))
            reported = (col(ReportRow.session_id) == session_id, col(ReportRow.version) == version)
            close_reports(connection, warrant.now, *reported)
            warrant.log(connection, "delete_chat_line", line.player_id, session_id, line.text)

        def edit(change: Change) -> None:
            change.journal.writes.append(write)
            _redraw_chat(change)

        await self._tables.change(session_id, edit)

    async def redraw_chats_of(self, player_id: str) -> None:
        """Open screens then drop or restore their lines."""
        spoke = select(col(ChatLine.session_id)).where(col(ChatLine.player_id) == player_id)
        latest = spoke.group_by(col(ChatLine.session_id)).order_by(func.max(ChatLine.posted_at).desc())
        await self.change_each(latest.limit(CHATS_REDRAWN), _redraw_chat)

    async def unlist_those_of(self, player_id: str) -> None:
        """Those that they host or opened."""
        theirs = col(GameSession.progress).contains(player_id, autoescape=True)
        await self.change_each(
            _LISTED.where(theirs | (col(GameSession.maker_id) == player_id)),
            partial(_unlist_if, lambda table: player_id in (table.progress.host_id, table.maker_id)),
        )

    async def unlist_those_of_guests(self) -> None:
        def is_guest(player_id: str | None, connection: Connection) -> int:
            return count(connection, Player, col(Player.id) == player_id, COUNTS_AS_GUEST)

        for session_id in await self._database.read(lambda connection: list(connection.scalars(_LISTED))):
            with suppress(BrokenTable, NotFound):
                table = await self._tables.read(session_id)
                if await self._database.read(partial(is_guest, table.progress.host_id)):
                    await self._tables.change(session_id, partial(_unlist_if, lambda _: True))

    async def change_each(self, ids: Select[str], edit: Edit) -> None:
        for session_id in await self._database.read(lambda connection: list(connection.scalars(ids))):
            with suppress(BrokenTable, NotFound):
                await self._tables.change(session_id, edit)


def _redraw_chat(change: Change) -> None:
    change.announce(TableEvent(type="chat_changed"))


def _unlist_if(wanted: Callable[[Table], bool], change: Change) -> None:
    if not change.table.listed or not wanted(change.table):
        raise Unchanged
    change.table.listed = False
