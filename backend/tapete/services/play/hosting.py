"""What the host of a shared table can do."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.memberships import name_in
from tapete.services.common.ids import new_invite_code
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import Forbidden, NotFound
from tapete.services.play.opening import clean_title
from tapete.services.play.seating import require_free_seats, require_unfinished, seat_house_bot
from tapete.services.play.terms import checked_terms
from tapete.services.tables.access import Access
from tapete.services.tables.change import Change
from tapete.services.tables.events import TableEvent
from tapete.services.tables.repository import Edit, Tables, Unchanged
from tapete.services.tables.table import Table
from tapete.store.database import Database
from tapete.store.models import GameSession, Member, Player


@dataclass(frozen=True)
class Adjustments:
    """None leaves a thing as it is. An empty title takes it away."""

    paused: bool | None = None
    listed: bool | None = None
    title: str | None = None
    host: str | None = None
    locked: bool | None = None
    chat: bool | None = None
    settings: Mapping[str, Any] | None = None


@dataclass(frozen=True)
class Spectator:
    player_id: str
    name: str


class Hosting:
    def __init__(self, database: Database, tables: Tables, access: Access) -> None:
        self._database = database
        self._tables = tables
        self._access = access

    async def start(self, session_id: str, player_id: str) -> Table:
        def edit(change: Change) -> None:
            table, plan = change.table, change.rules.plan
            require_unfinished(table)
            if table.status == "playing":
                raise Unchanged
            if not table.can_start:
                least = plan.starts_with if plan.host_starts else plan.seats
                raise NotNow(f"The table starts with {least} seated. Invite someone.", "too_few_players")
            change.start()

        return await self.as_host(session_id, player_id, edit)

    async def adjust(self, session_id: str, player_id: str, asked: Adjustments) -> Table:
        """All of it or, if any part is refused, none."""
        return await self.as_host(session_id, player_id, lambda change: _adjust(change, asked), asked.host)

    async def replace_invite(self, session_id: str, player_id: str) -> Table:
        def edit(change: Change) -> None:
            require_unfinished(change.table)
            code = change.table.invite_code = new_invite_code()
            replacing = update(GameSession).where(col(GameSession.id) == session_id).values(invite_code=code)
            change.journal.writes.append(lambda connection: connection.execute(replacing))
            change.announce(TableEvent(type="invite_replaced"))

        return await self.as_host(session_id, player_id, edit)

    async def spectators(self, session_id: str, player_id: str, window: Window) -> Page[Spectator]:
        """Those who have come in and have no seat, in the order that they first came."""
        table = await self._access.visible(session_id, player_id)
        seated = [seat.player_id for seat in table.progress.seats if seat.player_id]
        query = select(col(Member.id), col(Player.id), name_in(table.club_id)).join_from(Member, Player)
        query = query.where(col(Member.session_id) == session_id, col(Member.role) == "present")
        query = query.where(col(Player.id).not_in(seated), col(Member.id) > (window.cursor or 0))
        query = query.order_by(col(Member.id)).limit(window.limit + 1)
        page = window.cut(await self._database.read(lambda c: list(c.execute(query))), lambda row: row[0])
        return Page([Spectator(id, name) for _, id, name in page.items], page.next)

    async def remove_spectator(self, session_id: str, player_id: str, spectator_id: str) -> Table:
        def edit(change: Change) -> None:
            if change.role is None or change.table.seat_of(spectator_id):
                raise NotFound("That player is not watching this table.", "unknown_player")
            if spectator_id == player_id:
                raise NotNow("To go yourself, leave the table.")
            if change.role == "removed":
                raise Unchanged
            if spectator_id == change.progress.host_id:  # By an organiser.
                change.withdraw(spectator_id)
            change.journal.roles[spectator_id] = "removed"
            change.leave_line(spectator_id)
            change.announce(TableEvent(type="spectator_removed"))

        return await self.as_host(session_id, player_id, edit, spectator_id)

    async def add_bot(self, session_id: str, player_id: str) -> Table:
        def edit(change: Change) -> None:
            require_unfinished(change.table)
            if not change.rules.plan.host_starts:
                raise NotNow("This table seats no house bots.")
            seat_house_bot(change, require_free_seats(change.table)[-1])

        return await self.as_host(session_id, player_id, edit)

    async def remove(self, session_id: str, player_id: str, number: int) -> Table:
        """A player who is removed cannot come back."""

        def edit(change: Change) -> None:
            seat = change.table.seat_at(number)
            if seat is None:
                raise NotFound(f"Seat {number} is empty.", "empty_seat")
            if change.table.status == "finished":  # While it is only ending, a seat may be holding it up.
                require_unfinished(change.table)
            if seat.player_id == player_id:
                raise NotNow("To give up your own seat, leave the table.")
            if seat.player_id:
                change.journal.roles[seat.player_id] = "removed"
            change.remove(number)

        return await self.as_host(session_id, player_id, edit)

    async def end(self, session_id: str, player_id: str) -> Table:
        """The round in play is finished first."""

        def edit(change: Change) -> None:
            if change.table.status == "finished" or change.progress.ending:
                raise Unchanged
            change.progress.ending, change.progress.paused = True, False
            change.announce(TableEvent(type="table_ending"))

        return await self.as_host(session_id, player_id, edit)

    async def as_host(self, session_id: str, player_id: str, edit: Edit, about: str | None = None) -> Table:
        """`Change.role` is that of the player whom it is `about`. A club's organisers share the controls."""
        table = await self._access.visible(session_id, player_id)
        membership = await self._access.membership(table, player_id)
        organises = membership and membership.organises and not table.competition_id

        def checked(change: Change) -> None:
            if (player_id != change.progress.host_id and not organises) or (
                membership and membership.is_pupil
            ):
                raise Forbidden("Only the host can do that.", "not_host")
            if not change.rules.plan.shared:
                raise NotNow("This is a solo table. To end it, leave it.")
            change.progress.active_at = change.now
            edit(change)

        return await self._tables.change(session_id, checked, by=about)


def _set_listed(table: Table, listed: bool) -> None:
    if listed and table.club_id:
        raise NotNow("A club's table is never listed.", "club_table")
    table.listed = listed


def _set_chat(change: Change, on: bool) -> None:
    if change.progress.closed_by_operator:
        raise NotNow("An operator has closed this table and its chat.", "closed_by_operator")
    change.progress.chat = on
    change.announce(TableEvent(type="chat_opened" if on else "chat_closed"))


def _adjust(change: Change, asked: Adjustments) -> None:
    table, progress = change.table, change.progress
    if asked.chat is None or asked != Adjustments(chat=asked.chat):  # The chat outlasts the play.
        require_unfinished(table)
    if asked.listed is not None:
        _set_listed(table, asked.listed)
    if asked.paused is not None and asked.paused != progress.paused:
        if table.status == "waiting":
            raise NotNow("The table has not started.")
        progress.paused = asked.paused
        change.announce(TableEvent(type="table_paused" if asked.paused else "table_resumed"))
    if asked.title is not None and (title := clean_title(asked.title)) != progress.title:
        progress.title = title
        change.announce(TableEvent(type="title_changed"))
    if asked.locked is not None and asked.locked != progress.locked:
        progress.locked = asked.locked
        change.announce(TableEvent(type="table_locked" if asked.locked else "table_unlocked"))
    if asked.chat is not None and asked.chat != progress.chat:
        _set_chat(change, asked.chat)
    if asked.settings and (terms := checked_terms(table, asked.settings)):
        change.change_terms(terms)
    if asked.host is not None and asked.host != progress.host_id:
        if change.role != "present":
            raise NotNow("host: that player is neither playing nor watching here.", "not_at_table")
        if (seat := table.seat_of(asked.host)) and seat.leaving:
            seat.stays = True
        change.make_host(asked.host)
