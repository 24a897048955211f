"""Competitions."""

from sqlalchemy import BigInteger, Double, Index, Text
from sqlmodel import Field, SQLModel

from tapete.store.models.columns import Serial


class CompetitionRow(SQLModel, table=True):
    __tablename__ = "competitions"

    id: str = Field(primary_key=True)
    revision: int = Field(sa_type=BigInteger)  # Rises with every write, and `version` only with news.
    version: int = Field(sa_type=BigInteger)
    game: str
    format: str
    status: str = Field(index=True)
    invite_code: str = Field(unique=True)
    club_id: str | None = Field(index=True)
    created_at: float = Field(sa_type=Double)
    due_at: float | None = Field(sa_type=Double, index=True)  # When it must next be looked at.
    attended_at: float | None = Field(sa_type=Double)  # While its clock runs: when a server was last up.
    settings: str = Field(sa_type=Text)
    roster: str = Field(sa_type=Text)  # Entrants, tables and the clock.
    play: str = Field(sa_type=Text)  # The format's own state.


class CompetitionMember(SQLModel, table=True):
    """Who may read a competition and watch its tables."""

    __tablename__ = "competition_members"
    __table_args__ = (
        Index("ix_competition_members_competition", "competition_id", "player_id", unique=True),
        Index("ix_competition_members_player", "player_id", "id"),
    )

    id: int = Field(primary_key=True, sa_type=Serial)
    competition_id: str = Field(foreign_key="competitions.id", ondelete="CASCADE")
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE")
    role: str  # director, entrant, watcher or removed.
