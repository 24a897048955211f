"""What a game for two adds in order to have leagues.

They count each round's `SeatResult.score`. The two seats' scores must add up to zero, since a forfeit gives
one side what it costs the other.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from pydantic import BaseModel

from tapete.engine.shapes import Upgrade
from tapete.engine.steps import StateT


class NoOptions(BaseModel):
    pass


class Leagues(ABC, Generic[StateT]):
    # For each round that is given up. It must be no better than the worst that a seat can make sure of.
    forfeit_score: float
    options_type: type[BaseModel] = NoOptions  # The game's own settings of a league.
    options_upgrades: Sequence[Upgrade] = ()

    @abstractmethod
    def table_settings(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        """Of a table for two that plays `rounds` on equal terms, with `turn_seconds` and no rest."""

    def conceded_by(self, state: StateT) -> int | None:
        """The seat that has given up the match by a move, if the game has such a move."""
        return None
