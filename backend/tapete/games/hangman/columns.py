"""Cuts the text of a list into rows of cells, at whatever separates a word from its clue."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from tapete.games.hangman.choices import Separator
from tapete.games.hangman.markers import DASHES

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
SPACED_DASH = re.compile(rf"[^\S\t][{DASHES}]{{1,3}}[^\S\t]")
LOOSE_DASH = re.compile(rf"(?<=\S)(?:[{DASHES}]{{1,3}}\s|\s[{DASHES}]{{1,3}}|--|[–—―])(?=\s?\S)")
HYPHEN = re.compile(rf"(?<=\S)[{DASHES}](?=\S)")
SPACES = re.compile(r"(?<=\S)\s{2,}(?=\S)")

_MAX_ROW_LINES = 8
_QUOTED = re.compile(r'"[^"]*"')
_SPREADSHEET_COMMA = re.compile(r",(?! )")
# What people type as Quizlet's custom sign, or to lead the eye from a word to its clue.
_OTHER_SIGN = re.compile(
    r"[^\t;,|:=]{1,80}?(\.{4,}|…{2,}|-+>|[/\\=<>:~*#@$%^&+_]{2,}|[→⇒↔➔➜~>#@\\•])(?=.*\w)"
)


@dataclass(frozen=True)
class Row:
    line: int
    text: str
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def guess_separator(lines: Sequence[str]) -> Separator:
    """Of the signs that could be separators here, the one that most often comes first in its line."""
    bare = [SPACED_DASH.sub(" - ", _QUOTED.sub("x", line)).strip() for line in lines if line.strip()]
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
    if "tab" in likely and tabbed * 2 >= firsts[commonest]:
        return "tab"
    if other_sign(bare):
        return "other"
    loose = sum(bool(LOOSE_DASH.search(line)) for line in bare)
    return "dash" if commonest == "none" and loose * 2 > len(bare) > 1 else commonest


def other_sign(lines: Sequence[str]) -> str | None:
    """An unusual sign that comes before any usual one in most lines."""
    filled = [line.strip() for line in lines if line.strip()]
    matches = (_OTHER_SIGN.match(SPACED_DASH.split(line, 1)[0][:200]) for line in filled)
    signs = [match[1] for match in matches if match]
    # Leaders differ in length from line to line.
    kinds = Counter(sign if len(set(sign)) > 1 else sign[0] for sign in signs)
    for kind, times in kinds.most_common(1):
        if times * 2 > len(filled):
            return min((sign for sign in signs if set(sign) == set(kind)), key=len)
    return None


def is_series(line: str, sign: str) -> bool:
    """Whether the line is three or more short items, as in `apple, banana, cherry`."""
    items = [item for item in line.split(sign) if any(map(str.isalpha, item))]
    return len(items) > 2 and all(len(item.split()) <= 3 for item in items) and items[-1][-1] not in "!?"


def _could_separate(separator: Separator, lines: Sequence[str]) -> bool:
    sign = SIGNS[separator]
    having = [line for line in lines if sign in line]
    if not having or separator in ("tab", "semicolon", "bar", "equals"):
        return bool(having)
    heads = [len(line.partition(sign)[0].split()) for line in having]
    if separator != "comma":
        return len(having) * 2 >= len(lines) or (separator == "dash" and max(heads) <= 3)
    if any(_SPREADSHEET_COMMA.search(line) for line in having):
        return True
    # A comma and a space may belong to a phrase, unless line after line has a short term before them.
    if any(sum(rival in line for line in lines) >= len(having) for rival in (";", " - ", " = ")):
        return False
    terms = sum(words <= 2 for words in heads)
    if len(lines) == 1:
        return is_series(lines[0], sign) and not _is_saying(lines[0])
    return terms >= 2 and terms * 2 >= len(lines)


def _is_saying(line: str) -> bool:
    """Three parts that are written as a sentence, as in `Veni, vidi, vici`."""
    parts = line.split(", ")
    return len(parts) == 3 and line[0].isupper() and (parts[-1].islower() or line.endswith("."))


def rows_of(lines: Sequence[str], separator: Separator, sign: str = "") -> Iterator[Row]:
    """The rows that are not blank. A quoted cell may run over several lines."""
    if separator == "line":
        singles = list(rows_of(lines, "none"))
        for place in range(0, len(singles), 2):
            pair = singles[place : place + 2]
            yield Row(pair[0].line, pair[0].text, tuple(row.cells[0] for row in pair))
        return
    cuts = _cuts(lines, separator, sign)
    start = 0
    while start < len(lines):
        cells, length = (_cut_once(lines[start], cuts), 1) if cuts else _cells(lines, start, separator)
        if any(cell.strip() for cell in cells):
            yield Row(start + 1, lines[start], tuple(cells))
        start += length


def _cuts(lines: Sequence[str], separator: Separator, sign: str) -> list[re.Pattern[str]]:
    """For a sign that is typed by hand, and so may come again in the clue: its forms, the surest first."""
    match separator:
        case "dash":
            spaced = any(SPACED_DASH.search(line) or LOOSE_DASH.search(line) for line in lines)
            return [SPACED_DASH, LOOSE_DASH] if spaced else [HYPHEN]
        case "colon" | "equals":
            return [re.compile(SIGNS[separator])]
        case "spaces":
            return [SPACES]
        case "other" if sign:
            return [re.compile(re.escape(sign) + "+")]
    return []


def _cut_once(line: str, cuts: Sequence[re.Pattern[str]]) -> list[str]:
    cut = next((cut for cut in cuts if cut.search(line)), None)
    return cut.split(line, 1) if cut else [line]


def _cells(lines: Sequence[str], start: int, separator: Separator) -> tuple[list[str], int]:
    """The cells of the row that begins at a line, and how many lines it takes."""
    line = lines[start]
    if '"' in line:
        record = (part.strip(" ") + "\n" for part in lines[start : start + _MAX_ROW_LINES])
        reader = csv.reader(record, delimiter=SIGNS.get(separator, "\t"), skipinitialspace=True, strict=True)
        with suppress(csv.Error):  # Then the quotes were typed, and are part of the text.
            return next(reader), reader.line_num
    return line.split(SIGNS[separator]) if separator in SIGNS else [line], 1
