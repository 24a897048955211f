"""How a challenge went, for its maker: by entrant and by word."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import starmap
from typing import Any

from tapete.games.hangman.letters import Language
from tapete.games.hangman.state import MAX_MISSES

UNPLAYED = b"\xff"

_HEADINGS = {
    "en": ("name", "finished", "played", "solved", "misses", "hints"),
    "es": ("nombre", "terminado", "jugadas", "aciertos", "fallos", "ayudas"),
}
_YES = {"en": "yes", "es": "sí"}
_NOTES = {
    "en": {"deleted": "(deleted player)", "maker": "(maker)", "again": "(try {})"},
    "es": {"deleted": "(jugador borrado)", "maker": "(creador)", "again": "(intento {})"},
}


@dataclass(frozen=True)
class Attempt:
    """One entrant's round."""

    solved: bool
    misses: int


@dataclass(frozen=True)
class EntrantRecord:
    """One try. `attempts` are those played so far, in the order of the challenge's words.

    `marks` has a character for every word: its misses, or `-` if it is not played. Six is a word not solved.
    `name` is `given_name`, with a tag among namesakes; both are empty for a deleted player.
    `counted` is true for each entrant's first try that is not `struck`, and never for the maker's.
    """

    name: str
    finished: bool
    solved: int
    misses: int
    hints: int
    attempts: tuple[Attempt, ...]
    marks: str
    id: str
    given_name: str
    number: int
    by_maker: bool
    struck: bool
    counted: bool
    another_try: bool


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
    """One try's marks. `misses` has a byte for each word in the list's order, and `UNPLAYED` in any gap."""

    name: str
    misses: bytes
    hints: int
    id: str = ""
    given_name: str = ""
    number: int = 1
    by_maker: bool = False
    struck: bool = False
    counted: bool = True
    another_try: bool = False


_ATTEMPTS = [Attempt(misses < MAX_MISSES, misses) for misses in range(256)]
_UNSOLVED = bytes(range(MAX_MISSES, 256))
_MARKS = b"0123456789".ljust(256, b"-")


def entrant_record(sheet: Sheet, words: Sequence[str], attempts: bool = True) -> EntrantRecord:
    played = sheet.misses.replace(UNPLAYED, b"")
    worked_out: dict[str, Any] = {
        "finished": len(played) == len(words),
        "solved": _solved(played),
        "misses": sum(played),
        "attempts": tuple(map(_ATTEMPTS.__getitem__, played)) if attempts else (),
        "marks": sheet.misses.ljust(len(words), UNPLAYED).translate(_MARKS).decode(),
    }
    return EntrantRecord(**vars(sheet) | worked_out)


def word_marks(words: Sequence[str], sheets: Iterable[Sheet]) -> Iterator[tuple[str, bytes]]:
    """Each word that a counted try has played, with the misses of each such try."""
    grid = b"".join(sheet.misses.ljust(len(words), UNPLAYED) for sheet in sheets if sheet.counted)
    for place, word in enumerate(words):
        if misses := grid[place :: len(words)].replace(UNPLAYED, b""):
            yield word, misses


def word_records(words: Sequence[str], sheets: Iterable[Sheet]) -> Iterator[WordRecord]:
    return starmap(_word_record, word_marks(words, sheets))


def _word_record(word: str, misses: bytes) -> WordRecord:
    return WordRecord(word, len(misses), _solved(misses), round(sum(misses) / len(misses), 2))


class WordTotals:
    """Adds up several lists, in which a word may come again in other capitals."""

    def __init__(self) -> None:
        self._words: dict[str, tuple[WordRecord, bytes]] = {}

    def add(self, marks: Iterable[tuple[str, bytes]]) -> None:
        for word, misses in marks:
            record, earlier = self._words.get(word.casefold(), (None, b""))
            misses += earlier
            self._words[word.casefold()] = _word_record(record.word if record else word, misses), misses

    def hardest(self, limit: int) -> list[WordRecord]:
        """A word that nobody has missed a letter of is not hard."""
        return hardest_first(record for record, _ in self._words.values() if record.average_misses)[:limit]


def hardest_first(words: Iterable[WordRecord]) -> list[WordRecord]:
    return sorted(words, key=lambda word: (word.solved / word.played, -word.average_misses))


def results_table(
    words: Sequence[str], sheets: Iterable[Sheet], language: Language = "en"
) -> Iterator[list[str | int]]:
    """A header, then a row for each try that is not struck out, with a column of misses for each word."""
    yield [*_HEADINGS[language], *words]
    for sheet in sheets:
        if sheet.struck:
            continue
        entrant, notes = entrant_record(sheet, words, attempts=False), _NOTES[language]
        name = [sheet.name or notes["deleted"], *[notes["maker"]] * sheet.by_maker]
        yield [
            " ".join(name + [notes["again"].format(sheet.number)] * (sheet.number > 1)),
            _YES[language] if entrant.finished else "no",
            len(words) - entrant.marks.count("-"),
            entrant.solved,
            entrant.misses,
            entrant.hints,
            *("" if mark == "-" else int(mark) for mark in entrant.marks),
        ]


def _solved(misses: bytes) -> int:
    return len(misses.translate(None, _UNSOLVED))
