"""Cuts the text of a list into rows of cells, working out what separates a word from its clue."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

Separator = Literal["tab", "semicolon", "bar", "comma", "colon", "equals", "dash", "none"]

# In order of preference. The first four are what spreadsheets write, and come with their quoting.
SIGNS: Mapping[Separator, str] = {
    "tab": "\t",
    "semicolon": ";",
    "bar": "|",
    "comma": ",",
    "colon": ":",
    "equals": "=",
    "dash": " - ",
}
_MAX_ROW_LINES = 8
_LONG_DASH = re.compile(" [–—] ")
_QUOTED = re.compile(r'"[^"]*"')
_SPREADSHEET_COMMA = re.compile(r",(?! )")


@dataclass(frozen=True)
class Row:
    line: int
    text: str
    cells: tuple[str, ...]


def guess_separator(lines: Sequence[str]) -> Separator:
    """Of the signs that could be separators here, the one that most often comes first in its line."""
    bare = [_LONG_DASH.sub(" - ", _QUOTED.sub("x", line)).strip() for line in lines if line.strip()]
    likely = [separator for separator in SIGNS if _could_separate(separator, bare)]
    firsts: Counter[Separator] = Counter()
    for line in bare:
        places = [
            (line.find(SIGNS[separator]), separator) for separator in likely if SIGNS[separator] in line
        ]
        if places:
            firsts[min(places)[1]] += 1
    commonest: Separator = max(likely, key=firsts.__getitem__, default="none")
    # Phrases and clues are full of other signs, but a tab inside a cell is rare.
    tabbed = sum("\t" in line for line in lines)
    return "tab" if "tab" in likely and tabbed * 2 >= firsts[commonest] else commonest


def _could_separate(separator: Separator, lines: Sequence[str]) -> bool:
    sign = SIGNS[separator]
    having = [line for line in lines if sign in line]
    if not having or separator in ("tab", "semicolon", "bar", "equals"):
        return bool(having)
    if separator != "comma":
        return len(having) * 2 >= len(lines)
    if any(_SPREADSHEET_COMMA.search(line) for line in having):
        return True
    # A comma and a space may belong to a phrase, unless line after line has a short term before them.
    if sum(";" in line for line in lines) >= len(having):
        return False
    terms = sum(len(line.partition(sign)[0].split()) <= 2 for line in having)
    return terms >= 2 and terms * 2 >= len(lines)


def rows_of(lines: Sequence[str], separator: Separator) -> Iterator[Row]:
    """The rows that are not blank. A quoted cell may run over several lines."""
    start = 0
    while start < len(lines):
        cells, length = _cells(lines, start, separator)
        if any(cell.strip() for cell in cells):
            yield Row(start + 1, lines[start], tuple(cells))
        start += length


def _cells(lines: Sequence[str], start: int, separator: Separator) -> tuple[list[str], int]:
    """The cells of the row that begins at a line, and how many lines it takes."""
    line = lines[start]
    if separator in ("colon", "equals", "dash"):
        return _LONG_DASH.sub(" - ", line).split(SIGNS[separator], 1), 1
    if '"' in line:
        record = (part.strip(" ") + "\n" for part in lines[start : start + _MAX_ROW_LINES])
        reader = csv.reader(record, delimiter=SIGNS.get(separator, "\t"), skipinitialspace=True, strict=True)
        with suppress(csv.Error):  # Then the quotes were typed, and are part of the text.
            return next(reader), reader.line_num
    return [line] if separator == "none" else line.split(SIGNS[separator]), 1
