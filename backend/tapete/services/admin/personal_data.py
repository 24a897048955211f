"""Everything that is stored about a player, to take away."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Any

import orjson
from sqlalchemy import Connection, Select, literal, select, tuple_
from sqlmodel import col

from tapete.services.accounts.players import Players
from tapete.services.accounts.tokens import Tokens
from tapete.services.common.pacing import Pacer
from tapete.services.common.paging import Window
from tapete.services.common.times import moment
from tapete.services.groups.clubs.personal_data import club_data
from tapete.services.records.statistics import Stats
from tapete.services.tables.rulebook import Rulebook
from tapete.store.database import Database
from tapete.store.models import (
    Challenge,
    ChallengeTry,
    ChatLine,
    CompetitionMember,
    GameSession,
    Member,
    Memory,
    Mute,
    OperatorAction,
    ReportRow,
    SavedListRow,
    SeatName,
    Share,
    Transfer,
)
from tapete.store.rows import Condition

ROWS_AT_A_TIME = 100
CHALLENGES_AT_A_TIME = 5  # Each may hold a long list.

Rows = list[dict[str, Any]]


def _moderation(player_id: str) -> dict[str, tuple[Any, Any]]:
    """Each query with its order. Who reported a player, and which operator acted, is not theirs to know."""
    report = select(*(getattr(ReportRow, name) for name in ("kind", "text", "reported_at", "closed_at")))
    action = select(*(getattr(OperatorAction, name) for name in ("action", "text", "reason", "done_at")))
    made = report.add_columns(col(ReportRow.reason)).where(col(ReportRow.reporter_id) == player_id)
    return {
        "reports_made": (made, ReportRow.id),
        "reports_received": (report.where(col(ReportRow.player_id) == player_id), ReportRow.id),
        "operator_actions_made": (
            action.where(col(OperatorAction.operator_id) == player_id),
            OperatorAction.id,
        ),
        "operator_actions_received": (
            action.where(col(OperatorAction.player_id) == player_id),
            OperatorAction.id,
        ),
    }


class PersonalData:
    def __init__(
        self,
        database: Database,
        rulebook: Rulebook,
        pacer: Pacer,
        players: Players,
        tokens: Tokens,
        stats: Stats,
    ) -> None:
        self._database = database
        self._rulebook = rulebook
        self._pacer = pacer
        self._players = players
        self._tokens = tokens
        self._stats = stats

    async def export(self, player_id: str) -> AsyncIterator[bytes]:
        """One JSON document, in pieces, since a program's rounds can run to millions."""
        head = {
            "player": await self._players.account(player_id),
            "api_tokens": await self._tokens.api_tokens(player_id),
            "stats": {
                game: record.model_dump() for game, record in (await self._stats.of(player_id)).games.items()
            },
        }
        chat = select(ChatLine).where(col(ChatLine.player_id) == player_id)
        shares = select(Share).where(col(Share.player_id) == player_id)
        names = select(SeatName).where(col(SeatName.player_id) == player_id)
        tries = select(ChallengeTry).where(col(ChallengeTry.player_id) == player_id)
        competitions = select(col(CompetitionMember.competition_id), col(CompetitionMember.role))
        competitions = competitions.where(col(CompetitionMember.player_id) == player_id)
        # Only the names: a memory can hold words that are still to be dealt.
        memories = select(col(Memory.name)).where(col(Memory.player_id) == player_id)
        parts: dict[str, AsyncIterator[list[Any]]] = {
            "sessions": self._sessions(player_id),
            "transfers": self._transfers(player_id),
            "seat_names": self._pages(names, SeatName.session_id, SeatName.first_round),
            "chat": self._pages(chat, ChatLine.session_id, ChatLine.version),
            "shared_links": self._pages(shares, Share.session_id, Share.round),
            "challenges": self._with_lists(Challenge, col(Challenge.maker_id) == player_id),
            "challenge_tries": self._pages(tries, ChallengeTry.id),
            "saved_lists": self._with_lists(SavedListRow, col(SavedListRow.owner_id) == player_id),
            "competitions": self._pages(competitions, CompetitionMember.id),
            "mutes": self._pages(select(Mute).where(col(Mute.player_id) == player_id), Mute.muted_id),
            **{name: self._pages(*query) for name, query in _moderation(player_id).items()},
            **{name: self._pages(query, *key) for name, (query, key) in club_data(player_id).items()},
            "memories": self._pages(memories, Memory.name),
            "rounds": self._rounds(player_id),
        }
        yield orjson.dumps(head, option=orjson.OPT_UTC_Z)[:-1]
        for name, pages in parts.items():
            yield f',"{name}":['.encode()
            comma = b""
            async for page in pages:
                if page:
                    yield comma + orjson.dumps(page, option=orjson.OPT_UTC_Z)[1:-1]
                    comma = b","
            yield b"]"
        yield b"}"

    def _sessions(self, player_id: str) -> AsyncIterator[Rows]:
        query = select(
            col(GameSession.id), col(GameSession.game), col(GameSession.status), col(GameSession.created_at)
        )
        theirs = query.join_from(GameSession, Member).where(col(Member.player_id) == player_id)
        return self._pages(theirs, Member.id)

    async def _transfers(self, player_id: str) -> AsyncIterator[Rows]:
        """By game session, since that is how they are indexed."""
        async for sessions in self._sessions(player_id):
            at_those = col(Transfer.session_id).in_([session["id"] for session in sessions])
            theirs = select(Transfer).where(at_those, col(Transfer.player_id) == player_id)
            async for page in self._pages(theirs, Transfer.id):
                yield page

    async def _with_lists(self, model: Any, theirs: Condition) -> AsyncIterator[Rows]:
        order = Challenge.created_at if model is Challenge else SavedListRow.updated_at
        async for page in self._pages(
            select(model).where(theirs), order, model.id, size=CHALLENGES_AT_A_TIME
        ):
            yield await self._database.read(partial(self._with_typed_lists, page))

    def _with_typed_lists(self, challenges: Rows, connection: Connection) -> Rows:
        for challenge in challenges:
            if challenge.pop("list_id", None):
                typed = self._rulebook.echo(
                    connection, challenge["game"], challenge["settings"], for_maker=True
                )
                challenge["settings"] = orjson.dumps(typed).decode()
        return challenges

    async def _rounds(self, player_id: str) -> AsyncIterator[list[Any]]:
        cursor: int | None = None
        while True:
            async with self._pacer.turn():
                page = await self._stats.rounds(player_id, None, Window(ROWS_AT_A_TIME, cursor))
            yield page.items
            if page.next is None:
                return
            cursor = int(page.next)

    async def _pages(
        self, query: Select[*tuple[Any, ...]], *key: Any, size: int | None = None
    ) -> AsyncIterator[Rows]:
        """The query's rows in the order of `key`, columns which tell them apart."""
        size, names = size or ROWS_AT_A_TIME, [str(column.name) for column in query.selected_columns]
        first = following = query.add_columns(*(part.label(None) for part in key)).order_by(*key).limit(size)

        def read(connection: Connection) -> list[Any]:
            return list(connection.execute(following))

        while True:
            async with self._pacer.turn():
                rows = await self._database.read(read)
            yield [
                {
                    name: moment(value) if name.endswith("_at") and value is not None else value
                    for name, value in zip(names, row, strict=False)
                }
                for row in rows
            ]
            if len(rows) < size:
                return
            following = first.where(tuple_(*key) > tuple_(*map(literal, rows[-1][len(names) :])))
