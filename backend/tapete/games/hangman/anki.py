"""Anki's text export, read by the `#key:value` lines that its manual specifies under "File Headers"."""

import csv
import html
import re
from collections.abc import Sequence
from dataclasses import dataclass

from tapete.engine.refusals import Malformed
from tapete.games.hangman.columns import Row

TAG = re.compile(r"</?[a-zA-Z][^<>]*>")

_HEADER = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)", re.IGNORECASE
)
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr)\b[^<>]*>", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]{0,200})?\}\}")


@dataclass(frozen=True)
class AnkiFile:
    """`sign` is None if the file names no separator. `special` columns hold decks, tags and the like."""

    sign: str | None
    html: bool
    special: frozenset[int]

    def rows(self, lines: Sequence[str], sign: str) -> list[Row]:
        reader = csv.reader(("" if line.startswith("#") else line + "\n" for line in lines), delimiter=sign)
        rows, start = [], 0
        for cells in reader:
            if any(cell.strip() for cell in cells):
                rows.append(Row(start + 1, lines[start], tuple(map(self._text, cells))))
            start = reader.line_num
        return rows

    def _text(self, field: str) -> str:
        return html.unescape(TAG.sub("", _BREAK.sub(" ", _SOUND.sub("", field)))) if self.html else field


def anki_file(lines: Sequence[str]) -> AnkiFile | None:
    """None if the lines do not begin with Anki's headers."""
    headers = {}
    for line in lines:
        if match := _HEADER.match(line):
            headers[match[1].lower()] = match[2]
        elif line.strip() and not line.startswith("#"):
            break
    if not headers:
        return None
    # A spreadsheet that saves the file again pads these lines with its separator.
    values = {key: value.strip(" \t,;").lower() for key, value in headers.items()}
    sign = _SEPARATORS.get(values.get("separator", ""), headers.get("separator", "")[:1] or None)
    if sign and sign not in _SEPARATORS.values():
        raise Malformed(f"#separator: must be one of {', '.join(_SEPARATORS)}.")
    columns = (value for key, value in values.items() if key.endswith(" column"))
    special = frozenset(int(value) - 1 for value in columns if re.fullmatch("[0-9]{1,3}", value))
    return AnkiFile(sign, values.get("html") == "true", special)


def uncloze(word: str, clue: str) -> tuple[str, str]:
    """A cloze note's first gap is the word, and any sentence around it the clue."""
    gap = _CLOZE.search(word)
    if gap is None:
        return word, clue
    sentence = _CLOZE.sub(lambda other: "___" if other[1] == gap[1] else other[1], word)
    return gap[1], sentence if any(map(str.isalpha, sentence)) else clue
