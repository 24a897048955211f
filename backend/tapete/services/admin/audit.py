"""Works the statistics, standings and chips out again from the results and transfers, and compares."""

import math
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import replace
from datetime import date
from typing import Any

from sqlalchemy import Connection, func, select
from sqlmodel import col

from tapete.engine.game import Game, Ranking
from tapete.services.common.refusals import NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.times import Clock, day_of
from tapete.services.groups.challenges.audit import challenge_differences
from tapete.services.records.ledger import holding, house_take, require_current
from tapete.services.records.parked_rounds import look_at
from tapete.services.records.standings_upgrade import StandingsUpgrade
from tapete.services.scoring.open_rounds import PLACES_A_RESULT, open_rounds_of
from tapete.services.scoring.recounting import recount
from tapete.services.scoring.standings import Row, oldest_ladder_kept
from tapete.services.scoring.totals import ALL_TIME, RESULT, Tally
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.repository import Tables
from tapete.services.tables.rulebook import Rulebook
from tapete.services.tables.table import Table
from tapete.store.database import Database
from tapete.store.models import GameSession, Member, Player, Result, Standing, Statistic, Transfer
from tapete.store.rows import count

_BEING_DELETED = col(Player.deleted_at).is_not(None)  # Their rows go in batches, and so do not add up.


class Audit:
    """Safe on a running server: each player and each table is read at one moment."""

    def __init__(
        self, database: Database, tables: Tables, rulebook: Rulebook, upgrade: StandingsUpgrade, clock: Clock
    ) -> None:
        self._database = database
        self._tables = tables
        self._games = rulebook.games
        self._upgrade = upgrade
        self._clock = clock
        self.others: list[Callable[[], Awaitable[list[str]]]] = []  # The audits of groups.

    async def differences(self) -> list[str]:
        await self._upgrade.finish()
        found = await self._database.read(lambda c: list(challenge_differences(c, self._games)))
        for player_id in await self._ids(Player):
            found += await self._of_player(player_id)
        for session_id in await self._ids(GameSession):
            found += await self._of_table(session_id)
        for other in self.others:
            found += await other()
        return found

    async def _ids(self, model: type[Player | GameSession]) -> list[str]:
        return await self._database.read(lambda connection: list(connection.scalars(select(col(model.id)))))

    async def _of_player(self, player_id: str) -> list[str]:
        today = day_of(self._clock())
        return await self._database.read(
            lambda c: list(_player_differences(c, self._games, player_id, today))
        )

    async def _of_table(self, session_id: str) -> list[str]:
        async def attempt() -> list[str]:
            table = await self._tables.read(session_id)
            return await self._database.read(
                lambda c: [*_chip_differences(c, table), *_open_round_differences(c, table)]
            )

        try:
            return await retrying(attempt)
        except NotFound:
            return []
        except BrokenTable:
            return [f"game session {session_id}: its stored state cannot be read"]


def _player_differences(
    connection: Connection, games: Mapping[str, Game[Any]], player_id: str, today: date
) -> Iterator[str]:
    if count(connection, Player, col(Player.id) == player_id, _BEING_DELETED):
        return
    statistics: dict[tuple[str, str], Tally] = defaultdict(Tally)
    results = (
        select(Result).where(col(Result.player_id) == player_id, col(Result.counted)).order_by(col(Result.id))
    )
    for row in connection.execute(results):
        result, day = RESULT.read_flat(row.result), day_of(row.ended_at)
        for period in (ALL_TIME, day.isoformat()):
            statistics[row.game, period].add(result)
            statistics[row.game, period].add_figures(result)

    rows = connection.execute(select(Statistic).where(col(Statistic.player_id) == player_id))
    stored = {(row.game, row.period): Tally.from_json(row.tally) for row in rows}
    for game, period in sorted(stored.keys() | statistics.keys()):
        if (kept := stored.get((game, period))) != (right := statistics.get((game, period))):
            yield f"player {player_id}, {game} statistics for {period}: stored {kept}, should be {right}"
    yield from _standing_differences(connection, games, player_id, oldest_ladder_kept(today))


def _standing_differences(
    connection: Connection, games: Mapping[str, Game[Any]], player_id: str, oldest: str
) -> Iterator[str]:
    ranked = select(Result).where(col(Result.player_id) == player_id, col(Result.board).is_not(None))
    ranked = ranked.order_by(func.coalesce(Result.place, col(Result.id) * PLACES_A_RESULT))
    still_open = open_rounds_of(connection, player_id)
    right = recount(games, connection.execute(ranked.where(col(Result.counted))), still_open, oldest)
    kept = select(Standing).where(col(Standing.player_id) == player_id, col(Standing.ladder) >= oldest)
    stored = {row.ladder: row for row in connection.execute(kept)}
    for (game, name), row in right.items():
        if name not in stored or not _agrees(stored.pop(name), row, games[game].ranking):
            yield f"player {player_id}, leaderboard {name}: the row should come from {row.shown}"
    for name in stored:
        yield f"player {player_id}, leaderboard {name}: a row with no results behind it"


def _agrees(standing: Any, right: Row, ranking: Ranking) -> bool:
    """Fractions were summed as rounds ended and are here summed as they began, so last digits may differ."""
    kept = Row.from_json(standing.tally, standing.unfinished)
    sums = {name: getattr(kept.ended, name) for name in ("score", "squares")}
    return (
        all(math.isclose(value, getattr(right.ended, name), abs_tol=1e-6) for name, value in sums.items())
        and kept == Row(replace(right.ended, **sums), right.unfinished)
        and all(getattr(standing, column) == value for column, value in kept.columns(ranking).items())
    )


def _open_round_differences(connection: Connection, table: Table) -> Iterator[str]:
    """A row that is due has yet to be looked at, and no board is read before it has been."""
    for seat in table.players if table.board else ():
        player_id = seat.player_id or ""
        loss = look_at(table, player_id).loss
        noted = [each for each in open_rounds_of(connection, player_id) if each.session_id == table.id]
        if (loss and not noted) or any(each.due_at is None and each.loss != loss for each in noted):
            yield f"game session {table.id}: the leaderboards do not count its open round as it stands"


def _chip_differences(connection: Connection, table: Table) -> Iterator[str]:
    require_current(connection, table)
    leaving = col(Member.player_id).in_(select(col(Player.id)).where(_BEING_DELETED))
    if table.invite_code is None and count(connection, Member, col(Member.session_id) == table.id, leaving):
        return
    totals = select(col(Transfer.kind), func.sum(Transfer.chips)).where(col(Transfer.session_id) == table.id)
    moved = {kind: int(chips) for kind, chips in connection.execute(totals.group_by(col(Transfer.kind)))}
    taken = moved.pop("cash_out", 0) + house_take(connection, table.id)
    due = sum(moved.values()) - taken
    held = sum(holding(table, seat.seat) for seat in table.progress.seats)
    if held != due:
        yield f"game session {table.id}: it holds {held} chips; its buy-ins and results give {due}"
