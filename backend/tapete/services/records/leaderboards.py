"""Leaderboards, read straight from the indexes of the standings."""

from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, literal, select, tuple_
from sqlmodel import col

from tapete.engine.game import Ranking
from tapete.engine.refusals import Malformed
from tapete.services.accounts.players import PlayerName
from tapete.services.common.paging import Window
from tapete.services.common.times import Clock, day_of
from tapete.services.records.parked_rounds import ParkedRounds
from tapete.services.scoring.standings import Period, Row, ladder
from tapete.services.tables.rulebook import Rulebook
from tapete.store.database import Database
from tapete.store.models import Player, Standing
from tapete.store.rows import count

League = Literal["people", "bots"]
COUNTS = ("wins", "best_streak")


@dataclass(frozen=True)
class BoardRow:
    """`value` is the count, the chips a round or, for a game's own rate, the lower bound of `rate`.

    Rates and chips are ordered by `at_least`, their lower bound; a count has none. `played` includes the
    `unfinished` rounds, which count as lost until they end.
    """

    rank: int
    player: PlayerName
    value: float
    rate: float | None
    played: int
    provisional: bool
    at_least: float | None
    unfinished: int


@dataclass(frozen=True)
class Leaderboard:
    """`you` is the caller's own row, wherever it stands. Rows are provisional below `established` rounds."""

    items: list[BoardRow]
    next: str | None
    you: BoardRow | None
    metric: str
    board: str
    period: Period
    players: League
    established: int


def metrics(ranking: Ranking) -> dict[str, str]:
    """Each metric's name, the default first, with the column of the standings that orders it."""
    others = (*COUNTS, "chips_per_round") if ranking.has_chips else COUNTS
    return {ranking.metric: "bound"} | {name: name for name in others}


def _choose(name: str, asked: str | None, choices: list[str]) -> str:
    if asked is not None and asked not in choices:
        raise Malformed(f"{name}: must be one of {', '.join(choices)}.")
    return asked or choices[0]


class Leaderboards:
    def __init__(self, database: Database, rulebook: Rulebook, parked: ParkedRounds, clock: Clock) -> None:
        self._database = database
        self._rulebook = rulebook
        self._parked = parked
        self._clock = clock

    async def read(
        self,
        game_id: str,
        *,
        metric: str | None,
        board: str | None,
        period: Period,
        league: League,
        window: Window,
        player_id: str | None,
    ) -> Leaderboard:
        ranking = self._rulebook.game(game_id).ranking
        metric = _choose("metric", metric, list(metrics(ranking)))
        board = _choose("board", board, list(ranking.boards))
        name = ladder(game_id, board, period, day_of(self._clock()))
        this_board = (col(Standing.ladder) == name, col(Standing.league) == league)
        column = metrics(ranking)[metric]
        order: tuple[Any, ...] = (getattr(Standing, column), col(Standing.player_id))
        if column not in COUNTS:
            order = (col(Standing.established), *order)
        rows = (
            select(*order, col(Standing.tally), col(Standing.unfinished), col(Player.name))
            .join_from(Standing, Player)
            .where(*this_board)
        )
        start = window.cursor or 0

        def shown(rank: int, stored: Any) -> BoardRow:
            row = Row.from_json(stored.tally, stored.unfinished)
            tally, ordered_by = row.shown, getattr(stored, column)
            return BoardRow(
                rank,
                PlayerName.of(stored.player_id, stored.name, league == "bots"),
                value=tally.chips / tally.played if column == "chips_per_round" else ordered_by,
                rate=tally.rate(ranking),
                played=tally.played,
                provisional=tally.played < ranking.established,
                at_least=None if column in COUNTS else ordered_by,
                unfinished=tally.played - row.ended.played,
            )

        def read(connection: Connection) -> tuple[list[BoardRow], BoardRow | None]:
            page = rows.order_by(*(column.desc() for column in order)).offset(start).limit(window.limit + 1)
            listed = [shown(rank, row) for rank, row in enumerate(connection.execute(page), start + 1)]
            mine = (
                connection.execute(rows.where(col(Standing.player_id) == player_id)).first()
                if player_id
                else None
            )
            if mine is None:
                return listed, None
            above = tuple_(*order) > tuple_(*map(literal, mine[: len(order)]))
            return listed, shown(count(connection, Standing, *this_board, above) + 1, mine)

        await self._parked.count()
        listed, you = await self._database.read(read)
        page = window.cut(listed, lambda row: row.rank)
        return Leaderboard(page.items, page.next, you, metric, board, period, league, ranking.established)
