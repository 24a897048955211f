"""How a challenge went, for its maker: by entrant and by word."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from tapete.games.hangman.letters import Language
from tapete.games.hangman.state import MAX_MISSES

_HEADINGS = {
    "en": ("name", "finished", "played", "solved", "misses", "hints"),
    "es": ("nombre", "terminado", "jugadas", "aciertos", "fallos", "ayudas"),
}
_YES = {"en": "yes", "es": "sí"}


@dataclass(frozen=True)
class Attempt:
    """One entrant's round."""

    solved: bool
    misses: int


@dataclass(frozen=True)
class EntrantRecord:
    """`attempts` follow the order of the challenge's words, as far as the entrant has come."""

    name: str
    finished: bool
    solved: int
    misses: int
    hints: int
    attempts: tuple[Attempt, ...]


@dataclass(frozen=True)
class WordRecord:
    word: str
    played: int
    solved: int
    average_misses: float


@dataclass(frozen=True)
class HangmanResults:
    """Entrants are in the order they came. `hardest` has the words played, least often solved first."""

    words: tuple[str, ...]
    entrants: tuple[EntrantRecord, ...]
    hardest: tuple[WordRecord, ...]


def results_of(
    words: Sequence[str], entrants: Iterable[tuple[str, Sequence[Mapping[str, Any]]]]
) -> HangmanResults:
    """Each entrant is a name and the `detail` of their finished rounds, in order."""
    records = tuple(_entrant(name, details, len(words)) for name, details in entrants)
    played = (
        _word(word, attempts)
        for place, word in enumerate(words)
        if (attempts := [record.attempts[place] for record in records if place < len(record.attempts)])
    )
    hardest = sorted(played, key=lambda word: (word.solved / word.played, -word.average_misses))
    return HangmanResults(tuple(words), records, tuple(hardest))


def results_table(results: HangmanResults, language: Language = "en") -> Iterator[list[str | int]]:
    """A header, then a row for each entrant, with a column of misses for each word."""
    yield [*_HEADINGS[language], *results.words]
    for entrant in results.entrants:
        played = len(entrant.attempts)
        yield [
            entrant.name,
            _YES[language] if entrant.finished else "no",
            played,
            entrant.solved,
            entrant.misses,
            entrant.hints,
            *(attempt.misses for attempt in entrant.attempts),
            *[""] * (len(results.words) - played),
        ]


def _entrant(name: str, details: Sequence[Mapping[str, Any]], total: int) -> EntrantRecord:
    attempts = tuple(Attempt(detail["misses"] < MAX_MISSES, detail["misses"]) for detail in details)
    return EntrantRecord(
        name=name,
        finished=len(attempts) == total,
        solved=sum(attempt.solved for attempt in attempts),
        misses=sum(attempt.misses for attempt in attempts),
        hints=sum(detail["hints"] for detail in details),
        attempts=attempts,
    )


def _word(word: str, attempts: Sequence[Attempt]) -> WordRecord:
    average = sum(attempt.misses for attempt in attempts) / len(attempts)
    return WordRecord(word, len(attempts), sum(attempt.solved for attempt in attempts), round(average, 2))
