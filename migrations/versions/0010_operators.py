"""Operators, bans, the room's policy, mutes, reports and the operators' log."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    for flag in ("admin", "name_was_reset"):
        op.add_column("players", sa.Column(flag, sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("players", sa.Column("banned_at", sa.Double(), nullable=True))
    op.add_column("players", sa.Column("ban_reason", sa.String(), nullable=True))
    op.add_column("players", sa.Column("barred_name", sa.String(), nullable=True))
    op.create_table(
        "policy",
        sa.Column("id", sa.String(), primary_key=True),
        sa.Column("invite_only", sa.Boolean(), nullable=False),
        sa.Column("invite_code", sa.String(), nullable=True),
        sa.Column("guests_list_tables", sa.Boolean(), nullable=False),
        sa.Column("guests_chat_at_listed", sa.Boolean(), nullable=False),
        sa.Column("notice", sa.Text(), nullable=True),
        sa.Column("noticed_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "mutes",
        sa.Column(
            "player_id", sa.String(), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("muted_id", sa.String(), sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("muted_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "reports",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column(
            "reporter_id", sa.String(), sa.ForeignKey("players.id", ondelete="SET NULL"), nullable=True
        ),
        sa.Column("player_id", sa.String(), sa.ForeignKey("players.id", ondelete="SET NULL"), nullable=True),
        sa.Column("session_id", sa.String(), nullable=True),
        sa.Column("version", sa.BigInteger(), nullable=True),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("reason", sa.String(), nullable=True),
        sa.Column("reported_at", sa.Double(), nullable=False),
        sa.Column("closed_at", sa.Double(), nullable=True),
    )
    op.create_table(
        "operator_actions",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("operator_id", sa.String(), nullable=True),
        sa.Column("shell_user", sa.String(), nullable=True),
        sa.Column("player_id", sa.String(), nullable=True),
        sa.Column("target_id", sa.String(), nullable=True),
        sa.Column("text", sa.Text(), nullable=True),
        sa.Column("reason", sa.String(), nullable=True),
        sa.Column("done_at", sa.Double(), nullable=False),
    )
    for table, columns in {
        "players": ("banned_at", "barred_name"),
        "mutes": ("muted_id",),
        "reports": ("reporter_id", "player_id", "closed_at"),
        "operator_actions": ("operator_id", "player_id"),
    }.items():
        for column in columns:
            op.create_index(f"ix_{table}_{column}", table, [column])
