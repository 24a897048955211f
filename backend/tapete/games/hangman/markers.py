"""What word processors and Markdown put around a list's items: numbers, letters, bullets and emphasis."""

import re
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase

DASHES = "\\-‐‑‒–—―−⁃⸺⸻﹘﹣－"  # For a character class.

# Word's own bullets are in the private-use area; the ranges are arrows, shapes, dingbats and emoji.
_BULLETS = "•·‣⁃∙§\u2190-\u21ff\u25a0-\u27bf\u2b00-\u2bff\ufe0f\ue000-\uf8ff\U0001f300-\U0001faff"
_CERTAIN = (
    rf"\d{{1,4}}(?:\.-|\.?[)\]ºª°]\.?|\.(?!\d))|\(\d{{1,4}}\)|\[[\d xX]{{1,4}}\]"
    rf"|#?\d{{1,4}}\s+[{DASHES}](?=\s)"
    rf"|\(?(?:[a-z]|[ivx]{{1,5}})\)(?=\s)|[{DASHES}*+>»›~Ø](?=\s)|[{_BULLETS}]|[\u2460-\u2473]"
)
# "3 blind mice", "E. coli" and "-ing" begin the same way, so these mark a list only when it goes on in kind.
_NUMBER = r"#?(?:\d{1,3}\.)*(\d{1,4})" + rf"(?:\.?\s*[:/{DASHES}]|\.?(?=\s))"
_LETTER = rf"\[?([a-zñ]|aa|bb|cc|dd|[ivx]{{1,5}})(?:\.-|[.)\]]|:(?=\s)|\s+[{DASHES}](?=\s)|(?=\t))"
_TIGHT = rf"[{DASHES}*](?=[^\W\d])"
_HOLLOW = r"(?-i:[oüvq])(?=\t|  )"  # Word's hollow, tick, diamond and box bullets, pasted without their font.
_ORDERS = (ascii_lowercase, ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"))
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|`)(?=[^\s*_])([^*_`\t]{1,250})(?<=\S)\1(?![\w*])")
_BOLD = re.compile(r"\*\*([^*\t]{1,250})\*\*")


def markers_of(lines: Sequence[str]) -> re.Pattern[str]:
    """Matches the markers at the start of a line or cell of this list."""
    filled = [line.lstrip() for line in lines if line.strip()]

    def found(pattern: str) -> list[str]:
        matches = map(re.compile(pattern, re.IGNORECASE).match, filled)
        return [match[match.lastindex or 0].lower() for match in matches if match]

    kinds = [_CERTAIN]
    numbers = set(map(int, found(_NUMBER)))
    if sum(number + 1 in numbers for number in numbers) * 2 >= max(1, len(numbers) - 1):
        kinds.insert(0, rf"(?!\d+\.-){_NUMBER}")
    if _go_on_in_order(found(_LETTER), len(filled)):
        kinds.append(_LETTER + r"(?!\w\.)")
    if len(found(_TIGHT)) > max(1, len(filled) / 2):
        kinds.append(_TIGHT)
    if len(found(_HOLLOW)) > (not found(_CERTAIN)):
        kinds.append(_HOLLOW)
    return re.compile(rf"^(?:\s*(?:{'|'.join(kinds)})){{1,4}}\s*", re.IGNORECASE)


def _go_on_in_order(letters: Sequence[str], lines: int) -> bool:
    """From the start of the alphabet, or from further on if all of three or more lines do."""
    steps = set(pairwise(letters))
    return any(
        set(order[:2]) <= set(letters) or (len(letters) == lines > 2 and steps <= set(pairwise(order)))
        for order in _ORDERS
    )


def without_bold(line: str) -> str:
    return _BOLD.sub(r"\1", line) if "**" in line else line


def without_emphasis(cell: str) -> str:
    return _EMPHASIS.sub(r"\2", cell)
