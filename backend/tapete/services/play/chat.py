"""Talk at a shared table. The lines are kept apart from the events, so that they go with their writer."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, delete, select
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.memberships import name_in
from tapete.services.accounts.mutes import muted_by
from tapete.services.accounts.policy import require_may_chat_at_listed
from tapete.services.accounts.tokens import Caller
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.common.text import clean_line
from tapete.services.common.times import moment
from tapete.services.play.race_hosting import racing_name
from tapete.services.play.seating import require_welcome
from tapete.services.tables.access import Access, require_visible
from tapete.services.tables.change import Change
from tapete.services.tables.events import TableEvent
from tapete.services.tables.repository import Tables
from tapete.services.tables.table import Table
from tapete.store.database import Database
from tapete.store.models import ChatLine, Player
from tapete.store.rows import Condition, add, find

MAX_LINE_LENGTH = 300
LINES_KEPT = 500


@dataclass(frozen=True)
class Remark:
    """`version` is that of the game session when it was posted, and orders the lines."""

    version: int
    player_id: str
    name: str
    text: str
    posted_at: datetime


def require_line(connection: Connection, session_id: str, version: int) -> ChatLine:
    line = find(
        connection, ChatLine, col(ChatLine.session_id) == session_id, col(ChatLine.version) == version
    )
    if line is None:
        raise NotFound("There is no such line in the chat. It may have been deleted.", "unknown_chat_line")
    return line


class Chat:
    def __init__(self, database: Database, tables: Tables, access: Access) -> None:
        self._database = database
        self._tables = tables
        self._access = access

    async def post(self, session_id: str, caller: Caller, text: str) -> Remark:
        table = await self._access.visible(session_id, caller.id)
        if membership := await self._access.membership(table, caller.id):
            membership.require_may_chat()
            caller = membership.named(caller)
        text = clean_line(text, "message", MAX_LINE_LENGTH)
        posted: list[Remark] = []

        def edit(change: Change) -> None:
            if not change.table.competition_id:
                require_visible(change.table, change.role)
            if not change.rules.plan.shared:
                raise NotNow("A solo table has no chat.")
            if not change.progress.chat:
                raise NotNow("The chat is off at this table.", "chat_off")
            if change.role != "present" and change.table.status != "finished":
                require_welcome(change)
                change.journal.roles[caller.id] = "present"  # So the host finds them among the spectators.
            version, now = change.table.version, change.now
            line = ChatLine(
                session_id=session_id, version=version, player_id=caller.id, text=text, posted_at=now
            )
            if change.table.listed:
                change.journal.writes.append(lambda c: require_may_chat_at_listed(c, caller.id))
            change.journal.writes.append(lambda connection: _keep(connection, line))
            change.announce(TableEvent(type="chat_posted"))
            posted.append(
                Remark(
                    version, caller.id, racing_name(change.table, caller.id) or caller.name, text, moment(now)
                )
            )

        await self._tables.change(session_id, edit, by=caller.id)
        return posted[-1]

    async def lines(self, session_id: str, player_id: str, window: Window) -> Page[Remark]:
        """Newest first, without the lines of banned players or of those whom the reader has muted."""
        table = await self._access.visible(session_id, player_id)
        heard = (col(Player.banned_at).is_(None), col(Player.id).not_in(muted_by(player_id)))
        return await self._lines(table, window, *heard)

    async def every_line(self, session_id: str, window: Window) -> Page[Remark]:
        """For an operator."""
        return await self._lines(await self._tables.read(session_id), window)

    async def _lines(self, table: Table, window: Window, *where: Condition) -> Page[Remark]:
        query = select(
            col(ChatLine.version),
            col(Player.id),
            name_in(table.club_id),
            col(ChatLine.text),
            col(ChatLine.posted_at),
        )
        query = query.join_from(ChatLine, Player).where(col(ChatLine.session_id) == table.id, *where)
        if window.cursor is not None:
            query = query.where(col(ChatLine.version) < window.cursor)
        query = query.order_by(col(ChatLine.version).desc()).limit(window.limit + 1)
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        remarks = [
            Remark(version, id, racing_name(table, id) or name, text, moment(at))
            for version, id, name, text, at in rows
        ]
        return window.cut(remarks, lambda remark: remark.version)


def _keep(connection: Connection, line: ChatLine) -> None:
    add(connection, line)
    here = col(ChatLine.session_id) == line.session_id
    oldest = (
        select(col(ChatLine.version))
        .where(here)
        .order_by(col(ChatLine.version).desc())
        .offset(LINES_KEPT)
        .limit(1)
    )
    connection.execute(delete(ChatLine).where(here, col(ChatLine.version) <= oldest.scalar_subquery()))
