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
from tapete.services.scoring.standings import Period, ladder
from tapete.services.scoring.totals import Tally
from tapete.services.tables.rulebook import Rulebook
from tapete.store.database import Database
from tapete.store.models import Player, Standing
from tapete.store.rows import count

League = Literal["people", "bots"]


@dataclass(frozen=True)
class BoardRow:
    """`value` is what the board is ordered by. For a game's own rate, that is the lower bound of `rate`."""

    rank: int
    player: PlayerName
    value: float
    rate: float | None
    played: int
    provisional: bool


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
    others = ("wins", "best_streak", "chips_per_round") if ranking.has_chips else ("wins", "best_streak")
    return {ranking.metric: "bound"} | {name: name for name in others}


def _choose(name: str, asked: str | None, choices: list[str]) -> str:
    if asked is not None and asked not in choices:
        raise Malformed(f"{name}: must be one of {', '.join(choices)}.")
    return asked or choices[0]


class Leaderboards:
    def __init__(self, database: Database, rulebook: Rulebook, clock: Clock) -> None:
        self._database = database
        self._rulebook = rulebook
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
        order = (
            col(Standing.established),
            getattr(Standing, metrics(ranking)[metric]),
            col(Standing.player_id),
        )
        rows = (
            select(*order, col(Standing.tally), col(Player.name))
            .join_from(Standing, Player)
            .where(*this_board)
        )
        start = window.cursor or 0

        def shown(rank: int, row: Any) -> BoardRow:
            established, value, id, stored, name = row
            tally = Tally.from_json(stored)
            player = PlayerName.of(id, name, league == "bots")
            return BoardRow(rank, player, value, tally.rate(ranking), tally.played, not established)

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
            above = tuple_(*order) > tuple_(*map(literal, mine[:3]))
            return listed, shown(count(connection, Standing, *this_board, above) + 1, mine)

        listed, you = await self._database.read(read)
        page = window.cut(listed, lambda row: row.rank)
        return Leaderboard(page.items, page.next, you, metric, board, period, league, ranking.established)
