"""What the host of a shared table can do."""

from tapete.engine.refusals import NotNow
from tapete.services.common.refusals import Forbidden, NotFound
from tapete.services.play.seating import require_free_seats, require_unfinished, seat_house_bot
from tapete.services.tables.access import Access
from tapete.services.tables.change import Change
from tapete.services.tables.events import TableEvent
from tapete.services.tables.repository import Edit, Tables, Unchanged
from tapete.services.tables.table import Table


class Hosting:
    def __init__(self, tables: Tables, access: Access) -> None:
        self._tables = tables
        self._access = access

    async def adjust(
        self, session_id: str, player_id: str, paused: bool | None, listed: bool | None
    ) -> Table:
        def edit(change: Change) -> None:
            require_unfinished(change.table)
            if listed is not None:
                change.table.listed = listed
            if paused is not None and paused != change.progress.paused:
                if change.table.status == "waiting":
                    raise NotNow("The table has not started.")
                change.progress.paused = paused
                change.announce(TableEvent(type="table_paused" if paused else "table_resumed"))

        return await self._as_host(session_id, player_id, edit)

    async def add_bot(self, session_id: str, player_id: str) -> Table:
        def edit(change: Change) -> None:
            require_unfinished(change.table)
            if not change.rules.plan.host_starts:
                raise NotNow("This table seats no house bots.")
            seat_house_bot(change, require_free_seats(change.table)[-1])

        return await self._as_host(session_id, player_id, edit)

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

        return await self._as_host(session_id, player_id, edit)

    async def end(self, session_id: str, player_id: str) -> Table:
        """The round in play is finished first."""

        def edit(change: Change) -> None:
            if change.table.status == "finished" or change.progress.ending:
                raise Unchanged
            change.progress.ending, change.progress.paused = True, False
            change.announce(TableEvent(type="table_ending"))

        return await self._as_host(session_id, player_id, edit)

    async def _as_host(self, session_id: str, player_id: str, edit: Edit) -> Table:
        await self._access.visible(session_id, player_id)

        def checked(change: Change) -> None:
            if player_id != change.progress.host_id:
                raise Forbidden("Only the host can do that.", "not_host")
            if not change.rules.plan.shared:
                raise NotNow("This is a solo table. To end it, leave it.")
            change.progress.active_at = change.now
            edit(change)

        return await self._tables.change(session_id, checked)
