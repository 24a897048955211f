"""Standings: which leaderboards there are, and a player's row on each."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from functools import lru_cache
from operator import itemgetter, ne
from typing import Any, Literal

from sqlalchemy import Connection

from tapete.engine.game import Ranking
from tapete.engine.shapes import Shape
from tapete.engine.steps import SeatResult
from tapete.services.scoring.streaks import Gap, Streaks
from tapete.services.scoring.totals import ALL_TIME, TALLY, Tally
from tapete.store import statements

Period = Literal["all", "week", "today"]
PERIODS: tuple[Period, ...] = ("all", "week", "today")

_indexed = itemgetter(*statements.STANDING_COUNTS)


def ladder(game_id: str, board: str, period: Period, day: date) -> str:
    """Names one leaderboard. Days and weeks are UTC's, and a week starts on Monday."""
    if period == "all":
        return f"{ALL_TIME}/{game_id}/{board}"
    first_day = day - timedelta(day.weekday()) if period == "week" else day
    return f"{first_day}/{period}/{game_id}/{board}"


@lru_cache(maxsize=256)
def ladders(game_id: str, board: str, day: date) -> tuple[str, ...]:
    """Those on which a round counts that began that day, in the order of `PERIODS`."""
    return tuple(ladder(game_id, board, period, day) for period in PERIODS)


def oldest_ladder_kept(today: date) -> str:
    """Dated ladders begin with their first day, so they sort by age, and before those of all time."""
    return str(today - timedelta(8))


def league_of(bot: bool, hidden: bool) -> str:
    return "hidden" if hidden else "bots" if bot else "people"


@dataclass
class Unfinished:
    """What open rounds do to a row: the gaps in its streaks, and the sum of those that count as lost."""

    gaps: list[Gap] = field(default_factory=list)
    lost: int = 0
    chips: int = 0
    score: float = 0
    trials: int = 0


# A change to `Unfinished` or `Gap` adds its upgrade here.
UNFINISHED = Shape("unfinished rounds", Unfinished, upgrades=[])

OpenOnLadder = dict[int, SeatResult | None]  # By place: the loss that each counts as, unless it is spared.


@dataclass
class Row:
    """One player on one ladder. `ended` has the rounds that have ended, and the streaks before any gap."""

    ended: Tally = field(default_factory=Tally)
    unfinished: Unfinished | None = None
    indexed: Sequence[float] | None = field(default=None, compare=False)  # Its stored `STANDING_COUNTS`.

    @classmethod
    def from_json(cls, tally: str | None, unfinished: str | None) -> "Row":
        return cls(Tally.from_json(tally), UNFINISHED.read(unfinished) if unfinished else None)

    @property
    def shown(self) -> Tally:
        """The record as the board has it."""
        ended, unfinished = self.ended, self.unfinished
        if unfinished is None:
            return ended
        return replace(
            ended,
            played=ended.played + unfinished.lost,
            lost=ended.lost + unfinished.lost,
            chips=ended.chips + unfinished.chips,
            score=ended.score + unfinished.score,
            trials=ended.trials + unfinished.trials,
            best_streak=max([ended.best_streak, *(max(gap.runs) for gap in unfinished.gaps)]),
        )

    def add(self, result: SeatResult, place: int | None, still_open: OpenOnLadder) -> None:
        if not still_open and self.unfinished is None:
            self.ended.add(result)
            return
        streaks = self._streaks()
        self.ended.add(result)
        streaks.add(result.outcome, place, still_open)
        self._count_open(streaks, still_open)

    def count_open(self, still_open: OpenOnLadder) -> None:
        self._count_open(self._streaks(), still_open)

    def columns(self, ranking: Ranking) -> dict[str, Any]:
        shown = self.shown
        return {
            "established": int(shown.played >= ranking.established),
            "wins": shown.won,
            "best_streak": shown.best_streak,
            "chips_per_round": shown.chips_lower_bound(ranking),
            "bound": shown.lower_bound(ranking),
            "tally": TALLY.write(self.ended),
            "unfinished": self.unfinished and UNFINISHED.write(self.unfinished),
        }

    def _streaks(self) -> Streaks:
        return Streaks(
            self.ended.best_streak, self.ended.streak, self.unfinished.gaps if self.unfinished else []
        )

    def _count_open(self, streaks: Streaks, still_open: OpenOnLadder) -> None:
        streaks.keep_only(still_open)
        self.ended.best_streak, self.ended.streak = streaks.before_gaps
        losses = [loss for _, loss in sorted(still_open.items()) if loss]
        unfinished = Unfinished(
            streaks.gaps,
            lost=len(losses),
            chips=sum(loss.chips for loss in losses),
            score=float(sum(loss.score for loss in losses)),
            trials=sum(loss.trials for loss in losses),
        )
        self.unfinished = unfinished if losses or streaks.gaps else None


def stored_rows(connection: Connection, player_id: str, names: Sequence[str]) -> dict[str, Row]:
    """A player's rows on a day's `ladders`, blank where they have none."""
    ever, week, today = names
    wanted = {"player_id": player_id, "all": ever, "week": week, "today": today}
    rows = {}
    for name, tally, unfinished, *indexed in statements.STANDINGS.rows(connection, wanted):
        rows[name] = Row(TALLY.read_flat(tally), unfinished and UNFINISHED.read(unfinished), indexed)
    return rows if len(rows) == len(names) else {name: rows.get(name) or Row() for name in names}


def store_row(connection: Connection, key: dict[str, str], row: Row, ranking: Ranking) -> None:
    """`key` has the player, the ladder and the league."""
    if not row.shown.played:
        statements.DROP_STANDING.run(connection, key)
        return
    columns = row.columns(ranking) | key
    if row.indexed is None:
        statements.SET_STANDING.run(connection, columns)
    else:
        changed = tuple(map(ne, row.indexed, _indexed(columns)))
        statements.move_standing(changed).run(connection, columns)
