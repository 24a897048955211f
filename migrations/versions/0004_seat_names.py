"""Keep the name under which each seat was held."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "seat_names",
        sa.Column("session_id", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("first_round", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["session_id"], ["game_sessions.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("session_id", "player_id", "first_round"),
    )
    op.create_index("ix_seat_names_player_id", "seat_names", ["player_id"])
    # Earlier names were not kept, so past rounds keep the one that they show now.
    op.execute(
        "INSERT INTO seat_names (session_id, player_id, first_round, name)"
        " SELECT m.session_id, m.player_id, 1, p.name FROM members m"
        " JOIN players p ON p.id = m.player_id JOIN game_sessions s ON s.id = m.session_id"
        " WHERE p.deleted_at IS NULL"
    )
