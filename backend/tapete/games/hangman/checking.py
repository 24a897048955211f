"""The check of a saved list, before anyone plays it."""

from dataclasses import dataclass

from tapete.games.hangman.columns import Separator
from tapete.games.hangman.decoding import decode_list, doubtful_lines
from tapete.games.hangman.reader import OWN_LIMITS, Reading, clean_text, read


@dataclass(frozen=True)
class CheckedList(Reading):
    """`source` is the file as text. `text` holds just the entries, ready for the setting `words`.

    If the encoding had to be guessed, `doubtful` has the first lines that rest on the guess. Where they look
    wrong, save the file as UTF-8.
    """

    source: str
    text: str
    doubtful: tuple[str, ...]


def check_list(data: bytes, separator: Separator | None = None) -> CheckedList:
    decoded = decode_list(data, OWN_LIMITS.bytes)
    reading = read(decoded.text, OWN_LIMITS, separator)
    return CheckedList(
        **vars(reading),
        source=decoded.text,
        text=clean_text(reading.entries),
        doubtful=doubtful_lines(decoded),
    )
