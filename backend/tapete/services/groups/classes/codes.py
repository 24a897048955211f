"""The code on a pupil's slip."""

import re
import secrets
import unicodedata

from tapete.engine.refusals import Malformed

# No vowels, so that a code spells no word, and no two that look alike.
SYMBOLS = "CDFHJKMNPQRTVWXY23456789"
LENGTH = 8

_MISREAD = str.maketrans("BGSUZ", "865V2")


def new_code() -> str:
    return _grouped("".join(secrets.choice(SYMBOLS) for _ in range(LENGTH)))


def tidy_code(typed: str) -> str:
    """Forgives case, spaces, the hyphen, and a letter taken for the symbol that looks like it."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper().translate(_MISREAD)
    if len(code) != LENGTH or not set(code) <= set(SYMBOLS):
        raise Malformed(
            f"A pupil's code has {LENGTH} letters and digits, with no vowel, L, 0 or 1.", "bad_pupil_code"
        )
    return _grouped(code)


def _grouped(code: str) -> str:
    return f"{code[:4]}-{code[4:]}"
