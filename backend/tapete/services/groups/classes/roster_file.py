"""From a roster that was saved as a file to the text that pasting it would give."""

from dataclasses import dataclass

from tapete.decoding import decode_document
from tapete.engine.refusals import TooLarge
from tapete.services.groups.classes.roster_reader import MAX_ROSTER_CHARACTERS
from tapete.workbook import is_workbook, read_workbook


@dataclass(frozen=True)
class RosterFile:
    """`text` is ready for the roster's check. `sheets` names a workbook's that are not empty."""

    text: str
    sheets: tuple[str, ...]


def read_roster_file(data: bytes, sheet: int) -> RosterFile:
    """`sheet` counts from 1. Keep it off the event loop."""
    if is_workbook(data):
        book = read_workbook(data, sheet, MAX_ROSTER_CHARACTERS)
        file = RosterFile(book.text, book.sheets)
    else:
        file = RosterFile(decode_document(data).text, ())
    if len(file.text) > MAX_ROSTER_CHARACTERS:
        detail = f"A roster has {MAX_ROSTER_CHARACTERS:,} characters at most."
        raise TooLarge(detail, limit=MAX_ROSTER_CHARACTERS)
    return file
