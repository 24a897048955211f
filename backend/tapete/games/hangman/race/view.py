"""What everyone sees of a race. It has counts, and never a letter or where one lies."""

from dataclasses import dataclass
from typing import Literal

from tapete.games.hangman.race.points import places_by_points
from tapete.games.hangman.race.state import Ending, Race, Racer

RacerStatus = Literal["waiting", "guessing", "away", "solved", "out"]


@dataclass(frozen=True)
class RacerView:
    """`found` counts the blanks filled. `gained` is for this word, and joins `points` when it is over."""

    seat: int
    place: int
    points: int
    gained: int
    status: RacerStatus
    found: int
    misses: int


@dataclass(frozen=True)
class RaceView:
    """`open` is true while a word is in play, and `ending` then null. `racers` is best first."""

    open: bool
    ending: Ending | None
    blanks: int
    racers: tuple[RacerView, ...]


def race_view(race: Race, keys: str) -> RaceView:
    """`keys` types the word."""
    seated = sorted(race.seated(), key=lambda each: -each[1].points)
    places = places_by_points(racer.points for _, racer in seated)
    racers = tuple(
        RacerView(
            seat=seat,
            place=places[racer.points],
            points=racer.points,
            gained=racer.gained,
            status=_status(racer),
            found=len(keys) if racer.outcome == "won" else sum(map(keys.count, racer.guessed)),
            misses=racer.misses,
        )
        for seat, racer in seated
    )
    return RaceView(race.open, race.ending, len(keys), racers)


def _status(racer: Racer) -> RacerStatus:
    if racer.outcome:
        return "solved" if racer.outcome == "won" else "out"
    return "away" if racer.away else "guessing" if racer.dealt_in else "waiting"
