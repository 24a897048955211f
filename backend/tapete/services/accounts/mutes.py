"""A player keeps someone's chat from their own eyes. The other is not told."""

from sqlalchemy import Connection, Select, delete, select
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.players import PlayerName, require_player
from tapete.services.common.retrying import retrying
from tapete.services.common.times import Clock
from tapete.store.database import Database
from tapete.store.models import Mute, Player
from tapete.store.rows import add, count

MAX_MUTES = 500


def muted_by(player_id: str) -> Select[str]:
    return select(col(Mute.muted_id)).where(col(Mute.player_id) == player_id)


class Mutes:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def of(self, player_id: str) -> list[PlayerName]:
        """The latest first."""
        query = select(col(Player.id), col(Player.name), col(Player.bot))
        query = query.join(Mute, col(Mute.muted_id) == col(Player.id)).where(col(Mute.player_id) == player_id)
        query = query.where(col(Player.deleted_at).is_(None)).order_by(col(Mute.muted_at).desc(), Player.id)
        return await self._database.read(lambda c: [PlayerName.of(*row) for row in c.execute(query)])

    async def mute(self, player_id: str, other_id: str) -> None:
        if other_id == player_id:
            raise NotNow("You cannot mute yourself.")

        def write(connection: Connection) -> None:
            require_player(connection, other_id)
            theirs = col(Mute.player_id) == player_id
            if count(connection, Mute, theirs, col(Mute.muted_id) == other_id):
                return
            if count(connection, Mute, theirs) >= MAX_MUTES:
                detail = f"You have muted {MAX_MUTES} players. Unmute one first."
                raise NotNow(detail, "too_many_mutes", limit=MAX_MUTES)
            add(connection, Mute(player_id=player_id, muted_id=other_id, muted_at=self._clock()))

        await retrying(lambda: self._database.write(write))

    async def unmute(self, player_id: str, other_id: str) -> None:
        that = delete(Mute).where(col(Mute.player_id) == player_id, col(Mute.muted_id) == other_id)
        await self._database.write(lambda connection: connection.execute(that).rowcount)
