"""From the bytes of a file that someone saved to its text."""

from dataclasses import dataclass

from tapete.engine.refusals import Malformed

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


def decode_document(data: bytes, codec: str | None = None) -> Decoded:
    """A list that someone saved from a spreadsheet or an editor. Any other kind of document is refused."""
    decoded = Decoded(data.decode(codec, "replace"), guessed=False) if codec else decode(data)
    if decoded is None or "\0" in decoded.text or decoded.text.startswith("{\\rtf"):
        raise Malformed("This file is not plain text. Save the list as .xlsx, .txt or .csv.", "not_text")
    return decoded
