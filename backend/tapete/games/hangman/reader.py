"""Reads a word list as people type, paste or save it. The one reader of uploads, settings and files."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tapete.engine.refusals import Malformed
from tapete.games.hangman.columns import SIGNS, Row, Separator, guess_separator, rows_of
from tapete.games.hangman.headers import Layout, layout_of
from tapete.games.hangman.letters import PUNCTUATION, key_of, one_line, spelled

MAX_WORD = 60
MAX_CLUE = 200

Reason = Literal["no_word", "has_digit", "no_key", "too_short", "too_long", "clue_too_long", "duplicate"]

_BULLET = re.compile(r"^(\d{1,4}(\.-|[.)])\s*|[-–*]\s+|[•·]\s*)+")
# Excel's note of its separator, and the fences and rulers of pasted Markdown.
_MARKUP = re.compile(r'"?sep=.?"?\W*|```\w*|\|[-:| ]+', re.IGNORECASE)
_LINES_A_WORD = 5  # Room for blank lines. Past it a list is refused unread.
_SHOWN = 80  # Of a rejected line.


@dataclass(frozen=True)
class Limits:
    words: int
    characters: int

    @property
    def bytes(self) -> int:
        return self.characters * 4


OWN_LIMITS = Limits(words=2_000, characters=100_000)
FILE_LIMITS = Limits(words=20_000, characters=2_000_000)


@dataclass(frozen=True)
class Entry:
    """A word or phrase that can be played."""

    word: str
    clue: str | None = None


@dataclass(frozen=True)
class RejectedLine:
    """A line that is left out. With `no_key`, `character` is the one that no key reveals."""

    line: int
    text: str
    reason: Reason
    character: str | None = None


@dataclass(frozen=True)
class Reading:
    entries: tuple[Entry, ...]
    rejected: tuple[RejectedLine, ...]
    separator: Separator
    header: tuple[str, ...]  # Lines taken for titles and column names.


def read(text: str, limits: Limits = OWN_LIMITS, separator: Separator | None = None) -> Reading:
    """Raises `Malformed` if the list is blank or past a limit."""
    if len(text) > limits.characters:
        message = f"A word list may have at most {limits.characters:,} characters."
        raise Malformed(message, "list_too_long", limit=limits.characters)
    lines = text.lstrip("\ufeff").rstrip().splitlines()
    if len(lines) > limits.words * _LINES_A_WORD:
        raise _too_many(limits)
    lines = ["" if _is_blank(line) else line for line in lines]
    separator = separator or guess_separator(lines)
    rows = list(rows_of(lines, separator))
    if not rows:
        raise Malformed("The word list is empty. Write a word or phrase on each line.", "empty_list")
    layout = layout_of(rows)
    if len(rows) - layout.header_rows > limits.words:
        raise _too_many(limits)

    entries: dict[str, Entry] = {}
    rejected = []
    for row in rows[layout.header_rows :]:
        entry = _entry(row, layout, separator)
        reason, character = ("duplicate", None) if entry.word in entries else _fault(entry)
        if reason:
            rejected.append(RejectedLine(row.line, one_line(row.text)[:_SHOWN], reason, character))
        else:
            entries[entry.word] = entry
    header = tuple(one_line(row.text)[:_SHOWN] for row in rows[: layout.header_rows])
    return Reading(tuple(entries.values()), tuple(rejected), separator, header)


def read_playable(text: str, limits: Limits = OWN_LIMITS) -> Reading:
    """Like `read`, but a list with nothing to play is refused too."""
    reading = read(text, limits)
    if not reading.entries:
        causes = "; ".join(f"line {line.line}: {line.reason}" for line in reading.rejected[:5])
        message = f"No line of the word list can be played ({causes or 'it has only a header'})."
        raise Malformed(message, "no_playable_words")
    return reading


def clean_text(entries: Sequence[Entry]) -> str:
    """The plainest text that reads back as exactly these entries."""
    plain = "\n".join(f"{entry.word}\t{entry.clue}" if entry.clue else entry.word for entry in entries)
    if not entries or read(plain, FILE_LIMITS).entries == tuple(entries):
        return plain
    table = io.StringIO()
    rows = [("word", "clue"), *((entry.word, entry.clue) for entry in entries)]
    csv.writer(table, delimiter="\t", lineterminator="\n").writerows(rows)
    return table.getvalue()


def _too_many(limits: Limits) -> Malformed:
    message = f"A word list may have at most {limits.words:,} words, one on each line."
    return Malformed(message, "too_many_words", limit=limits.words)


def _is_blank(line: str) -> bool:
    return not one_line(line) or bool(_MARKUP.fullmatch(line))


def _entry(row: Row, layout: Layout, separator: Separator) -> Entry:
    word = spelled(row.cells[layout.word]) if layout.word < len(row.cells) else ""
    clue = SIGNS.get(separator, "").join(cell for cell in row.cells[layout.clue] if cell.strip())
    return Entry(_BULLET.sub("", word), one_line(clue) or None)


def _fault(entry: Entry) -> tuple[Reason | None, str | None]:
    # Both languages have a key for the same characters, so a list that plays in one plays in the other.
    hidden = [character for character in entry.word if character not in PUNCTUATION]
    stranger = next((character for character in hidden if not key_of(character, "es")), None)
    if stranger:
        return ("has_digit", None) if stranger.isdigit() else ("no_key", stranger)
    if len(hidden) < 2:
        return "too_short" if hidden else "no_word", None
    if len(entry.word) > MAX_WORD:
        return "too_long", None
    return "clue_too_long" if len(entry.clue or "") > MAX_CLUE else None, None
