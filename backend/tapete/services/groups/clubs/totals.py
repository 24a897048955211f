"""Each member's totals by game and season. They are kept, so that reading standings never reads the nights.

Whatever changes a score or a rule marks what it touches as stale, and a reader first adds that up again.
"""

import heapq
from collections.abc import Iterable, Sequence
from math import fsum
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, false, func, literal_column, select, true, update
from sqlmodel import col

from tapete.services.accounts.memberships import lock_club
from tapete.services.common.pacing import Pacer
from tapete.services.common.retrying import retrying
from tapete.store.database import Database
from tapete.store.models import ClubAdjustment, ClubNight, ClubScore, ClubSeason, ClubTotal
from tapete.store.prepared import Prepared, upserting
from tapete.store.rows import Condition

USUAL_FIELD = 10  # With `points_by_field`, a night of this many gives its points as they are.
SCORES_AT_A_TIME = 200
ROWS_AT_A_TIME = 1500  # Read in one write, which the moves wait for.
ROWS_A_TOTAL = 30  # What its queries cost beside the rows.

Figure = Literal["points", "chips", "rounds_won"]
FIGURES: tuple[Figure, ...] = ("points", "chips", "rounds_won")


class Whose(NamedTuple):
    member_id: str
    game: str
    season: int


class SeasonRules(NamedTuple):
    points_by_field: bool
    best_nights: int | None


class Earned(NamedTuple):
    """What one night has given one member."""

    night_id: str
    place: int | None
    points: float
    chips: int
    rounds: int
    rounds_won: int
    race_points: int


SCORE_COLUMNS: tuple[Any, ...] = (
    ClubScore.night_id,
    ClubNight.kind,
    *(getattr(ClubScore, name) for name in ("entrants", *Earned._fields[1:])),
)
_KEY = tuple(Whose._fields)
_SCORES = Prepared(
    lambda _: (
        select(*SCORE_COLUMNS)
        .join_from(ClubScore, ClubNight)
        .where(col(ClubScore.member_id) == bindparam("member_id"), col(ClubScore.counted))
        .where(col(ClubNight.game) == bindparam("game"), col(ClubNight.season) == bindparam("season"))
        .where(~col(ClubNight.left_out))
    )
)
_ADJUSTMENT = Prepared(
    lambda _: select(func.sum(ClubAdjustment.points)).where(
        *(getattr(ClubAdjustment, name) == bindparam(name) for name in _KEY)
    )
)
_RULES = Prepared(
    lambda _: select(col(ClubSeason.points_by_field), col(ClubSeason.best_nights)).where(
        col(ClubSeason.club_id) == bindparam("club_id"), col(ClubSeason.number) == bindparam("season")
    )
)
_stale_score = (col(ClubScore.club_id) == bindparam("club_id"), col(ClubScore.stale) == true())
_stale_total = (col(ClubTotal.club_id) == bindparam("club_id"), col(ClubTotal.stale) == true())
_ANY_STALE = Prepared(
    lambda _: select(
        select(literal_column("1")).where(*_stale_score).exists(),
        select(literal_column("1")).where(*_stale_total).exists(),
    )
)
_TAKEN_IN = Prepared(
    lambda _: (
        update(ClubScore)
        .where(
            col(ClubScore.source_id) == bindparam("source"), col(ClubScore.player_id) == bindparam("player")
        )
        .values(stale=false())
    )
)
_SET_TOTAL = upserting(ClubTotal, _KEY)
_MARK_TOTAL = upserting(ClubTotal, _KEY, keep=[name for name in ClubTotal.model_fields if name != "stale"])


def earned_by_night(scores: Iterable[Sequence[Any]], points_by_field: bool) -> list[Earned]:
    """From one member's rows of `SCORE_COLUMNS`. A night has several if they came back on a new player."""
    nights: dict[str, Earned] = {}
    for night_id, kind, entrants, place, points, chips, rounds, rounds_won, race_points in scores:
        if not rounds and place is None:
            continue
        points = points * entrants / USUAL_FIELD if points_by_field else points
        chips = 0 if kind == "sit_and_go" else chips
        if other := nights.get(night_id):
            place, points = min(filter(None, (place, other.place)), default=None), max(points, other.points)
            chips, rounds = chips + other.chips, rounds + other.rounds
            rounds_won, race_points = rounds_won + other.rounds_won, race_points + other.race_points
        nights[night_id] = Earned(night_id, place, points, chips, rounds, rounds_won, race_points)
    return list(nights.values())


def add_up(nights: Sequence[Earned], adjustment: float, best_nights: int | None) -> dict[str, Any]:
    """The figures of a `ClubTotal`."""
    total: dict[str, Any] = {
        "played": len(nights),
        "wins": sum(night.place == 1 for night in nights),
        "rounds": sum(night.rounds for night in nights),
        "adjustment": adjustment,
    }
    for figure in FIGURES:
        values = [getattr(night, figure) for night in nights]
        added: Any = fsum if figure == "points" else sum
        total[figure] = added(values)
        total[f"best_{figure}"] = added(heapq.nlargest(best_nights, values) if best_nights else values)
    return total


def rules_of(connection: Connection, club_id: str, season: int) -> SeasonRules:
    return SeasonRules(*_RULES.rows(connection, {"club_id": club_id, "season": season})[0])


def nights_of(connection: Connection, whose: Whose, rules: SeasonRules) -> list[Earned]:
    return earned_by_night(_SCORES.rows(connection, whose._asdict()), rules.points_by_field)


def work_out(connection: Connection, club_id: str, whose: Whose) -> dict[str, Any]:
    rules = rules_of(connection, club_id, whose.season)
    adjustment = _ADJUSTMENT.rows(connection, whose._asdict())[0][0] or 0.0
    return add_up(nights_of(connection, whose, rules), adjustment, rules.best_nights)


def mark_stale(connection: Connection, club_id: str, totals: Iterable[Whose]) -> None:
    """This and the two below need the club's lock."""
    blank = add_up([], 0.0, None) | {"club_id": club_id, "stale": True}
    _MARK_TOTAL.run_each(connection, [blank | whose._asdict() for whose in totals])


def mark_scores_stale(connection: Connection, *where: Condition) -> None:
    """The totals that those scores belong to."""
    whose = select(
        col(ClubScore.club_id), col(ClubScore.member_id), col(ClubNight.game), col(ClubNight.season)
    )
    if rows := connection.execute(whose.join_from(ClubScore, ClubNight).where(*where).distinct()).all():
        mark_stale(connection, rows[0][0], [Whose(*row[1:]) for row in rows])


def drop_night(connection: Connection, id: str) -> None:
    mark_scores_stale(connection, col(ClubScore.night_id) == id)
    connection.execute(delete(ClubNight).where(col(ClubNight.id) == id))


def _take_in_scores(connection: Connection, club_id: str) -> bool:
    """Returns whether more may be left. A round that ends meanwhile marks its score again."""
    key = (col(ClubScore.source_id), col(ClubScore.player_id))
    query = select(*key, col(ClubScore.member_id), col(ClubNight.game), col(ClubNight.season))
    query = query.join_from(ClubScore, ClubNight).where(*_stale_score).limit(SCORES_AT_A_TIME)
    found = connection.execute(query, {"club_id": club_id})
    rows: list[Any] = sorted(map(tuple, found))  # In the order in which a round's end locks them.
    _TAKEN_IN.run_each(connection, [{"source": row[0], "player": row[1]} for row in rows])
    mark_stale(connection, club_id, {Whose(*row[2:]) for row in rows})
    return len(rows) == SCORES_AT_A_TIME


def _add_up_some(connection: Connection, club_id: str) -> bool:
    """Returns whether more may be left."""
    query = select(*(getattr(ClubTotal, name) for name in _KEY)).where(*_stale_total)
    rows_left = ROWS_AT_A_TIME
    for row in connection.execute(query.limit(rows_left // ROWS_A_TOTAL), {"club_id": club_id}).all():
        total = work_out(connection, club_id, whose := Whose(*row))
        _SET_TOTAL.run(connection, total | whose._asdict() | {"club_id": club_id, "stale": False})
        rows_left -= ROWS_A_TOTAL + total["played"]
        if rows_left <= 0:
            return True
    return False


class Totals:
    def __init__(self, database: Database, pacer: Pacer) -> None:
        self._database = database
        self._pacer = pacer

    async def catch_up(self, club_id: str) -> None:
        """Takes in all that had happened when it was called. With nothing new, it writes nothing."""
        ((scores, totals),) = await self._database.peek(_ANY_STALE, club_id=club_id)

        def write(connection: Connection) -> tuple[bool, bool]:
            lock_club(connection, club_id)
            more_scores = scores and _take_in_scores(connection, club_id)
            return more_scores, more_scores or _add_up_some(connection, club_id)

        while scores or totals:
            async with self._pacer.turn():
                scores, totals = await retrying(lambda: self._database.write(write))
