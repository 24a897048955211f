"""Joining a table, standing up and leaving it."""

from sqlalchemy import select, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.memberships import Memberships
from tapete.services.accounts.names import HOUSE_NAMES
from tapete.services.accounts.tokens import Caller
from tapete.services.common.ids import tidy_invite_code
from tapete.services.common.refusals import Forbidden, NotFound
from tapete.services.common.text import fold
from tapete.services.tables.access import Access, require_visible
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.change import Change
from tapete.services.tables.events import TableEvent
from tapete.services.tables.journal import Role
from tapete.services.tables.repository import Edit, Tables, Unchanged
from tapete.services.tables.table import Newcomer, Seat, Table
from tapete.store.database import Database
from tapete.store.models import GameSession, Member, Transfer

MAX_IN_LINE = 30


def require_welcome(change: Change) -> None:
    """That the player who makes the change may come in, if only to watch."""
    if change.role == "removed":
        raise Forbidden("The host has removed you from this table.", "removed")
    if change.role is None and change.progress.locked:
        raise _locked()


def require_own_seats(table: Table) -> None:
    if table.competition_id:
        raise NotNow(
            "This is a competition's table. Only the competition seats players.", "competition_table"
        )


def require_unfinished(table: Table) -> None:
    if table.status == "finished" or table.progress.ending:
        raise NotNow("This game session has ended.", "session_finished")


def require_free_name(table: Table, player_id: str, name: str) -> None:
    company: list[Seat | Newcomer] = [*table.progress.seats, *table.progress.line]
    for other in company:
        if other.kind != "house" and other.player_id != player_id and fold(other.name) == fold(name):
            raise NotNow("Someone at the table already has that name.", "name_taken")


def require_free_seats(table: Table) -> list[int]:
    if free := table.free_seats():
        return free
    raise NotNow("Every seat is taken.", "table_full")


def seat_house_bot(change: Change, number: int) -> None:
    taken = {seat.name for seat in change.progress.seats}
    from_its_seat = HOUSE_NAMES[number:] + HOUSE_NAMES[:number]
    change.take_seat(number, None, next(name for name in from_its_seat if name not in taken), "house")


class Seating:
    def __init__(self, database: Database, tables: Tables, access: Access) -> None:
        self._database = database
        self._tables = tables
        self._access = access
        self._memberships = Memberships(database)

    async def invited(self, code: str, player_id: str | None) -> Table:
        query = select(col(GameSession.id)).where(col(GameSession.invite_code) == tidy_invite_code(code))
        session_id = await self._database.read(lambda connection: connection.scalar(query))
        if session_id is None:
            raise _unknown_invite()
        table = await self._tables.read(session_id)
        await self._memberships.admit_by_link(table.club_id, player_id)
        return table

    async def join(
        self,
        table: Table,
        caller: Caller,
        watch: bool = False,
        invited: bool = True,
        line: bool = False,
        then: Edit | None = None,
    ) -> Table:
        """A caller who is not `invited`, by its code or a rematch, must be able to see the table.

        With `line`, they wait for a seat if none is free.
        """
        require_own_seats(table)
        left_with: int | None = None

        async def look_up(latest: Table, role: Role | None) -> None:
            nonlocal caller, left_with
            if membership := await self._access.membership(latest, caller.id):
                caller = membership.named(caller)
            may_return = role and not watch and latest.rules.plan.returns_stacks
            left_with = await self._left_with(table.id, caller.id) if may_return else None

        def join(change: Change) -> None:
            if not invited:
                require_visible(change.table, change.role)
            elif change.table.invite_code != table.invite_code:
                raise _unknown_invite()
            require_welcome(change)
            finished = change.table.status == "finished"
            if not watch:
                seat_caller(change, caller, left_with, line)
            elif change.role == "present" or (change.role and finished):
                raise Unchanged
            else:
                change.journal.roles[caller.id] = "gone" if finished else "present"
            if then:
                then(change)

        return await self._tables.change(table.id, join, by=caller.id, look_up=look_up)

    async def stand(self, session_id: str, player_id: str) -> Table:
        """Give up a seat, or a place in line, and go on watching. A host stays the host."""

        def stand(change: Change) -> None:
            if not change.rules.plan.shared:
                raise NotNow("This is a solo table. To end it, leave it.")
            require_own_seats(change.table)
            seat = change.table.seat_of(player_id)
            if change.progress.in_line(player_id):
                change.leave_line(player_id)
            elif seat and not seat.leaving and change.table.status != "finished":
                change.leave(seat.seat, stays=True)
            else:
                raise Unchanged

        await self._access.visible(session_id, player_id)
        return await self._tables.change(session_id, stand)

    async def leave(self, session_id: str, player_id: str) -> None:
        def leave(change: Change) -> None:
            if change.role != "present" or change.table.status == "finished":
                raise Unchanged
            change.journal.roles[player_id] = "gone"
            if not change.table.challenge_id:  # A try waits for its player to come back.
                change.withdraw(player_id)

        try:
            await self._access.visible(session_id, player_id)
            await self._tables.change(session_id, leave, by=player_id)
        except BrokenTable:  # Nothing can be settled, but it need not stay among the player's open tables.
            here = (col(Member.session_id) == session_id, col(Member.player_id) == player_id)
            gone = update(Member).where(*here, col(Member.role) == "present").values(role="gone")
            await self._database.write(lambda connection: connection.execute(gone).rowcount)

    async def _left_with(self, session_id: str, player_id: str) -> int | None:
        theirs = (col(Transfer.session_id) == session_id, col(Transfer.player_id) == player_id)
        query = select(col(Transfer.chips)).where(*theirs, col(Transfer.kind) == "cash_out")
        return await self._database.read(lambda c: c.scalar(query.order_by(col(Transfer.id).desc()).limit(1)))


def seat_caller(change: Change, caller: Caller, left_with: int | None = None, line: bool = False) -> None:
    table, progress = change.table, change.progress
    seat = table.seat_of(caller.id)
    if (seat and not seat.leaving) or (line and progress.in_line(caller.id)):
        raise Unchanged
    require_unfinished(table)
    change.journal.roles[caller.id] = "present"
    change.progress.active_at = change.now
    if seat:
        seat.leaving = seat.stays = False
        return
    if progress.locked and left_with is None and caller.id != progress.host_id:
        raise _locked()
    free = table.free_seats() if line and table.rules.plan.host_starts else require_free_seats(table)
    require_free_name(table, caller.id, caller.name)
    newcomer = Newcomer(caller.id, caller.name, "bot" if caller.bot else "person", left_with)
    if free:
        change.admit(newcomer, free[0])
        return
    change.rules.require_entry(change.state)
    if len(progress.line) >= MAX_IN_LINE:
        raise NotNow(f"{MAX_IN_LINE} are in line already.", "line_full", limit=MAX_IN_LINE)
    progress.line = (*progress.line, newcomer)
    change.announce(TableEvent(type="line_changed"))


def _locked() -> NotNow:
    return NotNow("The host has locked this table.", "table_locked")


def _unknown_invite() -> NotFound:
    return NotFound("No table has that invite code.", "unknown_invite")
