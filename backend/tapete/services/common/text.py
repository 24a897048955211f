"""Users' text: one clean line, and when two are the same."""

import re
import unicodedata

from tapete.engine.refusals import Malformed

_JOINERS = "\u200c\u200d"  # Emoji and several scripts are spelled with these.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"))  # Letters that draw nothing.


def clean_line(text: str, what: str, max_length: int) -> str:
    """One line of visible text, with its spaces tidied."""
    # Normalising a heap of accents takes quadratic time, and a text this long cannot shrink enough anyway.
    line = " ".join(text.split())[: 10 * max_length]
    line = unicodedata.normalize("NFC", line)
    code = f"bad_{what}"
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in line):
        raise Malformed(f"The {what} holds a control character.", code)
    if not fold(line):
        raise Malformed(f"The {what} is empty.", code)
    if len(line) > max_length:
        raise Malformed(f"The {what} is longer than {max_length} characters.", code, limit=max_length)
    return line


def fold(name: str) -> str:
    """What two names share when they differ only in case, Unicode form or invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).translate(_BLANKS)
    return " ".join(re.sub("[\u034f\u200c\u200d\ufe00-\ufe0f]", "", folded).split())
