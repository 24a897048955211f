"""Results, and the totals that are made from them."""

from sqlalchemy import BigInteger, Double, Index, Text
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
    # Of a ranked round that was open before the move that ended it.
    place: int | None = Field(default=None, sa_type=BigInteger)
    began_at: float | None = Field(default=None, sa_type=Double)


class OpenRound(SQLModel, table=True):
    """A ranked round that has begun and not ended."""

    __tablename__ = "open_rounds"
    __table_args__ = ({"sqlite_with_rowid": False},)

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    session_id: str = Field(primary_key=True)
    game: str
    board: str
    place: int = Field(sa_type=BigInteger)  # Orders the player's rounds as they began.
    began_at: float = Field(sa_type=Double)
    latest: int  # 1 if the player's last move, at any table, was made here.
    loss: str | None = Field(sa_type=Text)  # The result that the standings hold for it; None while spared.
    due_at: float | None = Field(sa_type=Double, index=True)  # When that may no longer be right.


class Statistic(SQLModel, table=True):
    __tablename__ = "statistics"

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    game: str = Field(primary_key=True)
    period: str = Field(primary_key=True)  # A date, or "all".
    tally: str = Field(sa_type=Text)


class Standing(SQLModel, table=True):
    """A leaderboard row, with an index for each order."""

    __tablename__ = "standings"
    __table_args__ = (
        *(
            Index(f"ix_standings_{rate}", "ladder", "league", "established", rate, "player_id")
            for rate in ("bound", "chips_per_round")
        ),
        *(
            Index(f"ix_standings_{count}", "ladder", "league", count, "player_id")
            for count in ("wins", "best_streak")
        ),
    )

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    ladder: str = Field(primary_key=True)  # period/game/board
    league: str  # people, bots or hidden.
    established: int  # 0 or 1, as a number so that it sorts alike everywhere.
    bound: float = Field(sa_type=Double)
    wins: int
    best_streak: int
    chips_per_round: float = Field(sa_type=Double)  # Its lower bound.
    tally: str = Field(sa_type=Text)
    unfinished: str | None = Field(default=None, sa_type=Text)
