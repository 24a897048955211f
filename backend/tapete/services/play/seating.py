"""Opening a table, joining one and leaving it."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, select, update
from sqlmodel import col

from tapete.engine.refusals import Malformed, NotNow
from tapete.services.accounts.names import HOUSE_NAMES
from tapete.services.accounts.tokens import Caller
from tapete.services.common.ids import new_id, new_invite_code, tidy_invite_code
from tapete.services.common.refusals import Forbidden, NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.text import clean_line, fold
from tapete.services.common.times import Clock, day_of
from tapete.services.play.challenge_tries import begin_try
from tapete.services.tables.access import Access, require_visible
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.change import Change
from tapete.services.tables.events import TableEvent
from tapete.services.tables.journal import Role
from tapete.services.tables.repository import Edit, Tables, Unchanged
from tapete.services.tables.rulebook import Rulebook, Setup
from tapete.services.tables.table import Newcomer, Progress, Seat, Table
from tapete.store.database import Database
from tapete.store.models import Challenge, GameSession, Member, Transfer

MAX_TITLE_LENGTH = 80
MAX_IN_LINE = 30


def challenge_try(challenge_id: str) -> str:
    return f"challenge/{challenge_id}"


def clean_title(title: str | None) -> str | None:
    return clean_line(title, "title", MAX_TITLE_LENGTH) if title and title.strip() else None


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
    def __init__(
        self, database: Database, tables: Tables, access: Access, rulebook: Rulebook, clock: Clock
    ) -> None:
        self._database = database
        self._tables = tables
        self._access = access
        self._rulebook = rulebook
        self._clock = clock

    async def open(
        self,
        caller: Caller,
        game_id: str,
        settings: Mapping[str, Any],
        listed: bool = False,
        title: str | None = None,
        seated: bool = True,
    ) -> Table:
        now, title = self._clock(), clean_title(title)
        setup = await self._rulebook.resolve(game_id, settings, day_of(now))
        if listed and not setup.rules.plan.shared:
            raise Malformed("listed: only a table with a seat for others can be listed.")
        if not seated and not setup.rules.plan.shared:
            raise Malformed("seated: only a table with seats for two or more players can do without you.")
        return await self._open(caller, setup, now, listed=listed, title=title, seated=seated)

    async def open_challenge(self, caller: Caller, challenge: Challenge) -> Table:
        now = self._clock()
        setup = await self._rulebook.setup(challenge.game, challenge.settings, day_of(now), challenge=True)
        return await self._open(caller, setup, now, challenge=challenge)

    async def open_rematch(self, caller: Caller, old: Table) -> Table:
        """With the title, chat and settings that the old table ended with."""
        now, setup, progress = self._clock(), old.setup, old.progress
        self._rulebook.game(setup.game.id)
        if progress.terms:
            settings = setup.settings.model_dump(mode="json") | progress.terms
            setup = await self._rulebook.resolve(setup.game.id, settings, day_of(now))
        seated = not old.hosted_without_seat_by(caller.id)
        return await self._open(
            caller, setup, now, rematch_of=old.id, title=progress.title, seated=seated, chat=progress.chat
        )

    async def invited(self, code: str) -> Table:
        query = select(col(GameSession.id)).where(col(GameSession.invite_code) == tidy_invite_code(code))
        session_id = await self._database.read(lambda connection: connection.scalar(query))
        if session_id is None:
            raise _unknown_invite()
        return await self._tables.read(session_id)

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
            nonlocal left_with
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
                _take_seat(change, caller, left_with, line)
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

    async def _open(
        self,
        caller: Caller,
        setup: Setup,
        now: float,
        listed: bool = False,
        challenge: Challenge | None = None,
        rematch_of: str | None = None,
        title: str | None = None,
        seated: bool = True,
        chat: bool | None = None,
    ) -> Table:
        plan = setup.rules.plan
        once = challenge_try(challenge.id) if challenge else plan.once and f"{setup.game.id}/{plan.once}"

        def seat_everyone(change: Change) -> None:
            change.journal.once = once
            if challenge:
                begin_try(change, caller, challenge)
            for number in range(plan.seats - plan.house_bots, plan.seats):
                seat_house_bot(change, number)
            change.journal.roles[caller.id] = "present"
            if seated:
                _take_seat(change, caller)

        async def attempt() -> Table:
            if once and (earlier := await self._earlier_try(caller.id, once)):
                return earlier
            blank = Table(
                id=new_id(),
                setup=setup,
                created_at=now,
                maker_id=challenge.maker_id if challenge else caller.id,
                board=None if challenge or plan.shared or setup.settings.practice else plan.board,
                invite_code=new_invite_code() if plan.shared else None,
                challenge_id=challenge.id if challenge else None,
                state=setup.rules.opening(),
                progress=Progress(
                    active_at=now,
                    host_id=caller.id,
                    rematch_of=rematch_of,
                    title=title,
                    chat=plan.chat if chat is None else chat,
                ),
                listed=listed,
            )
            return await self._tables.open(blank, caller.id, seat_everyone)

        return await retrying(attempt)

    async def _left_with(self, session_id: str, player_id: str) -> int | None:
        theirs = (col(Transfer.session_id) == session_id, col(Transfer.player_id) == player_id)
        query = select(col(Transfer.chips)).where(*theirs, col(Transfer.kind) == "cash_out")
        return await self._database.read(lambda c: c.scalar(query.order_by(col(Transfer.id).desc()).limit(1)))

    async def _earlier_try(self, player_id: str, once: str) -> Table | None:
        that_try = (col(Member.player_id) == player_id, col(Member.once) == once)
        session_id = await self._database.read(
            lambda c: c.scalar(select(col(Member.session_id)).where(*that_try))
        )
        if session_id is None:
            return None
        table = await self._tables.read(session_id)
        if table.status != "finished" or any(seat.last_result for seat in table.progress.seats):
            return table.without_events()

        def release(connection: Connection) -> None:
            connection.execute(
                update(Member).where(*that_try, col(Member.session_id) == session_id).values(once=None)
            )

        await self._database.write(release)  # It was left before anything was played, so it was no try.
        return None


def _take_seat(change: Change, caller: Caller, left_with: int | None = None, line: bool = False) -> None:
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
