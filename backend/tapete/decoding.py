"""From the bytes of a file that someone saved to its text."""

from dataclasses import dataclass

_CERTAIN = ("utf-8", "utf-8-sig", "utf-16", "utf-32")  # Told by a byte-order mark, or by UTF-8's own rules.
_GUESSED = ("utf-16-le", "utf-16-be", "cp1252")


@dataclass(frozen=True)
class Decoded:
    """If the encoding was `guessed`, whatever is not ASCII may be wrong."""

    text: str
    guessed: bool


def decode(data: bytes) -> Decoded | None:
    """None if the file is not text. A process's first call takes 0.1 s, so keep it off the event loop."""
    import chardet  # Here, so that a room to which nobody brings a file does not load it.

    encoding = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_CERTAIN + _GUESSED, compat_names=False
    )["encoding"]
    if encoding is None:
        return None
    text = data.decode(encoding, "replace")
    return Decoded(text, guessed=encoding in _GUESSED or "\N{REPLACEMENT CHARACTER}" in text)
