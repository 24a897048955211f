"""Rock-Paper-Scissors in a league."""

from collections.abc import Mapping
from typing import Any

from tapete.engine.leagues import Leagues
from tapete.games.rps.choices import NET
from tapete.games.rps.state import Match


class RpsLeagues(Leagues[Match]):
    forfeit_score = NET["lost"]

    def table_settings(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        return {"opponent": "player", "rounds": settings["rounds"], "turn_seconds": settings["turn_seconds"]}

    def conceded_by(self, state: Match) -> int | None:
        ending = state.ending
        if ending is None or ending.reason != "conceded" or ending.winner is None:
            return None
        return 1 - ending.winner
