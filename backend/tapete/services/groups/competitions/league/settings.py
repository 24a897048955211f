"""What a league can be asked for."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import pydantic_core
from pydantic import BaseModel, ConfigDict, Field, create_model

from tapete.engine.leagues import Leagues
from tapete.engine.shapes import Shape, Upgrade
from tapete.services.common.validation import validating
from tapete.services.tables.table import SeatKind

MAX_LEAGUE_ENTRANTS = 40
MAX_ROUNDS = 100_000  # For each pairing.
MAX_TABLES_AT_ONCE = 16  # Well within a player's open game sessions and live connections.
PROGRAMS_TABLES = 8
SPARE_TURNS = 4

UPGRADES: list[Upgrade] = []  # A change to `LeagueSettings` adds its upgrade here.


class LeagueSettings(BaseModel):
    """The game adds options of its own."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    rounds: int = Field(default=100, ge=1, le=MAX_ROUNDS, description="For each pairing.")
    turn_seconds: int = Field(default=30, ge=1, le=86_400)
    think_seconds: int | None = Field(
        default=None, ge=1, le=10**7, description="For all of an entrant's decisions in one pairing."
    )
    absent_seconds: int | None = Field(
        default=None, ge=1, le=10**6, description="How long an absent entrant is waited for."
    )
    tables_at_once: int | None = Field(
        default=None, ge=1, le=MAX_TABLES_AT_ONCE, description="For each program. A person gets one."
    )
    approval: bool = Field(default=False, description="The director must approve each entry.")

    @property
    def thinking_time(self) -> int:
        return self.think_seconds or self.turn_seconds * (self.rounds + SPARE_TURNS)

    @property
    def patience(self) -> int:
        return self.absent_seconds or self.turn_seconds * SPARE_TURNS

    def tables_for(self, kind: SeatKind) -> int:
        return 1 if kind == "person" else self.tables_at_once or PROGRAMS_TABLES


@cache
def settings_shape(game: Leagues[Any]) -> Shape[Any]:
    model = create_model("LeagueSettings", __base__=(game.options_type, LeagueSettings))
    return Shape("league settings", model, [*UPGRADES, *game.options_upgrades])


def resolve(game: Leagues[Any], asked: Mapping[str, Any]) -> LeagueSettings:
    with validating("settings"):
        settings: LeagueSettings = settings_shape(game).type.model_validate_json(pydantic_core.to_json(asked))
    return settings
