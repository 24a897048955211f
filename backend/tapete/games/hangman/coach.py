"""Advice, from the view and the list that the player chose."""

from dataclasses import dataclass

from tapete.games.hangman.letters import keys_in
from tapete.games.hangman.lists import WordList
from tapete.games.hangman.solver import BLANK, best_letters, possible_words
from tapete.games.hangman.view import HangmanView

_LETTERS_NAMED = 5


@dataclass(frozen=True)
class LetterOdds:
    letter: str
    odds: float  # The share of the possible words that have it.


@dataclass(frozen=True)
class HangmanAdvice:
    """How many words of the list still fit, and the best letters to try, best first."""

    words_possible: int
    letters: tuple[LetterOdds, ...]


def advise(view: HangmanView, words: WordList) -> HangmanAdvice:
    language, guessed = view.language, "".join(view.guessed)
    fitting = possible_words(words.words, "".join(shown or BLANK for shown in view.pattern), guessed)
    ruled_out = {keys_in(word, language) for word in view.wrong_words}
    possible = [word for word in fitting if keys_in(word.spelled, language) not in ruled_out]
    best = best_letters(possible, guessed)[:_LETTERS_NAMED]
    return HangmanAdvice(
        len(possible), tuple(LetterOdds(letter, round(count / len(possible), 4)) for letter, count in best)
    )
