"""What operators set and do, and what players report and mute."""

from sqlalchemy import BigInteger, Double, Text
from sqlmodel import Field, SQLModel

from tapete.store.models.columns import Serial


class PolicyRow(SQLModel, table=True):
    """There is one row at most. Without it, the defaults hold."""

    __tablename__ = "policy"

    id: str = Field(default="room", primary_key=True)
    invite_only: bool = False
    invite_code: str | None = None
    guests_list_tables: bool = True
    guests_chat_at_listed: bool = True
    notice: str | None = Field(default=None, sa_type=Text)
    noticed_at: float = Field(default=0, sa_type=Double)


class Mute(SQLModel, table=True):
    __tablename__ = "mutes"

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    muted_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE", index=True)
    muted_at: float = Field(sa_type=Double)


class ReportRow(SQLModel, table=True):
    """It has its own copy of the text, which outlasts the line and its author."""

    __tablename__ = "reports"

    id: int | None = Field(default=None, primary_key=True, sa_type=Serial)
    kind: str  # name or chat.
    reporter_id: str | None = Field(foreign_key="players.id", ondelete="SET NULL", index=True)
    player_id: str | None = Field(foreign_key="players.id", ondelete="SET NULL", index=True)
    session_id: str | None
    version: int | None = Field(sa_type=BigInteger)  # Of a chat line.
    text: str
    reason: str | None
    reported_at: float = Field(sa_type=Double)
    closed_at: float | None = Field(default=None, sa_type=Double, index=True)


class OperatorAction(SQLModel, table=True):
    """A line of the log. It has no foreign key, since it outlasts all that it names."""

    __tablename__ = "operator_actions"

    id: int | None = Field(default=None, primary_key=True, sa_type=Serial)
    action: str
    operator_id: str | None = Field(index=True)  # None for a command.
    shell_user: str | None  # Who ran the command.
    player_id: str | None = Field(index=True)  # Whom it concerns.
    target_id: str | None  # A table, competition, challenge, club or report.
    text: str | None = Field(sa_type=Text)  # What was taken away, or set.
    reason: str | None
    done_at: float = Field(sa_type=Double)
