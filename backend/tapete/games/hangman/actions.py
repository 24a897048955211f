"""What the player can do."""

from typing import Literal

from pydantic import Field, field_validator

from tapete.engine.offers import Action
from tapete.games.hangman.letters import PUNCTUATION, folded, spelled
from tapete.games.hangman.race.actions import StepAway

MAX_GUESS = 100
_MAX_TYPED = 1000  # Refused before any work is done on it.


class GuessLetter(Action):
    """Try a letter, in any case. Accents are ignored, but Ñ is a letter of its own."""

    type: Literal["guess_letter"] = "guess_letter"
    letter: str = Field(examples=["E"], max_length=_MAX_TYPED)

    @field_validator("letter")
    @classmethod
    def _as_key(cls, letter: str) -> str:
        key = folded(spelled(letter), "es")
        if len(key) != 1:
            raise ValueError("a guess is one letter; use guess_word for more")
        return key


class GuessWord(Action):
    """Try the whole word or phrase. Case, accents, spaces and punctuation are ignored. Wrong is one miss."""

    type: Literal["guess_word"] = "guess_word"
    word: str = Field(examples=["python"], max_length=_MAX_TYPED)

    @field_validator("word")
    @classmethod
    def _as_spelled(cls, word: str) -> str:
        word = spelled(word)
        if not "".join(c for c in word if c not in PUNCTUATION).isalpha():
            raise ValueError("a word is made of letters, with any spaces and punctuation")
        return word


class TakeHint(Action):
    """Reveal the first hidden letter, wherever it occurs, for one miss. The last miss cannot be spent so."""

    type: Literal["hint"] = "hint"


class GiveUp(Action):
    """Lose the round and see the word. It counts as six misses."""

    type: Literal["give_up"] = "give_up"


class NextWord(Action):
    """Deal another word."""

    type: Literal["next"] = "next"


HangmanAction = GuessLetter | GuessWord | TakeHint | GiveUp | NextWord | StepAway
