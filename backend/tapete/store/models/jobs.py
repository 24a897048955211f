"""Slow work that is under way, or whose answer waits to be read."""

from sqlalchemy import Double, Text
from sqlmodel import Field, SQLModel


class Job(SQLModel, table=True):
    """It lasts minutes, so its answer has no version."""

    __tablename__ = "jobs"

    id: str = Field(primary_key=True)
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    question: str  # Its kind and a digest, by which the same question finds it again.
    progress: float = Field(sa_type=Double)
    read_at: float = Field(sa_type=Double)
    expires_at: float = Field(sa_type=Double)  # Its server keeps putting this off while it works.
    answer: str | None = Field(default=None, sa_type=Text)
