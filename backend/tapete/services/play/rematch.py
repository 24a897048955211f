"""Another table with the same settings, for those who played at one that has finished."""

from contextlib import suppress
from dataclasses import replace

from tapete.engine.refusals import NotNow
from tapete.services.accounts.tokens import Caller
from tapete.services.common.refusals import Forbidden, NotFound
from tapete.services.play.actions import require_seat
from tapete.services.play.opening import Opening
from tapete.services.play.race_hosting import racing_name
from tapete.services.play.seating import Seating, require_own_seats
from tapete.services.tables.access import Access
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.change import Change
from tapete.services.tables.events import TableEvent
from tapete.services.tables.repository import Tables, Unchanged
from tapete.services.tables.table import Table


class Rematches:
    def __init__(self, tables: Tables, access: Access, opening: Opening, seating: Seating) -> None:
        self._tables = tables
        self._access = access
        self._opening = opening
        self._seating = seating
        tables.after_finish.append(self._close_offer)

    async def ask(self, session_id: str, caller: Caller) -> Table:
        """The first to ask opens the table, and the others join it."""
        old = await self._access.visible(session_id, caller.id)
        require_own_seats(old)
        only_hosts = old.hosted_without_seat_by(caller.id)
        if not only_hosts and not old.progress.remembers(caller.id):
            require_seat(old, caller.id)
        if old.status != "finished" or not old.rules.plan.shared:
            raise NotNow("A rematch follows a shared game session that has finished.")
        if old.progress.closed_by_operator:
            raise NotNow("An operator has closed this table, so it has no rematch.", "closed_by_operator")
        caller = replace(caller, name=racing_name(old, caller.id) or caller.name)
        offered = old.progress.rematch_id
        if offered is None or (await self._tables.read(offered)).status == "finished":
            if old.setup.typed_list and caller.id != old.maker_id:  # Whoever opens a table is shown its list.
                raise Forbidden("Only the maker of this table's list can open its rematch.", "not_host")
            new = await self._opening.open_rematch(caller, old)
            old = await self._replace_offer(session_id, offered, new.id)
            if old.progress.rematch_id == new.id:
                return new
            await self._seating.leave(new.id, caller.id)  # Both asked at once, and the other was first.
            return await self.ask(session_id, caller)

        def host_again(change: Change) -> None:
            """Whoever asked has stood in for the host until now."""
            if change.role is None and caller.id == old.progress.host_id:
                change.make_host(caller.id)

        return await self._seating.join(await self._tables.read(offered), caller, only_hosts, then=host_again)

    async def _close_offer(self, finished: Table) -> None:
        """Nobody stays invited to a table that is over."""
        if finished.progress.rematch_of:
            with suppress(NotFound, BrokenTable):
                await self._replace_offer(finished.progress.rematch_of, finished.id, None)

    async def _replace_offer(self, session_id: str, offered: str | None, by: str | None) -> Table:
        def edit(change: Change) -> None:
            if change.progress.rematch_id not in (offered, None) or change.progress.rematch_id == by:
                raise Unchanged
            change.progress.rematch_id = by
            change.announce(TableEvent(type="rematch_offered" if by else "rematch_closed"))

        return await self._tables.change(session_id, edit)
