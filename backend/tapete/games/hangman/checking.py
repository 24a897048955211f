"""The check of a saved list, before anyone plays it."""

from dataclasses import dataclass

from tapete.games.hangman.columns import Separator
from tapete.games.hangman.decoding import decode
from tapete.games.hangman.reader import OWN_LIMITS, Reading, clean_text, read


@dataclass(frozen=True)
class CheckedList(Reading):
    """`source` is the file as text. `text` holds just the entries, ready for the setting `words`."""

    source: str
    text: str


def check_list(data: bytes, separator: Separator | None = None) -> CheckedList:
    source = decode(data, OWN_LIMITS.bytes)
    reading = read(source, OWN_LIMITS, separator)
    return CheckedList(**vars(reading), source=source, text=clean_text(reading.entries))
