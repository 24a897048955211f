"""Results, and the totals that are made from them."""

from sqlalchemy import Double, Index, Text
from sqlmodel import Field, SQLModel

from tapete.store.models.columns import Serial


class Result(SQLModel, table=True):
    """One player's part in a round. Statistics and standings can be made again from these rows."""

    __tablename__ = "results"
    __table_args__ = (Index("ix_results_player", "player_id", "id"),)

    id: int = Field(primary_key=True, sa_type=Serial)
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE")
    game: str
    session_id: str
    round: int
    board: str | None
    counted: bool
    ended_at: float = Field(sa_type=Double)
    result: str = Field(sa_type=Text)


class Statistic(SQLModel, table=True):
    __tablename__ = "statistics"

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    game: str = Field(primary_key=True)
    period: str = Field(primary_key=True)  # A date, or "all".
    tally: str = Field(sa_type=Text)


class Standing(SQLModel, table=True):
    """A leaderboard row, with an index for each order."""

    __tablename__ = "standings"
    __table_args__ = tuple(
        Index(f"ix_standings_{order}", "ladder", "league", "established", order, "player_id")
        for order in ("bound", "wins", "best_streak", "chips_per_round")
    )

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    ladder: str = Field(primary_key=True)  # period/game/board
    league: str  # people, bots or hidden.
    established: int  # 0 or 1, as a number so that it sorts alike everywhere.
    bound: float = Field(sa_type=Double)
    wins: int
    best_streak: int
    chips_per_round: float = Field(sa_type=Double)
    tally: str = Field(sa_type=Text)
