"""How far a challenge's entrants have come. Their rounds can run to a million, and so are read in slices."""

from collections.abc import AsyncIterator, Callable
from typing import Any, NamedTuple

import orjson
from cachetools import LRUCache
from sqlalchemy import Connection, bindparam, func, literal_column, select
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.players import PlayerName
from tapete.services.common.pacing import Pacer
from tapete.services.tables.table import Status
from tapete.store.database import Database
from tapete.store.models import ChallengeTry, GameSession, Round
from tapete.store.rows import Condition, count, fetch

MAX_ENTRANTS = 500
MAX_TRIES = 1500  # With further tries, and those struck out.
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
    """All that can change about a try. Rounds never change once they have ended."""

    session_id: str
    first_session_id: str
    player_id: str | None
    name: str
    bot: bool
    by_maker: bool
    struck: bool
    another_try: bool  # Granted, and not begun yet.
    status: Status
    began: float
    last_round: int | None
    number: int = 1  # Among its entrant's tries.
    counted: bool = False  # In averages: each entrant's first that is not struck out, but not the maker's.

    @property
    def player(self) -> PlayerName:
        return PlayerName.of(self.player_id or "", self.name, self.bot)


def read_tries(connection: Connection, challenge_id: str, *where: Condition) -> list[Try]:
    """In the order in which they began."""
    last_round = select(func.max(Round.number)).where(col(Round.session_id) == col(GameSession.id))
    own = [getattr(ChallengeTry, name) for name in Try._fields[: Try._fields.index("status")]]
    query = select(*own, col(GameSession.status), col(GameSession.created_at), last_round.scalar_subquery())
    query = query.join_from(ChallengeTry, GameSession).where(_at(challenge_id), *where)
    tries: list[Try] = []
    latest: dict[str, int] = {}
    counted: set[str] = set()
    for row in connection.execute(query.order_by(col(ChallengeTry.id))).all():
        each, number = Try(*row), 1
        entrant = each.first_session_id
        if entrant in latest:
            earlier = tries[latest[entrant]] = tries[latest[entrant]]._replace(another_try=False)
            number = earlier.number + 1
        counts = not (each.by_maker or each.struck or entrant in counted)
        if counts:
            counted.add(entrant)
        latest[entrant] = len(tries)
        tries.append(Try._make((*row, number, counts)))
    return tries


def latest_try(connection: Connection, challenge_id: str, player_id: str) -> ChallengeTry | None:
    theirs = select(ChallengeTry).where(_at(challenge_id), col(ChallengeTry.player_id) == player_id)
    latest = fetch(connection, ChallengeTry, theirs.order_by(col(ChallengeTry.id).desc()).limit(1))
    return next(iter(latest), None)


def count_entrants(connection: Connection, challenge_id: str) -> int:
    """Those who have a try that counts."""
    query = select(func.count(col(ChallengeTry.first_session_id).distinct())).where(
        _at(challenge_id), ~col(ChallengeTry.struck), ~col(ChallengeTry.by_maker)
    )
    return connection.scalar(query) or 0


def require_room_for_entrant(connection: Connection, challenge_id: str) -> None:
    if count_entrants(connection, challenge_id) >= MAX_ENTRANTS:
        raise NotNow(f"This challenge has its {MAX_ENTRANTS} entrants.", "table_full")
    require_room_for_try(connection, challenge_id)


def require_room_for_try(connection: Connection, challenge_id: str) -> None:
    if count(connection, ChallengeTry, _at(challenge_id)) >= MAX_TRIES:
        raise NotNow(f"This challenge has its {MAX_TRIES:,} tries.", "table_full")


def _at(challenge_id: str) -> Condition:
    return col(ChallengeTry.challenge_id) == challenge_id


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
