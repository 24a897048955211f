"""What everyone at a race is told. A racer's guesses are the solo game's events, told to them alone."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.steps import Event
from tapete.games.hangman.race.state import Ending


@dataclass(frozen=True, kw_only=True)
class RacerFinished(Event):
    """A racer has solved the word, or is out of it."""

    type: Literal["racer_finished"] = "racer_finished"
    seat: int
    solved: bool


@dataclass(frozen=True, kw_only=True)
class WordEnded(Event):
    """The word of a race is over for all."""

    type: Literal["word_ended"] = "word_ended"
    word: str
    ending: Ending


RaceEvent = RacerFinished | WordEnded
