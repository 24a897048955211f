"""From a saved list to its text."""

from itertools import islice

from tapete.decoding import Decoded, decode_document
from tapete.engine.refusals import TooLarge
from tapete.games.hangman.choices import Doubt, ReadingChoices, doubt

_CODECS = {"windows": "cp1252", "mac": "mac_roman"}
_DOUBTFUL_LINES = 3
_DOUBTFUL_LENGTH = 24


def require_size(data: bytes, max_bytes: int) -> None:
    if len(data) > max_bytes:
        raise TooLarge(
            f"A word list may have at most {max_bytes:,} bytes.", "list_too_large", limit=max_bytes
        )


def decode_list(data: bytes, max_bytes: int, encoding: str | None = None) -> Decoded:
    require_size(data, max_bytes)
    return decode_document(data, _CODECS[encoding] if encoding else None)


def encoding_doubts(decoded: Decoded) -> list[Doubt]:
    """It quotes the first words that would read otherwise, by which a person can judge the guess."""
    words = decoded.text.split() if decoded.guessed else []
    doubtful = list(
        islice((word[:_DOUBTFUL_LENGTH] for word in words if not word.isascii()), _DOUBTFUL_LINES)
    )
    detail = "The file is not UTF-8, so its accents are a guess: {}. If they look wrong, save it as UTF-8."
    return (
        [doubt("encoding", detail, " / ".join(doubtful), ReadingChoices(encoding="mac"))] if doubtful else []
    )
