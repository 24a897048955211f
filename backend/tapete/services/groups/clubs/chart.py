"""How the leaders' totals grew, night by night."""

import heapq
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.services.accounts.memberships import Membership
from tapete.services.common.times import moment
from tapete.services.groups.clubs.members import MemberName
from tapete.services.groups.clubs.standings import ClubStandings, tidy_points
from tapete.services.groups.clubs.totals import Figure, Whose, nights_of, rules_of
from tapete.store.models import ClubAdjustment, ClubNight, ClubTotal

LEADERS = 8
MAX_NIGHTS_DRAWN = 120


@dataclass(frozen=True)
class ChartNight:
    id: str
    number: int
    began_at: datetime


@dataclass(frozen=True)
class ChartLine:
    """`values[i]` is their total after `nights[i]`. The last is the one in the standings."""

    member_id: str
    player: MemberName
    values: list[float]


@dataclass(frozen=True)
class ClubChart:
    """`nights` are those in which any of the lines played, oldest first."""

    figure: Figure
    nights: list[ChartNight]
    lines: list[ChartLine]


def running_totals(values: Iterable[float | None], best_nights: int | None) -> Iterator[float]:
    """None is a night that they missed."""
    total, kept = 0.0, list[float]()
    for value in values:
        if value is not None:
            total += value
            heapq.heappush(kept, value)
            if best_nights and len(kept) > best_nights:
                total -= heapq.heappop(kept)
        yield total


def draw_chart(
    game: str, figure: Figure | None, connection: Connection, asker: Membership, standings: ClubStandings
) -> ClubChart:
    """For `Standings.read`."""
    figure, season = figure or standings.figures[0], standings.season
    rows = [row for at, row in enumerate(standings.items) if at < LEADERS or row.member_id == asker.member_id]
    earned: dict[str, dict[str, float]] = {row.member_id: {} for row in rows}
    adjusted: dict[str, list[tuple[float, float]]] = {row.member_id: [] for row in rows}
    totals = select(col(ClubTotal.member_id), col(ClubTotal.game), col(ClubTotal.season))
    totals = totals.where(col(ClubTotal.member_id).in_(earned), col(ClubTotal.game) == game)
    if season:
        totals = totals.where(col(ClubTotal.season) == season.number)
    for whose in map(Whose._make, connection.execute(totals).all()):
        for night in nights_of(connection, whose, rules_of(connection, asker.club_id, whose.season)):
            earned[whose.member_id][night.night_id] = getattr(night, figure)
        if figure == "points":
            theirs = select(col(ClubAdjustment.made_at), col(ClubAdjustment.points)).filter_by(
                **whose._asdict()
            )
            adjusted[whose.member_id] += [(at, points) for at, points in connection.execute(theirs)]

    query = select(col(ClubNight.id), col(ClubNight.number), col(ClubNight.began_at))
    query = query.where(col(ClubNight.club_id) == asker.club_id, col(ClubNight.game) == game)
    if season:
        query = query.where(col(ClubNight.season) == season.number)
    played = set().union(*earned.values())
    nights = [
        row for row in connection.execute(query.order_by(col(ClubNight.number))).all() if row.id in played
    ]
    began, drawn = [night.began_at for night in nights], _thinned(len(nights))

    def line(member_id: str) -> list[float]:
        values = (earned[member_id].get(night.id) for night in nights)
        totals = list(running_totals(values, season.best_nights if season else None))
        # An adjustment shows from the last night that had begun when it was made.
        steps = [(bisect_right(began, at) - 1, points) for at, points in adjusted[member_id]]
        return [tidy_points(totals[at] + sum(more for since, more in steps if since <= at)) for at in drawn]

    return ClubChart(
        figure,
        [ChartNight(nights[at].id, nights[at].number, moment(began[at])) for at in drawn],
        [ChartLine(row.member_id, row.player, line(row.member_id)) for row in rows],
    )


def _thinned(count: int) -> list[int]:
    """Evenly, with the first and the last."""
    if count <= MAX_NIGHTS_DRAWN:
        return list(range(count))
    return [step * (count - 1) // (MAX_NIGHTS_DRAWN - 1) for step in range(MAX_NIGHTS_DRAWN)]
