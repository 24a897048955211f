"""A Hangman bot to start from. It tries the letters from common to rare, whatever `view["pattern"]` shows.

Try it: tapete arena hangman THIS_FILE house:coach
"""

from typing import Any

from tapete.client import Session

COMMON_FIRST = {"en": "EARIOTNSLCUDPMHGBFYWKVXZJQ", "es": "AEOIRNLSCTUDMPBGVFHJZÑQYXKW"}


def decide(turn: Session) -> tuple[str, dict[str, Any]]:
    view = turn.view
    letter = next(letter for letter in COMMON_FIRST[view["language"]] if letter not in view["guessed"])
    return "guess_letter", {"letter": letter}
