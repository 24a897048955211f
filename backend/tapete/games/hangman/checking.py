"""The check of a saved list, before anyone plays it."""

from dataclasses import dataclass, replace

from tapete.games.hangman.choices import FIRST_READING, Doubt, ReadingChoices, doubt
from tapete.games.hangman.decoding import decode_list, encoding_doubts, require_size
from tapete.games.hangman.reader import OWN_LIMITS, Reading, clean_text, read, require_length
from tapete.workbook import is_workbook, read_workbook


@dataclass(frozen=True)
class CheckedList(Reading):
    """`source` is the file as text. `text` holds just the entries, ready for the setting `words`.

    `rows` has the first rows as a grid, in which `skip_rows`, `word_column` and `clue_column` count from 1.
    `doubts` is empty when the reading is certain. `sheets` names a workbook's.
    """

    source: str
    text: str
    sheets: tuple[str, ...]


def check_list(data: bytes, choices: ReadingChoices = FIRST_READING) -> CheckedList:
    sheets: tuple[str, ...] = ()
    doubts: list[Doubt] = []
    if is_workbook(data):
        require_size(data, OWN_LIMITS.bytes)
        book = read_workbook(data, choices.sheet or 1, OWN_LIMITS.characters)
        source, sheets = book.text, book.sheets
        if len(sheets) > 1 and choices.sheet is None:
            doubts = [doubt("sheets", "The workbook has several sheets, and only {} is read.", sheets[0])]
    else:
        decoded = decode_list(data, OWN_LIMITS.bytes, choices.encoding)
        source, doubts = decoded.text, encoding_doubts(decoded)
    reading = read(source, OWN_LIMITS, choices)
    text = clean_text(reading.entries)
    require_length(text, OWN_LIMITS)
    reading = replace(reading, doubts=(*doubts, *reading.doubts))
    return CheckedList(**vars(reading), source=source, text=text, sheets=sheets)
