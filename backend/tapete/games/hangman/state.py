"""A Hangman game session: the word in play, what has been tried, and the place in the list."""

from dataclasses import dataclass
from typing import Any, Literal, Self

from tapete.engine.frozen import quick_init
from tapete.games.hangman.race.state import Race
from tapete.games.hangman.shuffle import Shuffle

MAX_MISSES = 6

Mark = Literal["hit", "miss", "hint"]


@dataclass(frozen=True)
class Deal:
    """The answer to a draw. It holds the word itself, so a stored round never depends on a list."""

    word: str
    clue: str | None = None
    solver_misses: int | None = None  # Known for built-in words.
    shuffle: Shuffle | None = None  # As it stands after this word.
    streak: int = 0  # Daily words solved in a row before this one.

    @classmethod
    def from_json(cls, drawn: dict[str, Any]) -> Self:
        fields: dict[str, Any] = drawn | {"shuffle": drawn["shuffle"] and Shuffle(**drawn["shuffle"])}
        return cls(**fields)

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"shuffle": self.shuffle and dict(vars(self.shuffle))}


@quick_init
@dataclass(frozen=True)
class Try:
    """A move on the word: the action's type, with its letter or word."""

    type: str
    text: str = ""


@dataclass(frozen=True)
class HangmanState:
    deal: Deal | None = None
    wants_word: bool = True
    held: Try | None = None  # A first move, while a draw makes sure that the word is still unplayed.
    number: int = 0  # Words dealt so far.
    solved: int = 0
    guessed: str = ""  # Keys in the order tried, hints included.
    wrong_words: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    outcome: Literal["won", "lost"] | None = None
    race: Race | None = None  # In a race each racer has their own tries, and those above stay empty.

    @property
    def word(self) -> str:
        return self.deal.word if self.deal else ""

    @property
    def misses(self) -> int:
        return MAX_MISSES if self.outcome == "lost" else len(self.marks) - self.marks.count("hit")

    @property
    def guessing(self) -> bool:
        return not (self.wants_word or self.held or self.outcome)

    @property
    def streak(self) -> int:
        """The daily streak, counting this word once it is settled."""
        before = self.deal.streak if self.deal else 0
        return {None: before, "won": before + 1, "lost": 0}[self.outcome]
