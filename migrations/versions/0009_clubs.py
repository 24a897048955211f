"""Clubs, with their members, seasons, nights and standings."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind(), nullable=False) for name in names]


def _part_of(name: str, table: str, **options: Any) -> sa.Column[str]:
    return sa.Column(
        name, sa.String(), sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False, **options
    )


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(), primary_key=True),
        *_required(sa.String, "name", "kind"),
        sa.Column("invite_code", sa.String(), nullable=False, unique=True),
        *_required(sa.Double, "created_at"),
        *_required(sa.Integer, "season"),
        sa.Column("deleted_at", sa.Double(), index=True),
    )
    op.create_table(
        "club_members",
        sa.Column("id", sa.String(), primary_key=True),
        _part_of("club_id", "clubs"),
        sa.Column("player_id", sa.String(), sa.ForeignKey("players.id", ondelete="SET NULL")),
        *_required(sa.String, "name", "role"),
        sa.Column("folded_name", sa.String()),
        *_required(sa.Double, "joined_at"),
        sa.Column("link_digest", sa.String(), index=True),
        sa.Column("link_expires_at", sa.Double()),
        sa.Index("ix_club_members_player", "player_id", "club_id", unique=True),
        sa.Index("ix_club_members_name", "club_id", "folded_name", unique=True),
    )
    op.create_table(
        "club_seasons",
        _part_of("club_id", "clubs", primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True),
        sa.Column("name", sa.String()),
        *_required(sa.Double, "started_at"),
        *_required(sa.Boolean, "points_by_field"),
        sa.Column("best_nights", sa.Integer()),
    )
    op.create_table(
        "club_nights",
        sa.Column("id", sa.String(), primary_key=True),
        _part_of("club_id", "clubs"),
        *_required(sa.Integer, "number", "season"),
        *_required(sa.String, "game", "kind"),
        *_required(sa.Double, "began_at"),
        *_required(sa.Boolean, "left_out"),
        sa.Index("ix_club_nights_number", "club_id", "number", unique=True),
        sa.Index("ix_club_nights_season", "club_id", "season", "game", "number"),
    )
    op.create_table(
        "club_scores",
        sa.Column("source_id", sa.String(), primary_key=True),
        sa.Column("player_id", sa.String(), primary_key=True),
        *_required(sa.String, "club_id"),
        _part_of("night_id", "club_nights", index=True),
        _part_of("member_id", "club_members"),
        *_required(sa.Boolean, "counted", "stale"),
        *_required(sa.Integer, "rounds", "rounds_won", "entrants"),
        *_required(sa.BigInteger, "chips", "race_points"),
        sa.Column("place", sa.Integer()),
        *_required(sa.Double, "points"),
        sa.Index("ix_club_scores_member", "member_id", "night_id"),
        sa.Index("ix_club_scores_stale", "club_id", "stale"),
    )
    op.create_table(
        "club_adjustments",
        sa.Column("id", sa.String(), primary_key=True),
        _part_of("club_id", "clubs"),
        *_required(sa.Integer, "season"),
        *_required(sa.String, "game", "reason"),
        _part_of("member_id", "club_members", index=True),
        *_required(sa.Double, "points", "made_at"),
        sa.Column("made_by", sa.String(), sa.ForeignKey("club_members.id", ondelete="SET NULL"), index=True),
        sa.Index("ix_club_adjustments_season", "club_id", "season", "game"),
    )
    op.create_table(
        "club_totals",
        _part_of("member_id", "club_members", primary_key=True),
        sa.Column("game", sa.String(), primary_key=True),
        sa.Column("season", sa.Integer(), primary_key=True),
        *_required(sa.String, "club_id"),
        *_required(sa.Boolean, "stale"),
        *_required(sa.Integer, "played", "wins"),
        *_required(sa.BigInteger, "rounds", "chips", "rounds_won", "best_chips", "best_rounds_won"),
        *_required(sa.Double, "adjustment", "points", "best_points"),
        sa.Index("ix_club_totals_season", "club_id", "game", "season"),
        sa.Index("ix_club_totals_stale", "club_id", "stale"),
    )
    op.add_column("game_sessions", sa.Column("club_id", sa.String()))
    op.create_index("ix_game_sessions_club", "game_sessions", ["club_id", "status"])
    op.add_column("challenges", sa.Column("club_id", sa.String()))
    op.create_index("ix_challenges_club_id", "challenges", ["club_id"])
