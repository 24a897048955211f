"""What happens at a Hangman table."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.steps import Event
from tapete.games.hangman.race.events import RaceEvent


@dataclass(frozen=True, kw_only=True)
class WordDealt(Event):
    """A new word is on the table; `length` counts its spaces and punctuation too."""

    type: Literal["word_dealt"] = "word_dealt"
    length: int


@dataclass(frozen=True, kw_only=True)
class WordReplaced(Event):
    """The player had begun this ranked word at another table, so the move is played on their next one."""

    type: Literal["word_replaced"] = "word_replaced"
    length: int


@dataclass(frozen=True, kw_only=True)
class LetterGuessed(Event):
    """A letter was tried. It is at these places of the pattern; none is a miss."""

    type: Literal["letter_guessed"] = "letter_guessed"
    letter: str
    positions: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class HintGiven(Event):
    """A letter was revealed for one miss."""

    type: Literal["hint_given"] = "hint_given"
    letter: str
    positions: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class WordGuessed(Event):
    """The whole word was tried."""

    type: Literal["word_guessed"] = "word_guessed"
    guess: str
    right: bool


@dataclass(frozen=True, kw_only=True)
class WordRevealed(Event):
    """The round is over."""

    type: Literal["word_revealed"] = "word_revealed"
    word: str
    outcome: Literal["won", "lost"]
    gave_up: bool


HangmanEvent = WordDealt | WordReplaced | LetterGuessed | HintGiven | WordGuessed | WordRevealed | RaceEvent
