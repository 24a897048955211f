"""Challenges."""

from sqlalchemy import Double, Text
from sqlmodel import Field, SQLModel


class Challenge(SQLModel, table=True):
    __tablename__ = "challenges"

    id: str = Field(primary_key=True)
    maker_id: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    game: str
    title: str
    created_at: float = Field(sa_type=Double)
    settings: str = Field(sa_type=Text)
    list_id: str | None = Field(default=None, foreign_key="lists.id", index=True)
