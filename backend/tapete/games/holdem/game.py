"""Hold'em's entry in the registry."""

from collections.abc import Mapping
from typing import Any

from tapete.engine.game import Game, Occasion
from tapete.games.holdem import bots, stats
from tapete.games.holdem.actions import HoldemAction
from tapete.games.holdem.coach import HoldemAdvice
from tapete.games.holdem.events import HoldemEvent
from tapete.games.holdem.leagues import HoldemLeagues, LeagueTableRules
from tapete.games.holdem.rules import HoldemRules
from tapete.games.holdem.settings import HoldemSettings
from tapete.games.holdem.stored import UPGRADES
from tapete.games.holdem.table.state import HoldemState
from tapete.games.holdem.tournaments import HoldemTournaments, TournamentTableRules
from tapete.games.holdem.view import HoldemView

PRESETS: Mapping[str, Mapping[str, Any]] = {
    "six_handed": {},
    "heads_up": {"seats": 2},
    "poker_night": {"seats": 9, "bots": 0},
    "tournament": {"seats": 9, "bots": 0, "blinds_rise_every": 10},
}


class Holdem(Game[HoldemSettings]):
    id = "holdem"
    has_start = True
    rules_version = 1
    settings_type = HoldemSettings
    state_type = HoldemState
    view_type = HoldemView
    action_type = HoldemAction
    event_type = HoldemEvent
    advice_type = HoldemAdvice
    upgrades = UPGRADES
    ranking = stats.RANKING
    presets = PRESETS
    tournaments = HoldemTournaments()
    leagues = HoldemLeagues()

    def rules(self, settings: HoldemSettings, occasion: Occasion) -> HoldemRules:
        if occasion.competition == "league":
            return LeagueTableRules(settings)
        return (TournamentTableRules if occasion.competition == "tournament" else HoldemRules)(settings)

    def warm_up(self) -> None:
        bots.warm_up()

    def figures(self, counts: Mapping[str, float], peaks: Mapping[str, float]) -> Mapping[str, Any]:
        return stats.figures_of(counts, peaks)
