"""How a challenge went, for its maker: by entrant and by word."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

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


@dataclass(frozen=True)
class Sheet:
    """One entrant's finished rounds, with a byte for each."""

    name: str
    misses: bytes
    hints: bytes


_ATTEMPTS = [Attempt(misses < MAX_MISSES, misses) for misses in range(256)]
_UNSOLVED = bytes(range(MAX_MISSES, 256))
_UNPLAYED = b"\xff"


def entrant_record(sheet: Sheet, words: Sequence[str]) -> EntrantRecord:
    return EntrantRecord(
        name=sheet.name,
        finished=len(sheet.misses) == len(words),
        solved=_solved(sheet.misses),
        misses=sum(sheet.misses),
        hints=sum(sheet.hints),
        attempts=tuple(map(_ATTEMPTS.__getitem__, sheet.misses)),
    )


def word_records(words: Sequence[str], sheets: Iterable[Sheet]) -> Iterator[WordRecord]:
    """Of the words that anyone has played."""
    grid = b"".join(sheet.misses.ljust(len(words), _UNPLAYED) for sheet in sheets)
    for place, word in enumerate(words):
        if misses := grid[place :: len(words)].replace(_UNPLAYED, b""):
            yield WordRecord(word, len(misses), _solved(misses), round(sum(misses) / len(misses), 2))


def hardest_first(words: Iterable[WordRecord]) -> list[WordRecord]:
    return sorted(words, key=lambda word: (word.solved / word.played, -word.average_misses))


def results_table(
    words: Sequence[str], sheets: Iterable[Sheet], language: Language = "en"
) -> Iterator[list[str | int]]:
    """A header, then a row for each entrant, with a column of misses for each word."""
    yield [*_HEADINGS[language], *words]
    for sheet in sheets:
        entrant, played = entrant_record(sheet, words), len(sheet.misses)
        yield [
            entrant.name,
            _YES[language] if entrant.finished else "no",
            played,
            entrant.solved,
            entrant.misses,
            entrant.hints,
            *sheet.misses,
            *[""] * (len(words) - played),
        ]


def _solved(misses: bytes) -> int:
    return len(misses.translate(None, _UNSOLVED))
