"""The keys of each language, and which characters each key reveals."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal

Language = Literal["en", "es"]

KEYS: Mapping[Language, str] = {"en": "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "es": "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"}
PUNCTUATION = " '-–—.,;:!?¡¿\"“”„«»()[]&/+"  # Shown from the start.

_APOSTROPHES = str.maketrans("’‘´`ʼ", "'''''", "\u200d")
# Past every limit on a word or clue. Composing a longer pile of accents takes quadratic time.
_MOST_READ = 500
_INVISIBLE = ("Cc", "Cf", "Cs")
_JOINER = "\u200d"  # Holds the parts of some emoji together, in a clue.
_RESPELLED = str.maketrans({"Œ": "OE", "Æ": "AE", "ẞ": "SS", "‐": "-", "‒": "–", "−": "-", "―": "—"})
_STROKED = {"Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D"}  # Unicode does not take these apart.


def one_line(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """The text with single spaces, composed accents and nothing invisible."""
    if not text.isprintable():
        text = "".join(
            c for c in text if c.isspace() or c == _JOINER or unicodedata.category(c) not in _INVISIBLE
        )
    return " ".join(unicodedata.normalize(form, " ".join(text.split())[:_MOST_READ]).split())


def spelled(text: str) -> str:
    """A word or phrase as the table shows it: in capitals, with its accents."""
    return one_line(one_line(text.translate(_APOSTROPHES), "NFKC").upper().translate(_RESPELLED))


@lru_cache(maxsize=1024)
def key_of(character: str, language: Language) -> str | None:
    """The key that reveals a character of a `spelled` word, if there is one. English finds Ñ under N."""
    if character in KEYS[language]:
        return character
    bare = _STROKED.get(character) or unicodedata.normalize("NFD", character)[0]
    return bare if bare in KEYS[language] else None


def folded(word: str, language: Language) -> str:
    """A `spelled` word with each letter replaced by its key."""
    return word if word.isascii() else "".join(key_of(c, language) or c for c in word)


def keys_in(word: str, language: Language) -> str:
    """The keys that type a `spelled` word, without its spaces and punctuation."""
    return "".join(c for c in folded(word, language) if c not in PUNCTUATION)
