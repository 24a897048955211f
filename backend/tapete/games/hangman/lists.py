"""Word lists: the built-in ones, the server's own, and the part of them that some settings choose."""

import logging
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from hashlib import blake2b
from importlib.resources import files
from pathlib import Path

from tapete.engine.refusals import Refusal
from tapete.games.hangman.decoding import decode_list, encoding_doubts
from tapete.games.hangman.letters import KEYS, Language, folded
from tapete.games.hangman.reader import FILE_LIMITS, Entry, read_playable
from tapete.games.hangman.settings import Category, Difficulty
from tapete.games.hangman.solver import Word, misses_on_each

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class WordList:
    language: Language
    entries: tuple[Entry, ...]
    _misses: dict[str, int] = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return tuple(Word(entry.word, folded(entry.word, self.language)) for entry in self.entries)

    @cached_property
    def edition(self) -> str:
        """Changes whenever the words do."""
        return blake2b("\n".join(entry.word for entry in self.entries).encode(), digest_size=4).hexdigest()

    def solver_misses(self, word: str) -> int:
        """Measured on first use, one length at a time, so that no single move pays for the whole list."""
        if word not in self._misses:
            self._misses.update(
                misses_on_each(other for other in self.words if len(other.spelled) == len(word))
            )
        return self._misses[word]

    def study(self) -> dict[str, int]:
        """The solver's misses on every word, which is too slow for the event loop."""
        return {entry.word: self.solver_misses(entry.word) for entry in self.entries}

    def learn(self, study: Mapping[str, int]) -> None:
        self._misses.update(study)

    def difficulty(self, word: str) -> Difficulty:
        misses = self.solver_misses(word)
        return "easy" if misses == 0 else "medium" if misses <= 2 else "hard"


@dataclass(frozen=True)
class OwnList:
    """A player's list as it is stored: what was understood on the day that it was typed."""

    entries: tuple[Entry, ...]


@cache
def sections(language: Language) -> Mapping[str, tuple[Entry, ...]]:
    """A built-in file: a word on each line, under headings such as `[animals]`."""
    found: dict[str, list[Entry]] = defaultdict(list)
    heading = ""
    for line in (files(__package__) / "words" / f"{language}.txt").read_text("utf-8").split():
        if line.startswith("["):
            heading = line.strip("[]")
        else:
            found[heading].append(Entry(line.upper()))
    return {heading: tuple(entries) for heading, entries in found.items()}


@cache
def built_in(language: Language) -> WordList:
    entries = dict.fromkeys(entry for section in sections(language).values() for entry in section)
    return WordList(language, tuple(entries))


class Library:
    """The lists that one server offers."""

    def __init__(self, words_file: Path | None = None) -> None:
        local = _read_local(words_file) if words_file else ()
        self._local = {language: WordList(language, local) for language in KEYS}
        self._chosen: dict[tuple[Language, Category | None, Difficulty | None], WordList] = {}

    def whole(self, language: Language, category: str | None) -> WordList:
        """The list that a category is part of, against which its words' difficulty is measured."""
        return self._local[language] if category == "local" else built_in(language)

    def choose(
        self, language: Language, category: Category | None = None, difficulty: Difficulty | None = None
    ) -> WordList:
        """It may be empty."""
        choice = (language, category, difficulty)
        if choice not in self._chosen:
            whole = self.whole(language, category)
            entries = whole.entries if category in (None, "local") else sections(language)[str(category)]
            if difficulty:
                entries = tuple(entry for entry in entries if whole.difficulty(entry.word) == difficulty)
            self._chosen[choice] = WordList(language, entries)
        return self._chosen[choice]


def _read_local(path: Path) -> tuple[Entry, ...]:
    try:
        with path.open("rb") as file:
            decoded = decode_list(file.read(FILE_LIMITS.bytes + 1), FILE_LIMITS.bytes)
        reading = read_playable(decoded.text, FILE_LIMITS)
    except (OSError, Refusal) as error:
        cause = error.detail if isinstance(error, Refusal) else error.strerror
        log.warning("Hangman plays with its built-in lists only, since %s cannot be used: %s", path, cause)
        return ()
    for doubt in encoding_doubts(decoded):
        log.info("%s: %s", path, doubt.detail)
    for doubt in reading.doubts:
        log.warning("%s: %s", path, doubt.detail)
    if reading.rejected:
        first = reading.rejected[0]
        message = "%s: %d lines cannot be played; the first is line %d (%s)."
        log.warning(message, path, len(reading.rejected), first.line, first.reason)
    return reading.entries
