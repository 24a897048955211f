"""Shutting a player out, and letting them back. A ban deletes nothing.

The player's row is marked first, which stops their tokens. What follows is safe to repeat.
"""

import asyncio
import logging
from contextlib import suppress

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.players import require_player
from tapete.services.admin.moderation.operator_log import Warrant
from tapete.services.admin.moderation.players import change_player
from tapete.services.admin.moderation.reports import close_reports
from tapete.services.admin.moderation.tables import TableModeration
from tapete.services.common.refusals import NotFound
from tapete.services.groups.competitions.entering import Entering
from tapete.services.play.seating import Seating
from tapete.services.tables.live import BANNED, Live
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.models import Member, Player, ReportRow

log = logging.getLogger(__name__)

LOOK_SECONDS = 30  # For a ban that was cut short, or a seat that was being taken as it fell.


class Bans:
    def __init__(
        self,
        database: Database,
        live: Live,
        seating: Seating,
        entering: Entering,
        table_moderation: TableModeration,
    ) -> None:
        self._database = database
        self._live = live
        self._seating = seating
        self._entering = entering
        self._table_moderation = table_moderation

    async def ban(self, player_id: str, warrant: Warrant) -> None:
        """Banning again only changes the reason, if one is given."""
        if player_id == warrant.operator_id:
            raise NotNow("You cannot ban yourself.", "own_account")

        def write(connection: Connection) -> None:
            player = require_player(connection, player_id)
            if player.banned_at is not None and warrant.reason in (None, player.ban_reason):
                return
            since = player.banned_at or warrant.now
            change_player(connection, player_id, banned_at=since, ban_reason=warrant.reason)
            close_reports(connection, warrant.now, col(ReportRow.player_id) == player_id)
            warrant.log(connection, "ban", player_id)
            if not self._database.is_sqlite:
                statements.NOTIFY.run(connection, {"payload": f"{BANNED}{player_id} 0"})

        await self._database.write(write)
        self._live.dismiss(player_id)
        await self._see_out(player_id)

    async def unban(self, player_id: str, warrant: Warrant) -> None:
        def write(connection: Connection) -> bool:
            if require_player(connection, player_id).banned_at is None:
                return False
            # They could not come, so the time does not count as idle.
            change_player(connection, player_id, banned_at=None, ban_reason=None, seen_at=warrant.now)
            warrant.log(connection, "unban", player_id)
            return True

        if await self._database.write(write):
            await self._table_moderation.redraw_chats_of(player_id)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            try:
                await self.finish()
            except Exception:
                log.exception("Finishing bans failed; it will be tried again")

    async def finish(self) -> None:
        banned = select(col(Player.id)).where(col(Player.banned_at) > 0)
        seated = select(col(Member.player_id)).distinct()
        seated = seated.where(col(Member.player_id).in_(banned), col(Member.role) == "present")
        for player_id in await self._database.read(lambda connection: list(connection.scalars(seated))):
            await self._see_out(player_id)

    async def _see_out(self, player_id: str) -> None:
        await self._table_moderation.unlist_those_of(player_id)  # While they are still the host.
        await self._entering.withdraw(player_id)
        present = select(col(Member.session_id))
        present = present.where(col(Member.player_id) == player_id, col(Member.role) == "present")
        for session_id in await self._database.read(lambda connection: list(connection.scalars(present))):
            with suppress(NotFound):
                await self._seating.leave(session_id, player_id)
        await self._table_moderation.redraw_chats_of(player_id)
