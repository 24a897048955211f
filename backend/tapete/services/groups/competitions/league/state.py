"""A league's own state: its pairings, and who has been there."""

from dataclasses import dataclass, field
from typing import Any, Literal

from tapete.engine.leagues import Leagues
from tapete.engine.shapes import Shape
from tapete.services.groups.competitions.state import Competition
from tapete.services.tables.scoresheet import Scoresheet

PairingStatus = Literal["waiting", "playing", "finished", "not_played"]
NoShow = Literal["absent", "left"]


@dataclass
class Pairing:
    entrants: tuple[int, int]  # By seat.
    status: PairingStatus = "waiting"
    session_id: str | None = None
    sheet: Scoresheet | None = None  # Its table's, as last seen.
    no_shows: tuple[NoShow | None, ...] = (None, None)  # Who forfeited it before it had a table.
    replays: int = 0

    def afresh(self) -> "Pairing":
        return Pairing(self.entrants, replays=self.replays)


@dataclass
class Attendance:
    """In seconds of play, which leave out pauses and outages."""

    present: bool = False
    since: float = 0.0
    earlier: float = 0.0  # Spent present, before `since`.

    def seconds(self, elapsed: float) -> float:
        return self.earlier + (elapsed - self.since if self.present else 0.0)


@dataclass
class LeaguePlay:
    pairings: list[Pairing] = field(default_factory=list)  # In the order in which they are begun.
    attendance: list[Attendance] = field(default_factory=list)  # By entrant.
    closed_at: float | None = None  # The closing time that has been applied.


# A change to any class above, or to `Scoresheet`, adds its upgrade here.
LEAGUE_PLAY = Shape("league", LeaguePlay, upgrades=[])


def game_part(competition: Competition) -> Leagues[Any]:
    assert competition.game.leagues
    return competition.game.leagues
