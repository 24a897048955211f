"""From the text of a list to the grid that its maker is shown, and can correct."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tapete.games.hangman.anki import AnkiFile
from tapete.games.hangman.choices import ReadingChoices, Separator
from tapete.games.hangman.columns import SIGNS, SPACED_DASH, Row, guess_separator, other_sign, rows_of
from tapete.games.hangman.markers import DASHES, markers_of, without_bold, without_emphasis

# Quizlet can put a semicolon between cards, and then writes them all on one line.
_CARD = re.compile(r"[^\t]+\t[^\t]+|[^,]+,[^ ].*|.+ - .+")
_NUMBERED = re.compile(r"(?<!\S)(\d{1,4})[.)]\s")
_TABBED_DASH = re.compile(rf"(?<=\S)(?: ?\t[{DASHES}]\s| [{DASHES}]\t)")
_ALIGNED_HEADER = re.compile(r"\s*(word|palabra)s?\s{2,}(clue|hint|pista)s?\s*", re.IGNORECASE)


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Row]
    separator: Separator
    sign: str
    marked: frozenset[int] = frozenset()  # The lines that began with a number, a letter or a bullet.


def anki_grid(file: AnkiFile, lines: Sequence[str]) -> Grid:
    notes = [line for line in lines if not line.startswith("#")]
    sign = file.sign or next((sign for sign in "\t|;," if any(sign in line for line in notes)), "\t")
    names = {each: name for name, each in SIGNS.items()}
    return Grid(file.rows(lines, sign), names.get(sign, "other"), sign)


def typed_grid(typed: Sequence[str], choices: ReadingChoices) -> Grid:
    if choices.separator != "none":
        typed = _one_item_a_line(typed)
    lines = list(map(without_bold, typed))
    marker = markers_of(lines)
    bare = [marker.sub("", line) for line in lines]
    marked = frozenset(place + 1 for place, line in enumerate(lines) if line != bare[place])
    if marked and not choices.separator:
        bare = _without_aligning_tabs(bare)
    separator = choices.separator or ("other" if choices.sign else _separator(bare, marked))
    sign = (choices.sign or other_sign(bare) or "") if separator == "other" else SIGNS.get(separator, "")
    # Between tabs a marker has a column of its own, as it does in the header.
    rows = list(rows_of(lines if separator == "tab" else bare, separator, sign))
    if separator in ("comma", "semicolon") and not choices.every_cell:
        rows = _with_prose_joined(rows, sign)

    def tidied(row: Row) -> Row:
        cells = list(row.cells)
        for column, cell in enumerate(cells):
            cells[column] = without_emphasis(marker.sub("", cell + "\t").removesuffix("\t"))
            if cell.strip().isdigit():
                cells[column] = cell
            elif any(map(str.isalpha, cells[column])):
                break
        return Row(row.line, typed[row.line - 1], tuple(cells))

    return Grid(list(map(tidied, rows)), separator, sign, marked)


def _separator(bare: Sequence[str], marked: frozenset[int]) -> Separator:
    """A list's form can tell what the count of its signs does not."""
    if (separator := guess_separator(bare)) != "none":
        return separator
    if any(SPACED_DASH.search(bare[line - 1]) for line in marked):
        return "dash"
    return "spaces" if _ALIGNED_HEADER.fullmatch(next(filter(None, bare), "")) else "none"


def _without_aligning_tabs(lines: list[str]) -> list[str]:
    """Tabs that all stand beside a dash only line the clues up."""
    spaced = [_TABBED_DASH.sub(" - ", line, count=1) for line in lines]
    return lines if any("\t" in line.strip() for line in spaced) else spaced


def _one_item_a_line(lines: Sequence[str]) -> Sequence[str]:
    """Quizlet's cards on one line, and a numbered list that was set in columns or run together."""
    filled = [line for line in lines if line.strip()]
    if len(filled) == 1:
        cards = filled[0].rstrip(";").split(";")
        if len(cards) > 1 and all(map(_CARD.fullmatch, cards)):
            return cards
    titles: list[str] = []
    items: list[tuple[int, str]] = []
    for line in filled:
        before, *parts = _NUMBERED.split(line)
        if before.strip():
            if items:
                return lines
            titles.append(line)
        else:
            items += zip(map(int, parts[::2]), parts[1::2], strict=True)
    items.sort()
    in_order = [number for number, _ in items] == list(range(1, len(items) + 1))
    if in_order and len(titles) + len(items) > len(filled) + 1:
        return [*titles, *(f"{number}. {item.strip().rstrip(',;')}" for number, item in items)]
    return lines


def _with_prose_joined(rows: list[Row], sign: str) -> list[Row]:
    """A sign with a space after it belongs to the clue, unless every row is cut alike by such signs."""
    spaced = all(cell.startswith(" ") for row in rows for cell in row.cells[1:] if cell)
    widths = {len(row.cells) for row in rows if len(row.cells) > 1}
    short = all(len(cell.split()) <= 2 for row in rows for cell in row.cells)
    wide = sum(len(row.cells) > 2 for row in rows)
    if spaced and ((short and wide * 2 >= len(rows)) or (len(widths) == 1 and wide > 1)):
        return rows
    if spaced and len(rows) == 1 and len(rows[0].cells) > 3:
        return rows

    def joined(row: Row) -> Row:
        cells: list[list[str]] = []
        texts = 0
        for cell in row.cells:
            if texts >= 2 and cell.startswith(" ") and cell.strip():
                cells[-1].append(cell)
            else:
                cells.append([cell])
                texts += any(map(str.isalpha, cell))
        return replace(row, cells=tuple(map(sign.join, cells)))

    return list(map(joined, rows))
