"""What a game played for chips adds in order to have tournaments over many tables.

Its rules are then asked for with `Occasion.competition`. They must take `sit_with_chips` and a change of
terms at any time, sell no chips, never be `Over`, and rest in an `Interval()` until they are told to `deal`.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from pydantic import BaseModel

from tapete.engine.offers import Action
from tapete.engine.shapes import Upgrade
from tapete.engine.steps import StateT

Level = dict[str, int]  # The table settings that rise with the clock, such as the blinds.


class Tournaments(ABC, Generic[StateT]):
    max_seats: int
    level_type: type[BaseModel]  # Checks a `Level`, and fills in its defaults.
    options_type: type[BaseModel]  # The game's own settings of a tournament.
    options_upgrades: Sequence[Upgrade] = ()
    has_house_bots = False  # Its rules have a `house_action`, so the house can make up the field.
    away_action: Action | None = None  # Marks a seat as `is_away`.

    @abstractmethod
    def table_settings(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        """From a tournament's settings, which include the game's options."""

    @abstractmethod
    def level_costing(self, chips: float, number: int, settings: Mapping[str, Any]) -> Level:
        """For a proposed schedule: the level, in round figures, whose `cost` is nearest to `chips`."""

    @abstractmethod
    def level_after(self, level: Level) -> Level:
        """For when the schedule has run out."""

    @abstractmethod
    def cost(self, level: Level) -> int:
        """The least that it takes to play a round."""

    @abstractmethod
    def rest_seconds(self, state: StateT, house: Sequence[int]) -> float:
        """How long people need to take in the round just ended, and the `house` seats' last moves."""

    def next_to_move(self, state: StateT, seats: Sequence[int]) -> int:
        """Which of these seats goes to a shorter table."""
        return seats[0]

    def seat_for_mover(self, state: StateT, free: Sequence[int]) -> int:
        """Where they sit when they get there."""
        return free[0]

    def is_away(self, state: StateT, seat: int) -> bool:
        """Whether the table has stopped waiting for this seat. That goes with its player when they move."""
        return False
