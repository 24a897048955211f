"""Open rounds count on the leaderboards, and a count is ordered by the count alone.

The rows themselves are made again as the room opens, since that needs each game's rules.
"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "open_rounds",
        sa.Column("player_id", sa.String(), nullable=False),
        sa.Column("session_id", sa.String(), nullable=False),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("board", sa.String(), nullable=False),
        sa.Column("place", sa.BigInteger(), nullable=False),
        sa.Column("began_at", sa.Double(), nullable=False),
        sa.Column("latest", sa.Integer(), nullable=False),
        sa.Column("loss", sa.Text(), nullable=True),
        sa.Column("due_at", sa.Double(), nullable=True),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("player_id", "session_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_open_rounds_due_at", "open_rounds", ["due_at"])
    op.add_column("results", sa.Column("place", sa.BigInteger(), nullable=True))
    op.add_column("results", sa.Column("began_at", sa.Double(), nullable=True))
    op.add_column("standings", sa.Column("unfinished", sa.Text(), nullable=True))
    for count in ("wins", "best_streak"):
        op.drop_index(f"ix_standings_{count}", "standings")
        op.create_index(f"ix_standings_{count}", "standings", ["ladder", "league", count, "player_id"])
    op.execute("INSERT INTO facts (name, value) SELECT 'standings_made_up_to', '' FROM players LIMIT 1")
