"""Players and their tokens."""

from sqlalchemy import Double, false
from sqlmodel import Field, SQLModel


class Player(SQLModel, table=True):
    __tablename__ = "players"

    id: str = Field(primary_key=True)
    name: str
    bot: bool
    created_at: float = Field(sa_type=Double)
    seen_at: float = Field(sa_type=Double, index=True)
    reserved_name: str | None = Field(default=None, unique=True)  # The folded name, once it has a password.
    password_hash: str | None = None
    failed_logins: int = 0
    next_login_at: float = Field(default=0, sa_type=Double)
    hidden: bool = False  # From the leaderboards.
    deleted_at: float | None = Field(default=None, sa_type=Double, index=True)  # The row goes last.
    admin: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    banned_at: float | None = Field(default=None, sa_type=Double, index=True)
    ban_reason: str | None = None
    barred_name: str | None = Field(default=None, index=True)  # Folded: the one that an operator took away.
    name_was_reset: bool = Field(
        default=False, sa_column_kwargs={"server_default": false()}
    )  # Until a rename.
    class_id: str | None = Field(default=None, index=True)  # Of a roster pupil: all that is open to them.


class Token(SQLModel, table=True):
    __tablename__ = "tokens"

    digest: str = Field(primary_key=True)
    id: str
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    kind: str  # login, api, move or pupil.
    label: str
    created_at: float = Field(sa_type=Double)
