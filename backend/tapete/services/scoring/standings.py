"""Standings: which leaderboards there are, and a player's row on each."""

from datetime import date, timedelta
from typing import Any, Literal

from sqlalchemy import Connection

from tapete.engine.game import Ranking
from tapete.engine.steps import SeatResult
from tapete.services.scoring.totals import ALL_TIME, Tally
from tapete.store import statements

Period = Literal["all", "week", "today"]
PERIODS: tuple[Period, ...] = ("all", "week", "today")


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


def advance_standing(
    connection: Connection, row: dict[str, Any], tally: Tally, result: SeatResult, ranking: Ranking
) -> None:
    before = _counters(tally, ranking)
    tally.add(result)
    row |= standing_columns(tally, ranking)
    unchanged = tuple(name for name, value in before.items() if row[name] == value)
    statements.set_standing(unchanged).run(connection, row)
