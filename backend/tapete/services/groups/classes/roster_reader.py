"""Reads the names in a pasted roster. It makes one plain guess, which the teacher sees and can correct."""

import csv
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal, NamedTuple

from tapete.engine.refusals import Malformed, TooLarge
from tapete.services.accounts.names import MAX_NAME_LENGTH
from tapete.services.common.text import fold

MAX_ROSTER_CHARACTERS = 200_000
MAX_ROSTER_LINES = 1000
MAX_ROSTER_COLUMNS = 100

_CELL_LENGTH = 200  # No name is longer, and the rest of a cell is not looked at.
_ROWS_ABOVE_A_HEADER = 10

Note = Literal["shortened", "namesake", "repeated", "known", "heading", "no_name"]
Part = Literal["given", "surname", "whole", "other"]


def _plain(cell: str) -> str:
    """Small unaccented letters and spaces."""
    letters = unicodedata.normalize("NFKD", cell.casefold().replace("º", "").replace("(s)", "s"))
    return " ".join(re.sub(r"[\W\d_]", " ", re.sub("[\u0300-\u036f]", "", letters)).split())


_WHO = "(student|pupil|child|learner|alumn[oa]|estudiante)s?( as?| s)?"
_HEADINGS: dict[Part, str] = {
    "surname": "(last|family) ?names?|surnames?|last|((primer|segundo|er|do) )?apellidos?( [pm]aterno)?",
    "given": "(first|given) ?names?|forenames?|first|nombre de pila",
    "whole": f"(full |display )?names?|nombres?( completo)?|{_WHO}|alumnado|"
    "apellidos? (y )?nombres?|nombres? (y )?apellidos?|"
    "(last ?name|surname|last) (first( name)?|forename|name)",
    "other": "(e ?mail|correo)( address| electronico)?|id|gender|sexo|dob|date of birth|fecha de nacimiento",
}
_HEADING = {
    part: re.compile(f"({_WHO} )?(legal |preferred )?({words})( del? (la )?{_WHO})?")
    for part, words in _HEADINGS.items()
}
_TITLE = re.compile(
    r"(class|clase|grupo|group|year|grade|curso|form|period|total|roster|register|lista|listado|"
    r"teacher|profesora?|tutora?|docente)\b"
    r"|(average|(nota )?media|promedio|date|fecha|points( possible)?|puntos)$"  # A mark book's own rows.
)
_MARKER = re.compile(r"^(?:[(#]?\d+(?:[.)ºª°:–-]+\s*|\s+)|[-–—*•·◦▪‣☐□>]+\s*)+")
_QUOTED = re.compile(r'(?<![^\t,;\r\n])"(?:[^"]|""){0,500}+"(?![^\t,;\r\n])')
_ADDRESS = re.compile(r"<?[^\s<]+@\S+")
_SUFFIX = re.compile(r",\s*(?=(jr|sr|ii|iii|iv)\b)", re.IGNORECASE)


@dataclass(frozen=True)
class RosterLine:
    """`name` is what was read in `text`. It is to be added if `wanted`, and `note` says what is odd.

    A name was `shortened` to fit, or numbered as a `namesake`. It is not wanted if it is `repeated`, `known`
    in the class already, a `heading`, or has `no_name`.
    """

    line: int
    text: str
    name: str
    wanted: bool
    note: Note | None


@dataclass(frozen=True)
class RosterReading:
    """`samples` has a heading or a first value for each column. Then come the choices that were made."""

    lines: list[RosterLine]
    samples: list[str]
    columns: list[int]
    surname_first: bool
    every_cell: bool


@dataclass(frozen=True)
class RosterChoices:
    """None is guessed. Columns count from 1."""

    columns: Sequence[int] | None = None
    surname_first: bool | None = None
    every_cell: bool | None = None


class _Row(NamedTuple):
    line: int
    text: str
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column - 1] if column <= len(self.cells) else ""


def read_roster(text: str, choices: RosterChoices, known: Collection[str] = ()) -> RosterReading:
    """`known` has the folded names that are in the class."""
    lines = _lines(text)
    separator = _separator([line for _, line in lines]) or ("," if choices.every_cell else None)
    rows = [_Row(number, line.strip()[:_CELL_LENGTH], _cells(line, separator)) for number, line in lines]
    rows = [row for row in rows if any(row.cells)]
    _require_few(max((row.cells for row in rows), key=len, default=[]))
    header = next((row for row in rows[:_ROWS_ABOVE_A_HEADER] if _is_header(row)), None)
    every_cell = choices.every_cell
    if every_cell is None:
        every_cell = len(rows) == 1 and not header and choices.columns is None and _is_a_list(rows[0])
    if every_cell:
        rows = [_Row(row.line, cell, [cell]) for row in rows for cell in row.cells if cell]
        _require_few(rows)
        header = None
    headings = _headings(rows, header)
    body = [row for row, heading in zip(rows, headings, strict=True) if not heading]
    width = max((len(row.cells) for row in rows), default=0)
    if width > MAX_ROSTER_COLUMNS:
        raise TooLarge(f"A roster has {MAX_ROSTER_COLUMNS} columns at most.", limit=MAX_ROSTER_COLUMNS)

    columns, surname_first = _name_columns(header, body, width)
    if choices.columns is not None and not every_cell and sorted(set(choices.columns)) != columns:
        columns, surname_first = sorted(set(choices.columns)), False
    if len(columns) == 1:
        surname_first = any("," in _tidy(row.cell(columns[0])) for row in body)
    if choices.surname_first is not None:
        surname_first = choices.surname_first
    names = [_name(row, columns, surname_first) for row in rows]
    samples = [
        next(filter(None, (row.cell(column) for row in [*filter(None, [header]), *body])), "")
        for column in range(1, width + 1)
    ]
    judged = list(_judge(rows, names, headings, known))
    return RosterReading(judged, samples, columns, surname_first, every_cell)


def _lines(text: str) -> list[tuple[int, str]]:
    """A spreadsheet puts a cell in quotes if it has a line break, which then ends no row."""
    text = _QUOTED.sub(lambda cell: " ".join(cell[0].splitlines()), text)
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip()]
    _require_few(lines)
    return lines


def _require_few(lines: Sequence[object]) -> None:
    if len(lines) > MAX_ROSTER_LINES:
        raise TooLarge(f"A roster has {MAX_ROSTER_LINES:,} lines or names at most.", limit=MAX_ROSTER_LINES)


def _separator(lines: list[str]) -> str | None:
    """A comma followed by a space stands within a name, unless there are too many for that."""

    def most(pattern: str) -> bool:
        return 2 * sum(bool(re.search(pattern, line)) for line in lines) > len(lines)

    for sign in "\t;|":
        if most(re.escape(sign)):
            return sign
    bare = [_SUFFIX.sub(" ", line) for line in lines]
    many = 2 * sum(line.count(",") > 1 for line in bare) > len(lines)
    tops = (_Row(0, "", line.split(",", MAX_ROSTER_COLUMNS)) for line in lines[:_ROWS_ABOVE_A_HEADER])
    headed = any(len(row.cells) > 1 and _is_header(row) for row in tops) and most(",")
    return "," if many or headed or most(r',\S|^"|,\s*\d') else None


def _cells(line: str, separator: str | None) -> list[str]:
    line = "".join(sign for sign in line if sign in "\u200c\u200d" or sign.isprintable() or sign.isspace())
    try:
        cells = next(csv.reader([line], delimiter=separator or "\t", skipinitialspace=True), [])
    except csv.Error as error:
        raise Malformed(f"text: a line cannot be read: {error}.") from None
    return [unicodedata.normalize("NFC", " ".join(cell[:_CELL_LENGTH].split())) for cell in cells]


def _part(cell: str) -> Part | None:
    plain = _plain(cell)
    part = next((part for part, heading in _HEADING.items() if heading.fullmatch(plain)), None)
    return None if part == "whole" and re.search(r"\d", cell) else part  # "Pupil 1" is a pupil.


def _is_header(row: _Row) -> bool:
    return any(map(_part, row.cells))


def _headings(rows: list[_Row], header: _Row | None) -> list[bool]:
    """The header and all above it, the header again, and titles such as "Class 4B" or "Girls:"."""
    with_digits = [bool(re.search(r"\d.|\S\d", _tidy(_first_words(row)))) for row in rows]  # Not "Ana 2".
    first_plain = with_digits.index(False) if 2 * sum(with_digits) < len(rows) else 0
    return [
        bool(header and (row.line <= header.line or row.cells == header.cells))
        or (at < first_plain and not header)
        or _first_words(row).endswith(":")
        or bool(_TITLE.match(_plain(_first_words(row))))
        for at, row in enumerate(rows)
    ]


def _first_words(row: _Row) -> str:
    return next((cell for cell in row.cells if any(map(str.isalpha, cell))), "")


def _tidy(cell: str) -> str:
    cell = _SUFFIX.sub(" ", _ADDRESS.sub("", _MARKER.sub("", cell))).strip(' ,;"')
    return cell if any(map(str.isalpha, cell)) else ""


def _looks_like_a_name(cell: str) -> bool:
    name = _tidy(cell)
    return bool(name) and not re.search(r"\d", name)


def _is_a_list(row: _Row) -> bool:
    names = list(filter(_looks_like_a_name, row.cells))
    return len(names) > 2 or (len(names) == 2 and all(" " in _tidy(name) for name in names))


def _name_columns(header: _Row | None, body: list[_Row], width: int) -> tuple[list[int], bool]:
    """And whether the last of them is the given name."""
    parts = dict(enumerate(map(_part, header.cells), 1)) if header else {}
    given, surnames, whole = (
        [column for column, part in parts.items() if part == wanted]
        for wanted in ("given", "surname", "whole")
    )
    if surnames and (first := (given or whole)[:1]):
        return sorted(first + surnames[:2]), first[0] > surnames[0]
    if whole or given:
        return (whole or given)[:1], False

    def holds_names(column: int) -> bool:
        """Not a group, a sex or a mark, which are short or much the same in every row."""
        names = [_tidy(row.cell(column)) for row in body if _looks_like_a_name(row.cell(column))]
        varied = len(set(names)) > min(2, len(body) // 3) or len(body) == 1
        return 2 * len(names) > len(body) and varied and not all(re.fullmatch("[A-Z]", n) for n in names)

    def has_letters(column: int) -> bool:
        return any(_tidy(row.cell(column)) for row in body)

    columns = range(1, width + 1)
    start = next(filter(holds_names, columns), None) or next(filter(has_letters, columns), 1)
    remarks = all(row.cell(start + 1).islower() and not row.cell(start).islower() for row in body)
    if any("," in _tidy(row.cell(start)) for row in body) or remarks or not holds_names(start + 1):
        return [start], False
    # "García, Ana, 4B" has its surname first. A spreadsheet's columns are taken in their order.
    return [start, start + 1], all(f"{row.cell(start)}, " in row.text for row in body)


def _name(row: _Row, columns: list[int], surname_first: bool) -> str:
    parts = [part for column in columns if (part := _tidy(row.cell(column)))]
    if len(parts) == 1:
        parts = parts[0].split(",", 1)
    if surname_first:
        parts = parts[-1:] + parts[:-1]
    return " ".join(" ".join(parts).replace(",", " ").split())


def _fitted(name: str, room: int) -> str:
    """The last words become initials until it fits."""
    words = name.split()
    for at in range(len(words) - 1, 0, -1):
        if len(" ".join(words)) > room and len(words[at]) > 3:
            words[at] = f"{words[at][0]}."
    return " ".join(words)[:room].strip()


def _judge(
    rows: list[_Row], names: list[str], headings: list[bool], known: Collection[str]
) -> Iterator[RosterLine]:
    """Two of one full name, in rows that say the same, are one pupil. Two who are only "Ana" are two."""
    taken: set[str] = set()
    seen: set[tuple[str, ...]] = set()
    numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))
    for row, whole, heading in zip(rows, names, headings, strict=True):
        name = _fitted(whole, MAX_NAME_LENGTH)
        note: Note | None = "shortened" if name != whole else None
        says = (fold(whole), *(fold(cell) for cell in row.cells if "@" in cell or _is_beside(cell, whole)))
        if heading:
            note = "heading"
        elif not fold(name):
            note = "no_name"
        elif fold(name) in taken:
            note = "repeated" if says in seen and " " in whole else "namesake"
            numbered = (f"{_fitted(whole, MAX_NAME_LENGTH - len(f' {n}'))} {n}" for n in numbers[fold(name)])
            name = next(each for each in numbered if fold(each) not in taken)
        if note not in ("heading", "no_name"):
            taken.add(fold(name))
            seen.add(says)
            note = "known" if fold(name) in known else note
        yield RosterLine(row.line, row.text, name, note in (None, "shortened", "namesake"), note)


def _is_beside(cell: str, name: str) -> bool:
    """A cell that says more than the name and the row's number, such as a date of birth."""
    words = fold(_MARKER.sub("", cell).replace(",", " ")).split()
    return not re.fullmatch(r"\d{1,3}\W*", cell) and not set(words) <= set(fold(name).split())
