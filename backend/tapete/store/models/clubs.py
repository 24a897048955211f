"""Clubs, their members and seasons, and what each night has given each member."""

from sqlalchemy import BigInteger, Double, Index
from sqlmodel import Field, SQLModel


class Club(SQLModel, table=True):
    __tablename__ = "clubs"

    id: str = Field(primary_key=True)
    name: str
    kind: str  # club or class.
    invite_code: str = Field(unique=True)
    created_at: float = Field(sa_type=Double)
    season: int = 1  # The present one.
    deleted_at: float | None = Field(default=None, sa_type=Double, index=True)  # The row goes last.


class ClubMember(SQLModel, table=True):
    """Results are kept by this row, so it outlasts a leave, a removal and its player."""

    __tablename__ = "club_members"
    __table_args__ = (
        Index("ix_club_members_player", "player_id", "club_id", unique=True),
        Index("ix_club_members_name", "club_id", "folded_name", unique=True),
    )

    id: str = Field(primary_key=True)
    club_id: str = Field(foreign_key="clubs.id", ondelete="CASCADE")
    player_id: str | None = Field(foreign_key="players.id", ondelete="SET NULL")
    name: str  # Empty once the player is deleted.
    folded_name: str | None  # None for one who has gone, which frees the name.
    role: str  # owner, organiser, member, left or removed.
    joined_at: float = Field(sa_type=Double)
    link_digest: str | None = Field(default=None, index=True)  # Of a link that moves it to another player.
    link_expires_at: float | None = Field(default=None, sa_type=Double)
    # A roster pupil's. It is kept as it is, so that a lost slip can be printed again.
    code: str | None = Field(default=None, unique=True, index=True)


class ClubSeason(SQLModel, table=True):
    __tablename__ = "club_seasons"

    club_id: str = Field(primary_key=True, foreign_key="clubs.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    name: str | None
    started_at: float = Field(sa_type=Double)
    points_by_field: bool = False
    best_nights: int | None = None


class ClubNight(SQLModel, table=True):
    """A table, challenge or competition of a club."""

    __tablename__ = "club_nights"
    __table_args__ = (
        Index("ix_club_nights_number", "club_id", "number", unique=True),
        Index("ix_club_nights_season", "club_id", "season", "game", "number"),
    )

    id: str = Field(primary_key=True)  # That of its game session, challenge or competition.
    club_id: str = Field(foreign_key="clubs.id", ondelete="CASCADE")
    number: int
    season: int
    game: str
    kind: str  # table, sit_and_go, race, challenge, tournament or league.
    began_at: float = Field(sa_type=Double)
    left_out: bool = False


class ClubScore(SQLModel, table=True):
    """What one player did at one table, or in one competition, of a night."""

    __tablename__ = "club_scores"
    __table_args__ = (
        Index("ix_club_scores_member", "member_id", "night_id"),
        Index("ix_club_scores_stale", "club_id", "stale"),
    )

    source_id: str = Field(primary_key=True)  # A game session, or an entry in a competition.
    player_id: str = Field(primary_key=True)  # As the stored rounds have it.
    club_id: str
    night_id: str = Field(foreign_key="club_nights.id", ondelete="CASCADE", index=True)
    member_id: str = Field(foreign_key="club_members.id", ondelete="CASCADE")
    counted: bool = True  # Of a member's tries at a challenge, only one is.
    rounds: int = 0
    rounds_won: int = 0
    chips: int = Field(default=0, sa_type=BigInteger)
    race_points: int = Field(default=0, sa_type=BigInteger)
    # Of a night that is played for places, once it is over.
    place: int | None = None
    entrants: int = 0
    points: float = Field(default=0, sa_type=Double)
    stale: bool = False  # The member's totals have yet to take it in.


class ClubAdjustment(SQLModel, table=True):
    """Points that an organiser gives or takes."""

    __tablename__ = "club_adjustments"
    __table_args__ = (Index("ix_club_adjustments_season", "club_id", "season", "game"),)

    id: str = Field(primary_key=True)
    club_id: str = Field(foreign_key="clubs.id", ondelete="CASCADE")
    season: int
    game: str
    member_id: str = Field(foreign_key="club_members.id", ondelete="CASCADE", index=True)
    points: float = Field(sa_type=Double)
    reason: str
    made_by: str | None = Field(foreign_key="club_members.id", ondelete="SET NULL", index=True)
    made_at: float = Field(sa_type=Double)


class ClubTotal(SQLModel, table=True):
    """A member's scores and adjustments in one game and season, added up."""

    __tablename__ = "club_totals"
    __table_args__ = (
        Index("ix_club_totals_season", "club_id", "game", "season"),
        Index("ix_club_totals_stale", "club_id", "stale"),
    )

    member_id: str = Field(primary_key=True, foreign_key="club_members.id", ondelete="CASCADE")
    game: str = Field(primary_key=True)
    season: int = Field(primary_key=True)
    club_id: str
    stale: bool
    played: int
    wins: int
    rounds: int = Field(sa_type=BigInteger)
    adjustment: float = Field(sa_type=Double)
    # Of every night...
    points: float = Field(sa_type=Double)
    chips: int = Field(sa_type=BigInteger)
    rounds_won: int = Field(sa_type=BigInteger)
    # ...and of those that the season counts.
    best_points: float = Field(sa_type=Double)
    best_chips: int = Field(sa_type=BigInteger)
    best_rounds_won: int = Field(sa_type=BigInteger)
