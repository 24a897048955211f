"""Reads a word list as people type, paste or save it. The one reader of uploads, settings and files."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tapete.engine.refusals import Malformed
from tapete.games.hangman import doubts
from tapete.games.hangman.anki import AnkiFile, anki_file, uncloze
from tapete.games.hangman.choices import (
    FIRST_READING,
    MAX_COLUMNS,
    SHOWN,
    Doubt,
    ReadingChoices,
    Separator,
    doubt,
)
from tapete.games.hangman.columns import SIGNS, is_series
from tapete.games.hangman.doubts import LAST_BRACKETS, Line
from tapete.games.hangman.grid import Grid, anki_grid, typed_grid
from tapete.games.hangman.headers import Layout, layout_of
from tapete.games.hangman.letters import PUNCTUATION, key_of, one_line, spelled

MAX_WORD = 60
MAX_CLUE = 200

Reason = Literal["no_word", "has_digit", "no_key", "too_short", "too_long", "clue_too_long", "duplicate"]

# Excel's note of its separator, and the fences and rulers of pasted Markdown.
_MARKUP = re.compile(r'"?sep=.?"?\W*|```\w*|\|[-:| ]+|[-=]{3,}[-:| ]*', re.IGNORECASE)
_LINES_A_WORD = 5  # Room for blank lines. Past it a list is refused unread.
_ROWS_SHOWN = 6  # Below those that are skipped.
_MOST_ROWS_SHOWN = 40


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
    rows: tuple[tuple[str, ...], ...]
    sign: str
    skip_rows: int
    word_column: int
    clue_column: int  # 0 is none.
    every_cell: bool
    doubts: tuple[Doubt, ...]


def read(text: str, limits: Limits = OWN_LIMITS, choices: ReadingChoices = FIRST_READING) -> Reading:
    """Raises `Malformed` if the list is blank or past a limit."""
    require_length(text, limits)
    lines = text.lstrip("\ufeff").rstrip().splitlines()
    if len(lines) > limits.words * _LINES_A_WORD:
        raise _too_many(limits)
    lines = ["" if _is_blank(line) else line for line in lines]
    anki = anki_file(lines)
    grid = anki_grid(anki, lines) if anki else typed_grid(lines, choices)
    if not grid.rows:
        raise Malformed("The word list is empty. Write a word or phrase on each line.", "empty_list")
    items = grid.marked if grid.separator in ("none", "dash") else ()
    layout = _anki_layout(anki, choices) if anki else layout_of(grid.rows, choices, items)
    every_cell = choices.every_cell
    if every_cell is None:
        every_cell = not anki and _is_one_series(grid, layout, choices)

    entries: dict[str, Entry] = {}
    played, rejected = [], []
    for number, line in enumerate(_lines(grid, layout, every_cell, bool(choices.bracket_clues))):
        if number == limits.words:
            raise _too_many(limits)
        entry = Entry(spelled(line.word), one_line(line.clue) or None)
        reason, character = ("duplicate", None) if entry.word in entries else _fault(entry)
        if reason:
            shown = one_line(line.word if every_cell else line.row.text[:1000])[:SHOWN]
            rejected.append(RejectedLine(line.row.line, shown, reason, character))
        else:
            entries[entry.word] = entry
            played.append(line)
    first_rows = grid.rows[: min(layout.skip + _ROWS_SHOWN, _MOST_ROWS_SHOWN)]
    return Reading(
        entries=tuple(entries.values()),
        rejected=tuple(rejected),
        separator=grid.separator,
        header=tuple(one_line(row.text)[:SHOWN] for row in grid.rows[: layout.skip]),
        rows=tuple(tuple(one_line(cell)[:SHOWN] for cell in row.cells[:MAX_COLUMNS]) for row in first_rows),
        sign=grid.sign,
        skip_rows=layout.skip,
        word_column=layout.word + 1,
        clue_column=0 if layout.clue is None or every_cell else layout.clue + 1,
        every_cell=every_cell,
        doubts=() if anki else tuple(_doubts(played, grid, layout, every_cell, choices)),
    )


def read_playable(text: str, limits: Limits = OWN_LIMITS) -> Reading:
    """Like `read`, but a list with nothing to play is refused too."""
    reading = read(text, limits)
    if not reading.entries:
        causes = "; ".join(f"line {line.line}: {line.reason}" for line in reading.rejected[:5])
        message = f"No line of the word list can be played ({causes or 'it has only a header'})."
        raise Malformed(message, "no_playable_words")
    return reading


def clean_text(entries: Sequence[Entry]) -> str:
    """The plainest text that reads back as exactly these entries, with no doubt."""
    plain = "\n".join(f"{entry.word}\t{entry.clue}" if entry.clue else entry.word for entry in entries)
    table = io.StringIO()
    csv.writer(table, delimiter="\t", lineterminator="\n").writerows((e.word, e.clue) for e in entries)
    for text in (plain, f"word\tclue\n{table.getvalue()}") if entries else ():
        reading = read(text, FILE_LIMITS)
        if reading.entries == tuple(entries) and not reading.doubts:
            return text
    return f"#separator:tab\n{table.getvalue()}" if entries else ""  # Anki's format leaves nothing to guess.


def require_length(text: str, limits: Limits) -> None:
    if len(text) > limits.characters:
        message = f"A word list may have at most {limits.characters:,} characters."
        raise Malformed(message, "list_too_long", limit=limits.characters)


def _too_many(limits: Limits) -> Malformed:
    message = f"A word list may have at most {limits.words:,} words, one on each line."
    return Malformed(message, "too_many_words", limit=limits.words)


def _is_blank(line: str) -> bool:
    return not one_line(line) or bool(_MARKUP.fullmatch(line))


def _anki_layout(file: AnkiFile, choices: ReadingChoices) -> Layout:
    fields = [column for column in range(MAX_COLUMNS) if column not in file.special]
    word = choices.word_column - 1 if choices.word_column else fields[0]
    clue = next(field for field in fields if field != word) + 1
    clue = clue if choices.clue_column is None else choices.clue_column
    return Layout(choices.skip_rows or 0, word, clue - 1 if clue else None)


def _is_one_series(grid: Grid, layout: Layout, choices: ReadingChoices) -> bool:
    body = grid.rows[layout.skip :]
    columns_chosen = choices.word_column or choices.clue_column is not None or layout.named
    return len(body) == 1 and not columns_chosen and is_series("\0".join(body[0].cells), "\0")


def _lines(grid: Grid, layout: Layout, every_cell: bool, bracket_clues: bool) -> Iterator[Line]:
    for row in grid.rows[layout.skip :]:
        cells = [(cell, "") for cell in row.cells if cell.strip()] if every_cell else []
        for word, clue in cells or [uncloze(row.cell(layout.word), row.cell(layout.clue).strip())]:
            aside = LAST_BRACKETS.search(word[:300]) if bracket_clues else None
            if aside:
                yield Line(row, word[: aside.start()], f"({aside[1]}) {clue}" if clue else aside[1], False)
            else:
                yield Line(row, word, clue, row.line in grid.marked)


def _doubts(
    played: Sequence[Line], grid: Grid, layout: Layout, every_cell: bool, choices: ReadingChoices
) -> Iterator[Doubt]:
    """A choice that has been made settles the doubts about it."""
    if every_cell:
        if choices.every_cell is None and len(played) == 3:
            detail = "{} is played as separate words, but may be a phrase or a word with its clue."
            yield doubt("several_words", detail, grid.rows[-1].text, ReadingChoices(every_cell=False))
        return
    yield from layout.doubts
    if not layout.named:
        if choices.separator is None and choices.sign is None:
            yield from doubts.separator_doubts(played, grid.separator)
        if choices == ReadingChoices(
            skip_rows=choices.skip_rows, sheet=choices.sheet, encoding=choices.encoding
        ):
            wide = not layout.skip and any(each.code == "columns" for each in layout.doubts)
            yield from doubts.series_doubts(played, SIGNS.get(grid.separator, "") if wide else "")
        if played and choices.skip_rows is None and not (layout.skip and layout.clue is not None):
            yield from doubts.title_doubts(played, grid.rows.index(played[0].row))
        if choices.bracket_clues is None:
            yield from doubts.bracket_doubts(played)
    yield from doubts.content_doubts(played)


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
