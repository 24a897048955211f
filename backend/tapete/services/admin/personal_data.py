"""Everything that is stored about a player: to take away, or to erase."""

from collections.abc import AsyncIterator
from typing import Any

import orjson
from sqlalchemy import Connection, delete, select
from sqlmodel import col

from tapete.services.accounts.players import Players
from tapete.services.accounts.tokens import Tokens
from tapete.services.common.paging import Window
from tapete.services.common.times import moment
from tapete.services.records.statistics import Stats
from tapete.services.tables.anonymising import anonymise
from tapete.services.tables.repository import Tables
from tapete.services.tables.rulebook import Rulebook
from tapete.store.database import Database
from tapete.store.models import Challenge, ChatLine, GameSession, Member, Memory, Player, Share, Transfer


def _rows_about(
    connection: Connection, rulebook: Rulebook, player_id: str
) -> dict[str, list[dict[str, Any]]]:
    sessions = select(
        col(GameSession.id), col(GameSession.game), col(GameSession.status), col(GameSession.created_at)
    )
    at_tables = col(Transfer.session_id).in_(
        select(col(Member.session_id)).where(col(Member.player_id) == player_id)
    )
    queries = {
        "sessions": sessions.join_from(GameSession, Member).where(col(Member.player_id) == player_id),
        "transfers": select(Transfer).where(at_tables, col(Transfer.player_id) == player_id),
        "chat": select(ChatLine).where(col(ChatLine.player_id) == player_id),
        "shared_links": select(Share).where(col(Share.player_id) == player_id),
        "challenges": select(Challenge).where(col(Challenge.maker_id) == player_id),
        # Only the names: a memory can hold words that are still to be dealt.
        "memories": select(col(Memory.name)).where(col(Memory.player_id) == player_id),
    }
    rows: dict[str, list[dict[str, Any]]] = {
        part: [
            {str(name): moment(value) if name.endswith("_at") else value for name, value in row.items()}
            for row in connection.execute(query).mappings()
        ]
        for part, query in queries.items()
    }
    for challenge in rows["challenges"]:
        if challenge.pop("list_id"):
            typed = rulebook.echo(connection, challenge["game"], challenge["settings"], for_maker=True)
            challenge["settings"] = orjson.dumps(typed).decode()
    return rows


class PersonalData:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        rulebook: Rulebook,
        players: Players,
        tokens: Tokens,
        stats: Stats,
    ) -> None:
        self._database = database
        self._tables = tables
        self._rulebook = rulebook
        self._players = players
        self._tokens = tokens
        self._stats = stats

    async def export(self, player_id: str) -> AsyncIterator[bytes]:
        """One JSON document, in pieces, since a program's rounds can run to millions."""
        document = {
            "player": await self._players.account(player_id),
            "api_tokens": await self._tokens.api_tokens(player_id),
            "stats": {
                game: record.model_dump() for game, record in (await self._stats.of(player_id)).games.items()
            },
            **await self._database.read(
                lambda connection: _rows_about(connection, self._rulebook, player_id)
            ),
        }
        yield orjson.dumps(document, option=orjson.OPT_UTC_Z)[:-1] + b',"rounds":['
        cursor: int | None = None
        while True:
            page = await self._stats.rounds(player_id, None, Window(500, cursor))
            yield (b"" if cursor is None else b",") + orjson.dumps(page.items, option=orjson.OPT_UTC_Z)[1:-1]
            if page.next is None:
                break
            cursor = int(page.next)
        yield b"]}"

    async def erase(self, player_id: str) -> None:
        """Solo game sessions go whole. Shared ones keep a seat with no name, so that they still add up."""
        theirs = select(col(Member.session_id)).where(col(Member.player_id) == player_id)
        shared = theirs.join_from(Member, GameSession).where(col(GameSession.invite_code).is_not(None))

        for session_id in await self._database.read(lambda connection: list(connection.scalars(shared))):
            await anonymise(self._database, self._tables, session_id, player_id)

        def write(connection: Connection) -> None:
            solo = (col(GameSession.id).in_(theirs), col(GameSession.invite_code).is_(None))
            connection.execute(delete(GameSession).where(*solo))
            connection.execute(delete(Player).where(col(Player.id) == player_id))

        await self._database.write(write)
        await self._rulebook.lists.drop_unused()
