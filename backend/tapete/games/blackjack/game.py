"""Blackjack's entry in the registry."""

import json
from collections.abc import Mapping
from dataclasses import astuple
from typing import Any

from tapete.engine.game import Game, Occasion
from tapete.games.blackjack.actions import BlackjackAction
from tapete.games.blackjack.advice import BlackjackAdvice
from tapete.games.blackjack.events import BlackjackEvent
from tapete.games.blackjack.house import PRESETS, HouseRules
from tapete.games.blackjack.rules import BlackjackRules
from tapete.games.blackjack.settings import BlackjackSettings, RuleChoice
from tapete.games.blackjack.shared.rules import SharedRules
from tapete.games.blackjack.state import BlackjackState
from tapete.games.blackjack.stats import RANKING, figures_of
from tapete.games.blackjack.stored import UPGRADES
from tapete.games.blackjack.strategy import Study, studied_rules
from tapete.games.blackjack.view import BlackjackView


class Blackjack(Game[BlackjackSettings]):
    id = "blackjack"
    has_start = True
    rules_version = 1
    settings_type = BlackjackSettings
    state_type = BlackjackState
    view_type = BlackjackView
    action_type = BlackjackAction
    event_type = BlackjackEvent
    advice_type = BlackjackAdvice
    upgrades = UPGRADES
    ranking = RANKING

    def __init__(self) -> None:
        self.presets = {preset: RuleChoice(preset=preset).model_dump() for preset in PRESETS}

    def rules(self, settings: BlackjackSettings, occasion: Occasion) -> BlackjackRules:
        kind = SharedRules if settings.shared else BlackjackRules
        return kind(settings, occasion.study or self.study(self.study_name(settings)))

    def figures(self, counts: Mapping[str, float], peaks: Mapping[str, float]) -> Mapping[str, Any]:
        return figures_of(counts, peaks)

    def study_name(self, settings: BlackjackSettings) -> str:
        return json.dumps(astuple(studied_rules(settings.house)), separators=(",", ":"))

    def study(self, name: str) -> Study:
        # NumPy is loaded only by the processes that analyse.
        from tapete.games.blackjack.analysis.study import study_rules

        return study_rules(HouseRules(*json.loads(name)))
