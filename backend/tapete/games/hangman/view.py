"""What the player sees."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.frozen import quick_init
from tapete.games.hangman.letters import KEYS, PUNCTUATION, Language, folded
from tapete.games.hangman.race.view import RaceView
from tapete.games.hangman.state import MAX_MISSES, HangmanState, Mark


@dataclass(frozen=True)
class DailyWord:
    """The UTC date of the word, and the daily words solved in a row in this language."""

    date: str
    streak: int


@quick_init
@dataclass(frozen=True)
class HangmanView:
    """The word as far as it is found. `word`, `outcome` and `solver_misses` are null until the round ends."""

    language: Language
    keys: str
    pattern: tuple[str | None, ...]
    clue: str | None
    misses_left: int
    guessed: tuple[str, ...]
    wrong_letters: tuple[str, ...]
    wrong_words: tuple[str, ...]
    marks: tuple[Mark, ...]
    word: str | None
    outcome: Literal["won", "lost"] | None
    solver_misses: int | None
    number: int
    solved: int
    total: int | None
    daily: DailyWord | None
    race: RaceView | None = None


def view_of(state: HangmanState, language: Language, total: int | None, day: str | None) -> HangmanView:
    deal, keys = state.deal, folded(state.word, language)
    visible = keys if state.outcome == "won" else state.guessed + PUNCTUATION
    return HangmanView(
        language=language,
        keys=KEYS[language],
        pattern=tuple(shown if key in visible else None for shown, key in zip(state.word, keys, strict=True)),
        clue=deal.clue if deal else None,
        misses_left=MAX_MISSES - state.misses,
        guessed=tuple(state.guessed),
        wrong_letters=tuple(key for key in state.guessed if key not in keys),
        wrong_words=state.wrong_words,
        marks=state.marks,
        word=state.word if state.outcome else None,
        outcome=state.outcome,
        solver_misses=deal.solver_misses if deal and state.outcome else None,
        number=state.number,
        solved=state.solved,
        total=total,
        daily=DailyWord(day, state.streak) if day else None,
    )
