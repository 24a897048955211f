"""Keeps statistics and standings up, inside the transaction that ends a round."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, Literal

from sqlalchemy import Connection

from tapete.engine.game import Game, Ranking
from tapete.engine.steps import SeatResult
from tapete.services.common.times import day_of
from tapete.services.scoring.tally import RESULT, Tally
from tapete.store import statements

Period = Literal["all", "week", "today"]
PERIODS: tuple[Period, ...] = ("all", "week", "today")
ALL_TIME = "all"


def ladder(game_id: str, board: str, period: Period, day: date) -> str:
    """Names one leaderboard. Days and weeks are UTC's, and a week starts on Monday."""
    if period == "all":
        return f"{ALL_TIME}/{game_id}/{board}"
    first_day = day - timedelta(day.weekday()) if period == "week" else day
    return f"{first_day}/{period}/{game_id}/{board}"


def oldest_ladder_kept(today: date) -> str:
    """Dated ladders begin with their first day, so they sort by age, and before those of all time."""
    return str(today - timedelta(8))


def league_of(bot: bool, hidden: bool) -> str:
    return "hidden" if hidden else "bots" if bot else "people"


def _counters(tally: Tally, ranking: Ranking) -> dict[str, float]:
    return {
        "established": int(tally.played >= ranking.established),
        "wins": tally.won,
        "best_streak": tally.best_streak,
        "chips_per_round": tally.chips / tally.played if tally.played else 0,
    }


def standing_columns(tally: Tally, ranking: Ranking) -> dict[str, Any]:
    return _counters(tally, ranking) | {"bound": tally.lower_bound(ranking), "tally": tally.to_json()}


@dataclass(frozen=True)
class RoundEnd:
    """Where and when a round ended, and what it counts toward."""

    game: Game[Any]
    session_id: str
    number: int
    board: str | None
    counted: bool  # A seeded round counts in no statistics.
    ended_at: float


def record(connection: Connection, round: RoundEnd, player_id: str, result: SeatResult) -> None:
    game = round.game
    key = {"player_id": player_id, "game": game.id}
    player = statements.LOCK_PLAYER.rows(connection, key)
    if not player:
        return  # Deleted while the round was in play.
    about = {
        "session_id": round.session_id,
        "round": round.number,
        "board": round.board,
        "counted": round.counted,
        "ended_at": round.ended_at,
    }
    statements.ADD_RESULT.run(connection, key | about | {"result": RESULT.write(result)})
    if not round.counted:
        return

    day = day_of(round.ended_at)
    periods = {"all": ALL_TIME, "day": day.isoformat()}
    ladders = {period + "_ladder": ladder(game.id, round.board or "", period, day) for period in PERIODS}
    stored = dict(statements.TALLIES.rows(connection, key | periods | ladders))

    rows = []
    for period in periods.values():
        tally = Tally.from_json(stored.get(period))
        tally.add(result)
        tally.add_figures(result)
        rows.append(key | {"period": period, "tally": tally.to_json()})
    statements.SET_STATISTIC.run_each(connection, rows)
    for name in ladders.values() if round.board is not None else ():
        row = key | {"ladder": name, "league": league_of(*player[0])}
        _advance_standing(connection, row, Tally.from_json(stored.get(name)), result, game.ranking)


def _advance_standing(
    connection: Connection, row: dict[str, Any], tally: Tally, result: SeatResult, ranking: Ranking
) -> None:
    before = _counters(tally, ranking)
    tally.add(result)
    row |= standing_columns(tally, ranking)
    unchanged = tuple(name for name, value in before.items() if row[name] == value)
    statements.set_standing(unchanged).run(connection, row)
