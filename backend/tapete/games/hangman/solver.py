"""The solver behind the coach and the difficulties: guess the letter that most possible words have."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tapete.games.hangman.letters import PUNCTUATION

BLANK = "_"


class Word(NamedTuple):
    spelled: str
    folded: str

    def pattern(self, guessed: str) -> str:
        """What a player sees of it after these guesses."""
        visible = guessed + PUNCTUATION
        return "".join(shown if key in visible else BLANK for shown, key in zip(*self, strict=True))


def possible_words(words: Iterable[Word], pattern: str, guessed: str) -> list[Word]:
    return [word for word in words if len(word.folded) == len(pattern) and word.pattern(guessed) == pattern]


def best_letters(words: Sequence[Word], guessed: str) -> list[tuple[str, int]]:
    """Each untried key with the number of these words that have it, best first.

    Among the leaders, the one whose places tell the words apart best comes first.
    """
    counts = Counter(key for word in words for key in set(word.folded).difference(guessed, PUNCTUATION))
    most = max(counts.values(), default=0)
    leaders = [key for key, count in counts.items() if count == most]
    splits = {key: len(_split(words, key)) for key in leaders} if len(leaders) > 1 else {}
    return sorted(counts.items(), key=lambda pair: (-pair[1], -splits.get(pair[0], 0), pair[0]))


def misses_on_each(words: Iterable[Word]) -> dict[str, int]:
    """How often the solver misses on each word when it may go on for ever.

    Words that look alike get the same guess, so one walk down the tree of guesses plays them all.
    """
    misses: dict[str, int] = {}
    pending = [(alike, "", 0) for alike in _split(set(words), "")]
    while pending:
        alike, guessed, missed = pending.pop()
        if len(alike) == 1:
            misses[alike[0].spelled] = missed
            continue
        key = best_letters(alike, guessed)[0][0]
        pending += [
            (part, guessed + key, missed + (key not in part[0].folded)) for part in _split(alike, key)
        ]
    return misses


def _split(words: Iterable[Word], key: str) -> list[list[Word]]:
    parts = defaultdict(list)
    for word in words:
        parts[word.pattern(key)].append(word)
    return list(parts.values())
