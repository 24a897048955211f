"""Finds a list's header row, and which columns hold the words and the clues."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from tapete.games.hangman.columns import Row
from tapete.games.hangman.letters import folded, spelled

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
