"""From the bytes of a saved list to its text."""

import codecs

from tapete.engine.refusals import Malformed, TooLarge

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Office documents old and new, PDF, RTF and pictures.
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")


def decode(data: bytes, max_bytes: int) -> str:
    if len(data) > max_bytes:
        raise TooLarge(
            f"A word list may have at most {max_bytes:,} bytes.", "list_too_large", limit=max_bytes
        )
    wide = _wide_encoding(data)
    text = (
        data.decode(wide, "replace") if wide else "".join(map(_narrow_line, data.splitlines(keepends=True)))
    )
    if data.startswith(_DOCUMENTS) or "\0" in text.rstrip("\0"):
        raise Malformed("This file is not plain text. Save the list as .txt or .csv.", "not_text")
    return text.lstrip("\ufeff").rstrip("\0")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows itself by the empty half of every Latin letter.
    for half, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if half.count(0) * 2 > len(half):
            return encoding
    return None


def _narrow_line(line: bytes) -> str:
    """Line by line, since a list that two editors have added to can hold both encodings."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
