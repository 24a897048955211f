"""A try at a challenge has a row and a name of its own, a challenge can close, and lists can be saved."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("challenges", sa.Column("closed", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("challenges", sa.Column("closes_at", sa.Double(), nullable=True))
    op.create_table(
        "challenge_tries",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        _key("challenge_id", "challenges.id"),
        sa.Column(
            "session_id",
            sa.String(),
            sa.ForeignKey("game_sessions.id", ondelete="CASCADE"),
            nullable=False,
            unique=True,
        ),
        sa.Column("first_session_id", sa.String(), nullable=False),
        sa.Column("player_id", sa.String(), sa.ForeignKey("players.id", ondelete="SET NULL"), index=True),
        sa.Column("name", sa.String(), nullable=False),
        *(
            sa.Column(name, sa.Boolean(), nullable=False)
            for name in ("bot", "by_maker", "struck", "another_try")
        ),
    )
    op.execute(
        """
        INSERT INTO challenge_tries
            (challenge_id, session_id, first_session_id, player_id, name, bot, by_maker, struck, another_try)
        SELECT c.id, s.id, s.id, p.id, p.name, p.bot, p.id = c.maker_id, false, false
        FROM members m
        JOIN game_sessions s ON s.id = m.session_id
        JOIN challenges c ON c.id = s.challenge_id
        JOIN players p ON p.id = m.player_id
        WHERE m.once IS NOT NULL AND p.deleted_at IS NULL
        ORDER BY m.id
        """
    )
    op.create_table(
        "saved_lists",
        sa.Column("id", sa.String(), primary_key=True),
        _key("owner_id", "players.id"),
        sa.Column("game", sa.String(), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("updated_at", sa.Double(), nullable=False),
        sa.Column("settings", sa.Text(), nullable=False),
        _key("list_id", "lists.id", ondelete=None),
    )


def _key(name: str, target: str, ondelete: str | None = "CASCADE") -> sa.Column[str]:
    return sa.Column(name, sa.String(), sa.ForeignKey(target, ondelete=ondelete), nullable=False, index=True)
