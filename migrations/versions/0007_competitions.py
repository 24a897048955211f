"""Competitions, who may read them, and which tables are theirs."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "competitions",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("revision", sa.BigInteger(), nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("format", sa.String(), nullable=False),
        sa.Column("status", sa.String(), nullable=False, index=True),
        sa.Column("invite_code", sa.String(), nullable=False, unique=True),
        sa.Column("club_id", sa.String(), index=True),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("due_at", sa.Double(), index=True),
        sa.Column("attended_at", sa.Double()),
        sa.Column("settings", sa.Text(), nullable=False),
        sa.Column("roster", sa.Text(), nullable=False),
        sa.Column("play", sa.Text(), nullable=False),
    )
    op.create_table(
        "competition_members",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column(
            "competition_id",
            sa.String(),
            sa.ForeignKey("competitions.id", ondelete="CASCADE"),
            nullable=False,
        ),
        sa.Column("player_id", sa.String(), sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        sa.Column("role", sa.String(), nullable=False),
        sa.Index("ix_competition_members_competition", "competition_id", "player_id", unique=True),
        sa.Index("ix_competition_members_player", "player_id", "id"),
    )
    op.add_column("game_sessions", sa.Column("competition_id", sa.String()))
    op.add_column("game_sessions", sa.Column("competition_format", sa.String()))
    op.create_index("ix_game_sessions_competition_id", "game_sessions", ["competition_id"])
