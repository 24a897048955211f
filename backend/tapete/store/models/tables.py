"""Game sessions, and all that is stored with one."""

from sqlalchemy import BigInteger, Double, Index, LargeBinary, Text
from sqlmodel import Field, SQLModel

from tapete.store.models.columns import Serial


class TypedListRow(SQLModel, table=True):
    """A list from a setting, shared by all that have it. It goes when no foreign key refers to it."""

    __tablename__ = "lists"

    id: str = Field(primary_key=True)  # A digest of the rest.
    entries: str = Field(sa_type=Text)
    typed: str = Field(sa_type=Text)  # A JSON string.


class GameSession(SQLModel, table=True):
    __tablename__ = "game_sessions"
    __table_args__ = (
        Index("ix_game_sessions_listed", "listed", "created_at"),
        Index("ix_game_sessions_club", "club_id", "status"),
    )

    id: str = Field(primary_key=True)
    version: int = Field(sa_type=BigInteger)
    game: str
    status: str
    listed: bool
    due_at: float | None = Field(sa_type=Double, index=True)  # When the clocks must next look at it.
    created_at: float = Field(sa_type=Double)
    maker_id: str  # Who chose the settings, and so may see the secret ones.
    board: str | None
    invite_code: str | None = Field(unique=True)
    challenge_id: str | None = Field(index=True)
    competition_id: str | None = Field(default=None, index=True)
    competition_format: str | None = None
    club_id: str | None = None
    progress: str = Field(sa_type=Text)  # Seats, turns and the clock.
    state: str = Field(sa_type=Text)
    settings: str = Field(sa_type=Text)
    list_id: str | None = Field(default=None, foreign_key="lists.id", index=True)


class Member(SQLModel, table=True):
    """Who may read a game session."""

    __tablename__ = "members"
    __table_args__ = (
        Index("ix_members_session", "session_id", "player_id", unique=True),
        Index("ix_members_player", "player_id", "id"),
        Index("ix_members_role", "player_id", "role"),
        Index("ix_members_once", "player_id", "once", unique=True),
    )

    id: int = Field(primary_key=True, sa_type=Serial)
    session_id: str = Field(foreign_key="game_sessions.id", ondelete="CASCADE")
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE")
    role: str  # present, gone or removed.
    once: str | None


class StepBatch(SQLModel, table=True):
    """The steps of one version that fall in one round, with their draws and events."""

    __tablename__ = "moves"

    session_id: str = Field(primary_key=True, foreign_key="game_sessions.id", ondelete="CASCADE")
    version: int = Field(primary_key=True, sa_type=BigInteger)
    round: int = Field(primary_key=True)
    opening: str | None = Field(sa_type=Text)  # The state that the round began from, on its first move.
    steps: str = Field(sa_type=Text)


class Round(SQLModel, table=True):
    __tablename__ = "rounds"

    session_id: str = Field(primary_key=True, foreign_key="game_sessions.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    first_version: int = Field(sa_type=BigInteger)
    rules_version: int
    ended_at: float = Field(sa_type=Double)
    steps_kept_since: float | None = Field(sa_type=Double, index=True)  # None once its moves are dropped.
    house_take: int = Field(sa_type=BigInteger)  # Chips that left the seats; negative when the house paid.
    seats: str = Field(sa_type=Text)


class Transfer(SQLModel, table=True):
    """Chips brought to a table or taken from it. Rows are only ever added."""

    __tablename__ = "transfers"

    id: int = Field(primary_key=True, sa_type=Serial)
    session_id: str = Field(foreign_key="game_sessions.id", ondelete="CASCADE", index=True)
    seat: int
    player_id: str | None
    house_name: str | None
    kind: str  # buy_in, rebuy, top_up, reset, return or cash_out.
    chips: int = Field(sa_type=BigInteger)
    made_at: float = Field(sa_type=Double)


class Memory(SQLModel, table=True):
    """What a game keeps about a player from one game session to the next."""

    __tablename__ = "memories"

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    name: str = Field(primary_key=True)
    version: int = Field(sa_type=BigInteger)
    data: bytes = Field(sa_type=LargeBinary)
    shape: int = Field(default=1, sa_column_kwargs={"server_default": "1"})  # The version of its format.


class ChatLine(SQLModel, table=True):
    __tablename__ = "chat_lines"

    session_id: str = Field(primary_key=True, foreign_key="game_sessions.id", ondelete="CASCADE")
    version: int = Field(primary_key=True, sa_type=BigInteger)
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    text: str
    posted_at: float = Field(sa_type=Double)


class Share(SQLModel, table=True):
    """A link to one round, as one player saw it."""

    __tablename__ = "shares"

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    session_id: str = Field(primary_key=True, foreign_key="game_sessions.id", ondelete="CASCADE", index=True)
    round: int = Field(primary_key=True)
    code: str = Field(unique=True)
