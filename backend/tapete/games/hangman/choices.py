"""What a person can choose about how their list is read, and the doubts that ask them to."""

from dataclasses import dataclass
from typing import Literal

Separator = Literal[
    "tab", "semicolon", "bar", "comma", "colon", "equals", "dash", "spaces", "line", "other", "none"
]
DoubtCode = Literal[
    "separator",
    "sign_in_words",
    "several_words",
    "brackets",
    "columns",
    "header",
    "title",
    "headings",
    "markup",
    "encoding",
    "sheets",
]

MAX_COLUMNS = 50
SHOWN = 80  # Characters of a line or cell that is quoted back.


@dataclass(frozen=True)
class ReadingChoices:
    """The query parameters of the check. Whatever is null is left to the first reading."""

    separator: Separator | None = None
    sign: str | None = None
    word_column: int | None = None
    clue_column: int | None = None
    skip_rows: int | None = None
    every_cell: bool | None = None
    bracket_clues: bool | None = None
    encoding: Literal["windows", "mac"] | None = None
    sheet: int | None = None


FIRST_READING = ReadingChoices()


@dataclass(frozen=True)
class Doubt:
    """Something that could be read another way. `instead` asks for the likeliest one, if there is one."""

    code: DoubtCode
    detail: str
    example: str
    instead: ReadingChoices | None = None


def doubt(code: DoubtCode, detail: str, example: str, instead: ReadingChoices | None = None) -> Doubt:
    """`detail` has `{}` where the example goes."""
    example = " ".join(example[: 4 * SHOWN].split())[:SHOWN]
    return Doubt(code, detail.format(f"“{example}”"), example, instead)
