"""The word-list reader of release 1.0.0, frozen for migration 0002. Never change it, not even to mend it.

1.0.0 stored a list as typed, so only this code knows which words its games were played with.
"""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

Language = Literal["en", "es"]

KEYS: Mapping[Language, str] = {"en": "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "es": "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"}
PUNCTUATION = " '-–—.,;:!?¡¿\"“”«»()&/"  # Shown from the start.

_APOSTROPHES = str.maketrans("’‘´`ʼ", "'''''", "\u200d")
# Past every limit on a word or clue. Composing a longer pile of accents takes quadratic time.
_MOST_READ = 500
_INVISIBLE = ("Cc", "Cf", "Cs")
_JOINER = "\u200d"  # Holds the parts of some emoji together, in a clue.
_STROKED = {"Ø": "O", "Ł": "L", "Đ": "D"}  # Unicode does not take these apart.


def one_line(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """The text with single spaces, composed accents and nothing invisible."""
    if not text.isprintable():
        text = "".join(
            c for c in text if c.isspace() or c == _JOINER or unicodedata.category(c) not in _INVISIBLE
        )
    return " ".join(unicodedata.normalize(form, " ".join(text.split())[:_MOST_READ]).split())


def spelled(text: str) -> str:
    """A word or phrase as the table shows it: in capitals, with its accents."""
    return one_line(one_line(text.translate(_APOSTROPHES), "NFKC").upper())


@lru_cache(maxsize=1024)
def key_of(character: str, language: Language) -> str | None:
    """The key that reveals a character of a `spelled` word, if there is one. English finds Ñ under N."""
    if character in KEYS[language]:
        return character
    bare = _STROKED.get(character) or unicodedata.normalize("NFD", character)[0]
    return bare if bare in KEYS[language] else None


def folded(word: str, language: Language) -> str:
    """A `spelled` word with each letter replaced by its key."""
    return word if word.isascii() else "".join(key_of(c, language) or c for c in word)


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


_WORD = re.compile(
    r"(WORD|PHRASE|TERM|ANSWER|PALABRA|FRASE|TERMINO|RESPUESTA)S?(( O | OR |/)(PHRASE|FRASE)S?)?"
    r"|VOCABULAR(Y|IO)"
)
_CLUE = re.compile(
    r"(CLUE|HINT|DEFINITION|MEANING|DESCRIPTION|TRANSLATION|QUESTION|PISTA|AYUDA|SIGNIFICADO|PREGUNTA)S?"
    r"|(DEFINICION|DESCRIPCION|TRADUCCION)(ES)?"
)
_LANGUAGE = re.compile("ENGLISH|SPANISH|INGLES|ESPANOL")
_ASIDE = re.compile(r"\([^()]*\)|[:*#]")
_MAX_TITLE_ROWS = 10
_MAX_COLUMNS = 50


@dataclass(frozen=True)
class Layout:
    header_rows: int  # The header, and any titles above it.
    word: int
    clue: slice


def layout_of(rows: Sequence[Row]) -> Layout:
    for number, row in enumerate(rows[:_MAX_TITLE_ROWS]):
        words, clues = _columns(row, _WORD), _columns(row, _CLUE)
        if words and clues:
            # Past a header's last column, cells come from a separator typed inside the clue.
            last = clues[0] == len(row.cells) - 1
            return Layout(number + 1, words[0], slice(clues[0], None if last else clues[0] + 1))
    first = _first_column(rows)
    return Layout(int(len(rows) > 1 and _is_header(rows[0], first)), first, slice(first + 1, None))


def _is_header(row: Row, first: int) -> bool:
    """Whether a first row that does not name both columns is a header all the same."""
    filled = sum(bool(cell.strip()) for cell in row.cells[first:])
    lone_title = filled == 1 and _columns(row, _WORD) == [first]
    return lone_title or first + 1 in _columns(row, _CLUE) or len(_columns(row, _LANGUAGE)) == 2


def _columns(row: Row, name: re.Pattern[str]) -> list[int]:
    labels = (folded(spelled(_ASIDE.sub("", cell)), "en") for cell in row.cells[:_MAX_COLUMNS])
    return [column for column, label in enumerate(labels) if name.fullmatch(label)]


def _first_column(rows: Sequence[Row]) -> int:
    """Skips columns that are empty or only number the rows."""
    starts = (
        next((column for column, cell in enumerate(row.cells) if any(map(str.isalpha, cell))), None)
        for row in rows
    )
    return min((start for start in starts if start is not None), default=0)


_BULLET = re.compile(r"^(\d{1,4}(\.-|[.)])\s*|[-–*]\s+|[•·]\s*)+")
# Excel's note of its separator, and the fences and rulers of pasted Markdown.
_MARKUP = re.compile(r'"?sep=.?"?\W*|```\w*|\|[-:| ]+', re.IGNORECASE)


def entries_of(text: str) -> list[dict[str, str | None]]:
    """The limits on a list's size are left out, since a stored list has passed them."""
    lines = text.lstrip("\ufeff").rstrip().splitlines()
    lines = ["" if not one_line(line) or _MARKUP.fullmatch(line) else line for line in lines]
    separator = guess_separator(lines)
    rows = list(rows_of(lines, separator))
    layout = layout_of(rows)
    clues: dict[str, str | None] = {}
    for row in rows[layout.header_rows :]:
        word = _BULLET.sub("", spelled(row.cells[layout.word]) if layout.word < len(row.cells) else "")
        clue = one_line(
            SIGNS.get(separator, "").join(cell for cell in row.cells[layout.clue] if cell.strip())
        )
        hidden = [character for character in word if character not in PUNCTUATION]
        playable = len(hidden) >= 2 and all(key_of(character, "es") for character in hidden)
        if playable and len(word) <= 60 and len(clue) <= 200:
            clues.setdefault(word, clue or None)
    if not clues:
        raise ValueError("the list has no playable word")
    return [{"word": word, "clue": clue} for word, clue in clues.items()]
