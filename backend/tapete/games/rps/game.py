"""Rock-Paper-Scissors in the registry."""

from collections.abc import Mapping
from typing import Any

from tapete.engine.game import Game, Occasion, Ranking
from tapete.engine.rules import Plan
from tapete.games.rps.actions import RpsAction
from tapete.games.rps.adaptive.rules import MEMORY_NAME, AgainstAdaptive
from tapete.games.rps.against_house import AgainstHouse
from tapete.games.rps.between_players import BetweenPlayers
from tapete.games.rps.coach import RpsAdvice
from tapete.games.rps.events import RpsEvent
from tapete.games.rps.leagues import RpsLeagues
from tapete.games.rps.rules import RpsRules
from tapete.games.rps.settings import RpsSettings
from tapete.games.rps.state import Match
from tapete.games.rps.stats import figures_of
from tapete.games.rps.stored import UPGRADES
from tapete.games.rps.view import RpsView

_PRESETS: dict[str, dict[str, Any]] = {
    "random": {"opponent": "random"},
    "adaptive": {"opponent": "adaptive"},
    "match": {"opponent": "player", "first_to": 3},
}


class RockPaperScissors(Game[RpsSettings]):
    id = "rps"
    rules_version = 1
    settings_type = RpsSettings
    state_type = Match
    view_type = RpsView
    action_type = RpsAction
    event_type = RpsEvent
    advice_type = RpsAdvice
    upgrades = UPGRADES
    presets = _PRESETS
    leagues = RpsLeagues()
    ranking = Ranking(
        metric="net_wins",
        kind="mean",
        established=100,
        boards=("random", "adaptive"),
        spread=(2 / 3) ** 0.5,  # Of a throw that is as likely to win, tie or lose.
    )

    def rules(self, settings: RpsSettings, occasion: Occasion) -> RpsRules:
        if settings.opponent == "player":
            plan = Plan(
                seats=2,
                turn_seconds=settings.turn_seconds,
                rounds=settings.rounds,
                deal_seconds=settings.deal_seconds,
            )
            return BetweenPlayers(plan, settings.first_to)
        ranked = not (settings.practice or settings.first_to or settings.rounds)
        learns = settings.opponent == "adaptive"
        plan = Plan(
            seats=2,
            house_bots=1,
            board=settings.opponent if ranked else None,
            coached=settings.practice,
            memory=MEMORY_NAME if learns else None,
            rounds=settings.rounds,
        )
        return (AgainstAdaptive if learns else AgainstHouse)(plan, settings.first_to)

    def figures(self, counts: Mapping[str, float], peaks: Mapping[str, float]) -> Mapping[str, Any]:
        return figures_of(counts)
