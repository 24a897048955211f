"""How the members did in one night."""

from dataclasses import dataclass
from itertools import groupby

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.services.groups.clubs.members import MemberName
from tapete.services.groups.clubs.standings import tidy_points
from tapete.services.groups.clubs.totals import SCORE_COLUMNS, Earned, earned_by_night, rules_of
from tapete.services.scoring.club_scores import HAS_PLAYED
from tapete.services.scoring.places import places_of
from tapete.store.models import ClubMember, ClubNight, ClubScore


@dataclass(frozen=True)
class NightResult:
    """`place` is null in a sit-and-go that is not over, and for a pupil."""

    member_id: str
    player: MemberName
    place: int | None
    chips: int
    points: float
    rounds: int
    rounds_won: int


def night_results(connection: Connection, night: ClubNight) -> list[NightResult]:
    """Best first: by place, or else by a race's points, by chips, or by rounds won."""
    query = select(col(ClubMember.id), col(ClubMember.player_id), col(ClubMember.name), *SCORE_COLUMNS)
    query = query.join_from(ClubScore, ClubNight).join(
        ClubMember, col(ClubMember.id) == col(ClubScore.member_id)
    )
    query = query.where(col(ClubScore.night_id) == night.id, HAS_PLAYED)
    rows = connection.execute(query.order_by(col(ClubMember.name), col(ClubMember.id))).all()
    by_field = rules_of(connection, night.club_id, night.season).points_by_field
    members = [
        (member, earned_by_night((row[3:] for row in theirs), by_field)[0])
        for member, theirs in groupby(rows, lambda row: row[:3])
    ]
    has_chips = any(earned.chips for _, earned in members)

    def merit(earned: Earned) -> tuple[float, ...]:
        if earned.place:
            return (-earned.place,)
        return (
            earned.race_points if night.kind == "race" else earned.chips if has_chips else earned.rounds_won,
        )

    results = []
    for at, place in places_of({at: merit(earned) for at, (_, earned) in enumerate(members)}).items():
        (member_id, player_id, name), earned = members[at]
        results.append(
            NightResult(
                member_id,
                MemberName(player_id, name),
                place if night.kind in ("table", "race", "challenge") else earned.place,
                earned.chips,
                tidy_points(earned.points),
                earned.rounds,
                earned.rounds_won,
            )
        )
    return results
