"""From a saved list to its text."""

from itertools import islice

from tapete.decoding import Decoded, decode
from tapete.engine.refusals import Malformed, TooLarge

_DOUBTFUL_LINES = 3
_DOUBTFUL_LENGTH = 60


def decode_list(data: bytes, max_bytes: int) -> Decoded:
    if len(data) > max_bytes:
        raise TooLarge(
            f"A word list may have at most {max_bytes:,} bytes.", "list_too_large", limit=max_bytes
        )
    decoded = decode(data)
    if decoded is None or "\0" in decoded.text or decoded.text.startswith("{\\rtf"):
        raise Malformed("This file is not plain text. Save the list as .txt or .csv, in UTF-8.", "not_text")
    return decoded


def doubtful_lines(decoded: Decoded) -> tuple[str, ...]:
    """The first few that would read otherwise in another encoding, by which a person can judge the guess."""
    lines = decoded.text.splitlines() if decoded.guessed else []
    doubtful = (line.strip()[:_DOUBTFUL_LENGTH] for line in lines if not line.isascii())
    return tuple(islice(doubtful, _DOUBTFUL_LINES))
