"""What clubs hold about one player, for their download."""

from typing import Any

from sqlalchemy import Select, select
from sqlmodel import col

from tapete.store.models import Club, ClubAdjustment, ClubMember, ClubNight, ClubScore


def _columns(model: Any, names: str) -> list[Any]:
    return [getattr(model, name) for name in names.split()]


def club_data(player_id: str) -> dict[str, tuple[Select[*tuple[Any, ...]], list[Any]]]:
    """By the name of its part: a query, and the columns that tell its rows apart."""
    theirs = col(ClubMember.player_id) == player_id
    members = select(col(ClubMember.id)).where(theirs)
    clubs = select(
        col(Club.name).label("club_name"),
        col(Club.kind),
        *_columns(ClubMember, "club_id name role joined_at"),
    )
    scores = select(
        *_columns(ClubNight, "season game kind began_at left_out"),
        *_columns(
            ClubScore, "club_id night_id counted rounds rounds_won chips race_points place entrants points"
        ),
    )
    adjustments = select(*_columns(ClubAdjustment, "club_id season game points reason made_at"))
    return {
        "clubs": (clubs.join_from(ClubMember, Club).where(theirs), [ClubMember.club_id]),
        "club_results": (
            scores.join_from(ClubScore, ClubNight).where(col(ClubScore.member_id).in_(members)),
            _columns(ClubScore, "member_id night_id source_id player_id"),
        ),
        "club_adjustments": (
            adjustments.where(col(ClubAdjustment.member_id).in_(members)),
            [ClubAdjustment.id],
        ),
    }
