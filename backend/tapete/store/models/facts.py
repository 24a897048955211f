"""What is kept once for the whole room."""

from sqlalchemy import Text
from sqlmodel import Field, SQLModel


class Fact(SQLModel, table=True):
    """Worked out or drawn once for the whole room: the server's key, and each game's studies."""

    __tablename__ = "facts"

    name: str = Field(primary_key=True)
    value: str = Field(sa_type=Text)
