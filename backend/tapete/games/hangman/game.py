"""Hangman's entry in the registry."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from tapete.engine.game import Game, Occasion
from tapete.engine.refusals import Malformed
from tapete.games.hangman.actions import HangmanAction
from tapete.games.hangman.coach import HangmanAdvice
from tapete.games.hangman.dealers import CasualDealer, ChallengeDealer, DailyDealer, Dealer, RankedDealer
from tapete.games.hangman.events import HangmanEvent
from tapete.games.hangman.letters import Language
from tapete.games.hangman.lists import Library, OwnList, WordList, built_in
from tapete.games.hangman.race.rules import RaceRules
from tapete.games.hangman.reader import read_playable
from tapete.games.hangman.rules import HangmanRules
from tapete.games.hangman.settings import HangmanSettings
from tapete.games.hangman.state import Deal, HangmanState
from tapete.games.hangman.stats import RANKING, figures_of
from tapete.games.hangman.stored import UPGRADES
from tapete.games.hangman.view import HangmanView


class Hangman(Game[HangmanSettings]):
    id = "hangman"
    has_start = True
    has_challenges = True
    challenge_options = ("hints", "shuffle")
    rules_version = 1
    settings_type = HangmanSettings
    state_type = HangmanState
    view_type = HangmanView
    action_type = HangmanAction
    event_type = HangmanEvent
    advice_type = HangmanAdvice
    draw_type = Deal | None
    list_setting = "words"
    list_type = OwnList
    upgrades = UPGRADES
    ranking = RANKING

    def __init__(self, words_file: Path | None = None) -> None:
        self.library = Library(words_file)
        self.presets = {
            "english": {"language": "en"},
            "spanish": {"language": "es"},
            "daily": {"mode": "daily"},
        }

    def rules(self, settings: HangmanSettings, occasion: Occasion) -> HangmanRules | RaceRules:
        if settings.seats > 1:
            if occasion.challenge:
                raise Malformed("seats: a challenge is played alone. For a live race, open a game session.")
            return RaceRules(self._dealer(settings, occasion), settings)
        return HangmanRules(self._dealer(settings, occasion), settings.hints)

    def figures(self, counts: Mapping[str, float], peaks: Mapping[str, float]) -> Mapping[str, Any]:
        return figures_of(counts, peaks)

    @staticmethod
    def read_list(settings: HangmanSettings) -> OwnList:
        return OwnList(read_playable(settings.words or "").entries)

    def study_name(self, settings: HangmanSettings) -> str | None:
        if settings.difficulty is None:
            return None
        source = "local" if settings.category == "local" else "built-in"
        return f"{settings.language}/{source}/{self.library.whole(settings.language, source).edition}"

    def study(self, name: str) -> dict[str, int]:
        language, source, _ = name.split("/")
        return self.library.whole(cast(Language, language), source).study()

    def _dealer(self, settings: HangmanSettings, occasion: Occasion) -> Dealer:
        language = settings.language
        if settings.words is not None:
            own = WordList(language, (occasion.entries or self.read_list(settings)).entries)
            if occasion.challenge or settings.seats > 1:
                return ChallengeDealer(own, settings.shuffle)
            return CasualDealer(own, graded=False)
        if occasion.challenge:
            raise Malformed("A Hangman challenge needs its list in the setting `words`.", "words_needed")
        if settings.mode == "daily":
            return DailyDealer(built_in(language), occasion.today)
        if settings.plain and settings.seats == 1:
            return RankedDealer(built_in(language))
        self.library.whole(language, settings.category).learn(occasion.study or {})
        chosen = self.library.choose(language, settings.category, settings.difficulty)
        return CasualDealer(chosen, graded=settings.category != "local")
