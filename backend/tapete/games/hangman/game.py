"""Hangman's entry in the registry."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from tapete.engine.game import Game, Occasion, Ranking
from tapete.engine.refusals import Malformed
from tapete.games.hangman.actions import HangmanAction
from tapete.games.hangman.coach import HangmanAdvice
from tapete.games.hangman.dealers import CasualDealer, ChallengeDealer, DailyDealer, Dealer, RankedDealer
from tapete.games.hangman.events import HangmanEvent
from tapete.games.hangman.letters import KEYS, Language
from tapete.games.hangman.lists import Library, WordList, built_in
from tapete.games.hangman.reader import read_playable
from tapete.games.hangman.rules import HangmanRules
from tapete.games.hangman.settings import HangmanSettings
from tapete.games.hangman.state import HangmanState
from tapete.games.hangman.stats import figures_of
from tapete.games.hangman.view import HangmanView


class Hangman(Game[HangmanSettings]):
    id = "hangman"
    has_challenges = True
    rules_version = 1
    settings_type = HangmanSettings
    state_type = HangmanState
    view_type = HangmanView
    action_type = HangmanAction
    event_type = HangmanEvent
    advice_type = HangmanAdvice
    ranking = Ranking(metric="win_rate", kind="share", established=20, boards=tuple(KEYS))

    def __init__(self, words_file: Path | None = None) -> None:
        self.library = Library(words_file)
        self.presets = {
            "english": {"language": "en"},
            "spanish": {"language": "es"},
            "daily": {"mode": "daily"},
        }

    def rules(self, settings: HangmanSettings, occasion: Occasion) -> HangmanRules:
        return HangmanRules(self._dealer(settings, occasion))

    def figures(self, counts: Mapping[str, float], peaks: Mapping[str, float]) -> Mapping[str, Any]:
        return figures_of(counts, peaks)

    def _dealer(self, settings: HangmanSettings, occasion: Occasion) -> Dealer:
        language = settings.language
        if settings.words is not None:
            own = own_words(settings.words, language)
            return ChallengeDealer(own) if occasion.challenge else CasualDealer(own, graded=False)
        if occasion.challenge:
            raise Malformed("A Hangman challenge needs its list in the setting `words`.", "words_needed")
        if settings.mode == "daily":
            return DailyDealer(built_in(language), occasion.today)
        if settings.plain:
            return RankedDealer(built_in(language))
        chosen = self.library.choose(language, settings.category, settings.difficulty)
        return CasualDealer(chosen, graded=settings.category != "local")


@lru_cache(maxsize=64)  # A whole class plays one list.
def own_words(text: str, language: Language) -> WordList:
    return WordList(language, read_playable(text).entries)
