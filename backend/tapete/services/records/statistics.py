"""A player's statistics: in all, day by day, and round by round."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.engine.game import Game
from tapete.services.accounts.players import PlayerName, require_player, require_public_player
from tapete.services.common.paging import Page, Window
from tapete.services.common.times import moment
from tapete.services.records.history import RoundResult
from tapete.services.scoring.totals import ALL_TIME, RESULT, Tally
from tapete.services.tables.rulebook import Rulebook
from tapete.store.database import Database
from tapete.store.models import Result, Statistic


class Record(BaseModel):
    """Counted in rounds. Each game adds figures of its own, which its page in the docs lists."""

    model_config = ConfigDict(extra="allow")

    played: int
    won: int
    lost: int
    drawn: int
    win_rate: float = Field(description="Won over played, from 0 to 1.")
    streak: int = Field(description="Wins in a row. A drawn round neither lengthens a streak nor ends it.")
    best_streak: int
    chips: int = Field(description="Net.")


class DayRecord(Record):
    day: date


@dataclass(frozen=True)
class PlayerStats:
    player: PlayerName
    games: dict[str, Record]


@dataclass(frozen=True)
class PlayedRound(RoundResult):
    """`counts` is what the round added to the game's own statistics."""

    game: str
    session_id: str
    ranked: bool
    counted: bool
    ended_at: datetime
    counts: dict[str, float]

    @classmethod
    def of(cls, row: Any) -> "PlayedRound":
        result = RESULT.load(row.result)
        return cls(
            **{name: result[name] for name in ("outcome", "chips", "detail", "counts")},
            **{name: getattr(row, name) for name in ("round", "game", "session_id", "counted")},
            ranked=row.board is not None,
            ended_at=moment(row.ended_at),
        )


def _figures(game: Game[Any], tally: Tally) -> dict[str, Any]:
    return {
        **game.figures(defaultdict(int, tally.counts), defaultdict(int, tally.peaks)),
        **{
            name: getattr(tally, name)
            for name in ("played", "won", "lost", "drawn", "streak", "best_streak", "chips")
        },
        "win_rate": tally.won / tally.played if tally.played else 0,
    }


class Stats:
    def __init__(self, database: Database, rulebook: Rulebook) -> None:
        self._database = database
        self._rulebook = rulebook

    async def of(self, player_id: str, public: bool = False) -> PlayerStats:
        games = self._rulebook.offered
        query = select(col(Statistic.game), col(Statistic.tally)).where(
            col(Statistic.player_id) == player_id,
            col(Statistic.game).in_(games),
            col(Statistic.period) == ALL_TIME,
        )

        def read(connection: Connection) -> PlayerStats:
            player = (require_public_player if public else require_player)(connection, player_id)
            stored = {row.game: row.tally for row in connection.execute(query)}
            records = {
                id: Record(**_figures(game, Tally.from_json(stored.get(id)))) for id, game in games.items()
            }
            return PlayerStats(PlayerName.of(player.id, player.name, player.bot), records)

        return await self._database.read(read)

    async def days(self, player_id: str, game_id: str, window: Window) -> Page[DayRecord]:
        """The UTC days on which they played, newest first."""
        game = self._rulebook.game(game_id)
        before = (
            date.fromordinal(min(max(window.cursor, 1), date.max.toordinal()))
            if window.cursor is not None
            else date.max
        )
        query = select(Statistic).where(col(Statistic.player_id) == player_id, col(Statistic.game) == game_id)
        query = query.where(col(Statistic.period) != ALL_TIME, col(Statistic.period) < before.isoformat())
        query = query.order_by(col(Statistic.period).desc()).limit(window.limit + 1)

        def read(connection: Connection) -> list[DayRecord]:
            require_public_player(connection, player_id)
            return [
                DayRecord(day=date.fromisoformat(row.period), **_figures(game, Tally.from_json(row.tally)))
                for row in connection.execute(query)
            ]

        return window.cut(await self._database.read(read), lambda record: record.day.toordinal())

    async def rounds(self, player_id: str, game_id: str | None, window: Window) -> Page[PlayedRound]:
        """Newest first, across game sessions."""
        query = select(Result).where(col(Result.player_id) == player_id).order_by(col(Result.id).desc())
        if game_id is not None:
            query = query.where(col(Result.game) == game_id)
        if window.cursor is not None:
            query = query.where(col(Result.id) < window.cursor)
        rows = await self._database.read(
            lambda connection: connection.execute(query.limit(window.limit + 1)).all()
        )
        page = window.cut(rows, lambda row: row.id)
        return Page([PlayedRound.of(row) for row in page.items], page.next)
