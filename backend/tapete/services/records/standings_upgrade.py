"""Makes the standings again after a migration has asked for it, which needs the games' own rules.

A fact holds the last player done, so it goes on after a kill, and servers that start together share it.
"""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy import Connection, delete, func, select, update
from sqlmodel import col

from tapete.engine.game import Game
from tapete.engine.shapes import UnreadableShape
from tapete.services.common.refusals import NotFound
from tapete.services.common.times import Clock, day_of
from tapete.services.records.parked_rounds import Look, look_at
from tapete.services.scoring.open_rounds import PLACES_A_RESULT, Opened
from tapete.services.scoring.recounting import recount
from tapete.services.scoring.standings import league_of, oldest_ladder_kept, store_row
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.repository import Tables
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.models import Fact, GameSession, Member, Player, Result

log = logging.getLogger(__name__)

FACT = "standings_made_up_to"
PLAYERS_AT_A_TIME = 50
RESULTS_AT_A_TIME = 1000

Found = list[tuple[Any, Look]]  # Ranked tables with a round open.


class StandingsUpgrade:
    def __init__(
        self, database: Database, tables: Tables, games: Mapping[str, Game[Any]], clock: Clock
    ) -> None:
        self._database = database
        self._tables = tables
        self._games = games
        self._clock = clock

    async def finish(self) -> None:
        """Before any move is taken."""
        while marks := await self._database.peek(statements.FACT, name=FACT):
            done = marks[0][0]
            players, tables = await self._database.read(partial(_next_players, done))
            found: dict[str, Found] = defaultdict(list)
            for row in tables:
                with suppress(BrokenTable, NotFound):
                    if (look := look_at(await self._tables.read(row.id), row.player_id)).loss:
                        found[row.player_id].append((row, look))
            await self._database.write(partial(self._write, done, players, found))

    def _write(
        self, done: str, players: list[str], found: Mapping[str, Found], connection: Connection
    ) -> None:
        mark = (col(Fact.name) == FACT, col(Fact.value) == done)
        step = update(Fact).where(*mark).values(value=players[-1]) if players else delete(Fact).where(*mark)
        if connection.execute(step).rowcount:
            for player_id in players:
                try:
                    self._remake(connection, player_id, found.get(player_id, []))
                except UnreadableShape as error:
                    log.warning("The leaderboard rows of player %s stay as they are: %s", player_id, error)

    def _remake(self, connection: Connection, player_id: str, found: Found) -> None:
        player = statements.LOCK_PLAYER.rows(connection, {"player_id": player_id})
        if not player:
            return
        still_open = _note_open_rounds(connection, player_id, found)
        oldest = oldest_ladder_kept(day_of(self._clock()))
        rows = recount(self._games, _ranked_results(connection, player_id), still_open, oldest)
        for (game, name), row in rows.items():
            key = {"player_id": player_id, "ladder": name, "league": league_of(*player[0])}
            store_row(connection, key, row, self._games[game].ranking)


def _next_players(after: str, connection: Connection) -> tuple[list[str], list[Any]]:
    living = select(col(Player.id)).where(col(Player.id) > after, col(Player.deleted_at).is_(None))
    players = list(connection.scalars(living.order_by(col(Player.id)).limit(PLAYERS_AT_A_TIME)))
    tables = (
        select(col(Member.player_id), col(GameSession.id), col(GameSession.game), col(GameSession.board))
        .join_from(Member, GameSession)
        .where(col(Member.player_id).in_(players), col(Member.role) == "present")
        .where(col(GameSession.board).is_not(None))
        .order_by(col(Member.id))
    )
    return players, list(connection.execute(tables))


def _note_open_rounds(connection: Connection, player_id: str, found: Found) -> list[Opened]:
    """When they began was not stored, so each takes the day and the place of its last move."""
    rounds: list[Opened] = []
    for table, look in sorted(found, key=lambda pair: pair[1].moved_at):
        earlier = (col(Result.player_id) == player_id, col(Result.ended_at) <= look.moved_at)
        after = connection.scalar(select(func.max(Result.id)).where(*earlier)) or 0
        later = select(col(Result.id)).where(col(Result.player_id) == player_id, col(Result.id) > after)
        latest = int(len(rounds) + 1 == len(found) and connection.scalar(later.limit(1)) is None)
        place = after * PLACES_A_RESULT + len(rounds) + 1
        loss, due_at = (None, 0) if latest else (look.loss, None)
        rounds.append(
            Opened(player_id, table.id, table.game, table.board, place, look.moved_at, latest, loss, due_at)
        )
    statements.SET_OPEN_ROUND.run_each(connection, [each._asdict() for each in rounds])
    return rounds


def _ranked_results(connection: Connection, player_id: str) -> Iterator[Any]:
    """By id, which is their order, since none has a place yet."""
    ranked = select(Result).where(col(Result.player_id) == player_id, col(Result.board).is_not(None))
    ranked = ranked.where(col(Result.counted)).order_by(col(Result.id)).limit(RESULTS_AT_A_TIME)
    after = 0
    while rows := connection.execute(ranked.where(col(Result.id) > after)).all():
        yield from rows
        after = rows[-1].id
