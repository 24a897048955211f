"""The solver behind the coach and the difficulties: guess the letter that most possible words have."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from tapete.games.hangman.letters import PUNCTUATION

BLANK = "_"


def pattern_of(word: str, guessed: str) -> str:
    """What a player sees of a folded word."""
    return "".join(c if c in guessed or c in PUNCTUATION else BLANK for c in word)


def possible_words(words: Iterable[str], pattern: str, guessed: str) -> list[str]:
    """The folded words that would look like this after these guesses."""
    return [word for word in words if len(word) == len(pattern) and pattern_of(word, guessed) == pattern]


def best_letters(words: Sequence[str], guessed: str) -> list[tuple[str, int]]:
    """Each untried letter with the number of these words that have it, best first.

    Among the leaders, the one whose places tell the words apart best comes first.
    """
    counts = Counter(letter for word in words for letter in set(word).difference(guessed, PUNCTUATION))
    most = max(counts.values(), default=0)
    leaders = [letter for letter, count in counts.items() if count == most]
    splits = {letter: len(_split(words, letter)) for letter in leaders} if len(leaders) > 1 else {}
    return sorted(counts.items(), key=lambda pair: (-pair[1], -splits.get(pair[0], 0), pair[0]))


def misses_on_each(words: Iterable[str]) -> dict[str, int]:
    """How often the solver misses on each folded word when it may go on for ever.

    Words that look alike get the same guess, so one walk down the tree of guesses plays them all.
    """
    misses: dict[str, int] = {}
    pending = [(alike, "", 0) for alike in _split(set(words), "")]
    while pending:
        alike, guessed, missed = pending.pop()
        if len(alike) == 1:
            misses[alike[0]] = missed
            continue
        letter = best_letters(alike, guessed)[0][0]
        pending += [
            (part, guessed + letter, missed + (letter not in part[0])) for part in _split(alike, letter)
        ]
    return misses


def _split(words: Iterable[str], letter: str) -> list[list[str]]:
    parts = defaultdict(list)
    for word in words:
        parts[pattern_of(word, letter)].append(word)
    return list(parts.values())
