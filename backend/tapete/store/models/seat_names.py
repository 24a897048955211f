"""The names under which players sat at a table."""

from sqlmodel import Field, SQLModel


class SeatName(SQLModel, table=True):
    """It holds from `first_round` until the player's next row. Rounds and transfers store only their id."""

    __tablename__ = "seat_names"

    session_id: str = Field(primary_key=True, foreign_key="game_sessions.id", ondelete="CASCADE")
    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE", index=True)
    first_round: int = Field(primary_key=True)
    name: str
