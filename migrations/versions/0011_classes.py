"""Roster pupils and their codes."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("players", sa.Column("class_id", sa.String(), nullable=True))
    op.add_column("club_members", sa.Column("code", sa.String(), nullable=True))
    op.create_index("ix_players_class_id", "players", ["class_id"])
    op.create_index("ix_club_members_code", "club_members", ["code"], unique=True)
