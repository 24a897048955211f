"""Links that show one finished round to anyone, as the player who shares it saw it."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, exists
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.common.ids import new_id
from tapete.services.common.links import Links
from tapete.services.common.refusals import Forbidden, NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.times import Clock, day_of
from tapete.services.records.history import History, RoundReplay, require_round, summaries_of, this_share
from tapete.services.tables.repository import Tables
from tapete.store.database import Database
from tapete.store.models import Player, Share
from tapete.store.rows import add, find


@dataclass(frozen=True)
class SharedLink:
    code: str
    url: str


class SharedLinks:
    def __init__(self, database: Database, tables: Tables, history: History, clock: Clock) -> None:
        self._database = database
        self._tables = tables
        self._history = history
        self._clock = clock

    async def share(self, session_id: str, number: int, player_id: str, links: Links) -> SharedLink:
        table = await self._history.table(session_id, player_id)
        secret_until = table.rules.plan.secret_until
        if secret_until and day_of(self._clock()).isoformat() < secret_until:
            raise NotNow(
                f"This round can be shared from {secret_until} (UTC).", "still_secret", until=secret_until
            )

        def write(connection: Connection) -> str:
            if (
                summaries_of(connection, [require_round(connection, session_id, number)], player_id)[0].seat
                is None
            ):
                raise Forbidden("You can share only a round that you played.", "not_seated")
            share = find(connection, Share, *this_share(session_id, number, player_id))
            if share is None:
                share = Share(player_id=player_id, session_id=session_id, round=number, code=new_id())
                add(connection, share)
            return share.code

        code = await retrying(lambda: self._database.write(write))
        return SharedLink(code, links.replay(code))

    async def unshare(self, session_id: str, number: int, player_id: str) -> None:
        await self._history.table(session_id, player_id)
        withdraw = delete(Share).where(*this_share(session_id, number, player_id))
        await self._database.write(lambda connection: connection.execute(withdraw).rowcount)

    async def shared(self, code: str, links: Links) -> RoundReplay:
        banned = exists().where(col(Player.id) == col(Share.player_id), col(Player.banned_at).is_not(None))
        share = await self._database.read(lambda c: find(c, Share, col(Share.code) == code, ~banned))
        if share is None:
            raise NotFound("There is no such replay. Its link may have been withdrawn.", "unknown_replay")
        return await self._history.replay(
            await self._tables.read(share.session_id), share.round, share.player_id, links
        )
