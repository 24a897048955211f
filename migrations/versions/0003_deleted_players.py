"""A deleted player is marked at first, while their history goes in batches."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("players", sa.Column("deleted_at", sa.Double(), nullable=True))
    op.create_index("ix_players_deleted_at", "players", ["deleted_at"])
