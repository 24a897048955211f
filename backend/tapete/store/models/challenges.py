"""Challenges, the tries at them, and the lists that they are made from."""

from sqlalchemy import Double, Text, false
from sqlmodel import Field, SQLModel

from tapete.store.models.columns import Serial


class Challenge(SQLModel, table=True):
    __tablename__ = "challenges"

    id: str = Field(primary_key=True)
    maker_id: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    game: str
    title: str
    created_at: float = Field(sa_type=Double)
    settings: str = Field(sa_type=Text)
    list_id: str | None = Field(default=None, foreign_key="lists.id", index=True)
    closed: bool = Field(default=False, sa_column_kwargs={"server_default": false()})  # By its maker.
    closes_at: float | None = Field(default=None, sa_type=Double)
    club_id: str | None = Field(default=None, index=True)


class ChallengeTry(SQLModel, table=True):
    """A row of a challenge's results. Its marks are its game session's rounds."""

    __tablename__ = "challenge_tries"

    id: int | None = Field(default=None, primary_key=True, sa_type=Serial)
    challenge_id: str = Field(foreign_key="challenges.id", ondelete="CASCADE", index=True)
    session_id: str = Field(foreign_key="game_sessions.id", ondelete="CASCADE", unique=True)
    first_session_id: str  # The same for all of one entrant's tries, even once they are deleted.
    player_id: str | None = Field(foreign_key="players.id", ondelete="SET NULL", index=True)
    name: str  # Empty once the player is deleted.
    bot: bool
    by_maker: bool
    struck: bool = False
    another_try: bool = False  # Granted.


class SavedListRow(SQLModel, table=True):
    __tablename__ = "saved_lists"

    id: str = Field(primary_key=True)
    owner_id: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    game: str
    title: str
    size: int
    updated_at: float = Field(sa_type=Double)
    settings: str = Field(sa_type=Text)
    list_id: str = Field(foreign_key="lists.id", index=True)
