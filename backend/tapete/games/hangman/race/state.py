"""What a race adds to the state: each racer's own tries at the word, and their points."""

from dataclasses import dataclass
from typing import Literal

MAX_RACERS = 60

Ending = Literal["all_finished", "time_up", "skipped"]


@dataclass(frozen=True)
class Racer:
    points: int = 0  # From the words that have ended.
    solved: int = 0

    # On the word in play or, between words, the last one.
    dealt_in: bool = False
    away: bool = False  # Not waited for.
    guessed: str = ""
    wrong_words: tuple[str, ...] = ()
    marks: tuple[Literal["hit", "miss", "hint"], ...] = ()
    outcome: Literal["won", "lost"] | None = None
    gained: int = 0

    @property
    def guessing(self) -> bool:
        return self.dealt_in and self.outcome is None

    @property
    def misses(self) -> int:
        """Those really made, also by one who has given up."""
        return len(self.marks) - self.marks.count("hit")


@dataclass(frozen=True)
class Race:
    racers: tuple[Racer | None, ...]  # By seat.
    open: bool = False  # A word is in play.
    solvers: int = 0  # Of that word, so far.
    ending: Ending | None = None  # Of the last word, until the next is dealt.

    def seated(self) -> list[tuple[int, Racer]]:
        return [(seat, racer) for seat, racer in enumerate(self.racers) if racer]
