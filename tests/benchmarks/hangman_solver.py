"""How often the coach's advice wins, played through the real rules on every built-in word.

The baseline knows no words: it tries the keys in the order of how many words of the list have them.
"""

import time
from collections import Counter
from dataclasses import asdict
from datetime import date

from tapete.engine.game import Occasion
from tapete.games.hangman.actions import GuessLetter
from tapete.games.hangman.game import Hangman
from tapete.games.hangman.lists import built_in
from tapete.games.hangman.settings import HangmanSettings
from tapete.games.hangman.solver import best_letters
from tapete.games.hangman.state import Deal

TARGETS = {"en": 0.93, "es": 0.97}


def play(rules, word, choose):
    state = rules.apply_draw(rules.opening(), asdict(Deal(word))).state
    while not state.outcome:
        state = rules.apply(state, 0, GuessLetter(letter=choose(rules.view(state, 0)))).state
    return state


def measure(language):
    rules = Hangman().rules(HangmanSettings(language=language, practice=True), Occasion(date.min))
    words = built_in(language)
    commonest = [key for key, _ in best_letters(words.words, "")]
    advised = {}  # Advice depends on the view alone, so each view is asked about once.

    def coach(view):
        if view not in advised:
            advised[view] = rules.advice(view, ()).letters[0].letter
        return advised[view]

    def baseline(view):
        return commonest[len(view.guessed)]

    levels = Counter(words.difficulty(entry.word) for entry in words.entries)
    print(f"{language}: {len(words.entries)} words, {dict(levels)}")
    rates = {}
    for choose in (coach, baseline):
        began = time.process_time()
        endings = [play(rules, entry.word, choose) for entry in words.entries]
        spent = time.process_time() - began
        rates[choose] = sum(state.outcome == "won" for state in endings) / len(endings)
        misses = sum(state.misses for state in endings) / len(endings)
        guesses = sum(len(state.guessed) for state in endings)
        cost = (
            f"{spent / len(advised) * 1e3:.2f} ms an advice"
            if choose is coach
            else f"{spent / guesses * 1e6:.0f} µs a guess with its view"
        )
        print(f"  {choose.__name__:8} wins {rates[choose]:.1%}, {misses:.2f} misses a word, CPU {cost}")
    return rates[coach]


if __name__ == "__main__":
    short = [language for language, target in TARGETS.items() if measure(language) < target]
    raise SystemExit(f"Below target: {', '.join(short)}" if short else 0)
