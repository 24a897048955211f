"""How far a challenge's entrants have come. Their rounds can run to a million, and so are read in slices."""

from collections.abc import AsyncIterator, Callable
from typing import Any, NamedTuple

import orjson
from cachetools import LRUCache
from sqlalchemy import Connection, Select, bindparam, func, literal_column, select
from sqlmodel import col

from tapete.services.accounts.players import PlayerName
from tapete.services.common.pacing import Pacer
from tapete.services.tables.table import Status
from tapete.store.database import Database
from tapete.store.models import GameSession, Member, Player, Round

ROUNDS_AT_A_TIME = 700
CACHED_BYTES = 16_000_000
_BYTES_AN_ENTRY = 400  # Beside its marks.

Played = dict[str, Any]  # The fields of a `RoundResult`, which takes several times as long to make.
Mark = Callable[[Played], bytes]

# As one text, which the database makes without holding Python's lock once for each row.
_ROUNDS = select(func.aggregate_strings(literal_column("'[' || number || ',' || seats || ']'"), ",")).where(
    col(Round.session_id) == bindparam("session_id"),
    col(Round.number) > bindparam("after"),
    col(Round.number) <= bindparam("until"),
)


class Try(NamedTuple):
    """All that can change about an entrant. Rounds never change once they have ended."""

    session_id: str
    player_id: str
    name: str
    bot: bool
    status: Status
    began: float
    last_round: int | None

    @property
    def player(self) -> PlayerName:
        return PlayerName.of(self.player_id, self.name, self.bot)


def tries_at(challenge_id: str, *columns: Any) -> Select[*tuple[Any, ...]]:
    """A try that was left unplayed and then begun again counts once."""
    return (
        select(*columns)
        .join_from(GameSession, Member)
        .join(Player)
        .where(col(GameSession.challenge_id) == challenge_id, col(Member.once).is_not(None))
        .where(col(Player.deleted_at).is_(None))
    )


def read_tries(connection: Connection, challenge_id: str) -> list[Try]:
    """In the order in which they began."""
    last_round = select(func.max(Round.number)).where(col(Round.session_id) == col(GameSession.id))
    query = tries_at(
        challenge_id,
        *(GameSession.id, Player.id, Player.name, Player.bot, GameSession.status, GameSession.created_at),
        last_round.scalar_subquery(),
    )
    return list(map(Try._make, connection.execute(query.order_by(col(Member.id))).all()))


class Entrants:
    def __init__(self, database: Database, pacer: Pacer) -> None:
        self._database = database
        self._pacer = pacer
        self._marks: LRUCache[tuple[str, Mark], tuple[int, bytes]] = LRUCache(
            CACHED_BYTES, lambda entry: _BYTES_AN_ENTRY + len(entry[1])
        )

    async def rounds(
        self, entrant: Try, encode: Callable[[list[Played]], bytes], after: int = -1
    ) -> AsyncIterator[bytes]:
        """Their finished rounds in order, a slice at a time, each slice as `encode` gives it."""
        while entrant.last_round is not None and after < entrant.last_round:
            until = min(max(after, 0) + ROUNDS_AT_A_TIME, entrant.last_round)
            async with self._pacer.turn():
                results = await self._between(entrant.session_id, after, until)
                encoded = encode(results)
            if results:
                yield encoded
            after = until

    async def marks(self, entrant: Try, mark: Mark) -> bytes:
        """The few bytes that `mark` makes of each round, joined. They are kept, so a round is read once."""
        if entrant.last_round is None:
            return b""
        key = (entrant.session_id, mark)
        known, marks = self._marks.get(key, (-1, b""))
        if known < entrant.last_round:
            async for more in self.rounds(entrant, lambda results: b"".join(map(mark, results)), known):
                marks += more
            self._marks[key] = (entrant.last_round, marks)
        return marks

    async def _between(self, session_id: str, after: int, until: int) -> list[Played]:
        asked = {"session_id": session_id, "after": after, "until": until}
        text = await self._database.read(lambda connection: connection.scalar(_ROUNDS, asked))
        return [
            {"round": number, "outcome": seat["outcome"], "chips": seat["chips"], "detail": seat["detail"]}
            for number, seats in sorted(orjson.loads(f"[{text or ''}]"))
            for seat in seats
            if seat["kind"] != "house"
        ]
