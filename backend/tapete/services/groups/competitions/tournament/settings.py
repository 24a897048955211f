"""What a tournament can be asked for, and a proposal for those who know only the people and the time."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any

import pydantic_core
from pydantic import BaseModel, ConfigDict, Field, create_model

from tapete.engine.refusals import Malformed
from tapete.engine.shapes import Shape, Upgrade
from tapete.engine.tournaments import Level, Tournaments
from tapete.services.common.validation import validating
from tapete.services.scoring.places import usual_payouts

MAX_ENTRANTS = 200
MAX_LEVELS = 100  # In the schedule. The levels go on rising after it.
MAX_SECONDS = 86_400

# A stack is counted in rounds at a level's cost: in poker, in big blinds.
USUAL_DEPTH = 100
LAST_DEPTH = 20  # A tournament is about over when all the chips in play come to this.
USUAL_RISE = 1.5
USUAL_LEVELS = 20

UPGRADES: list[Upgrade] = []  # A change to `TournamentSettings` adds its upgrade here.


class TournamentSettings(BaseModel):
    """The game adds options of its own."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    table_size: int = Field(ge=2, description="Unless given, as many as the game seats.")
    stack: int = Field(default=10_000, ge=2, le=10**8, description="Chips for each entry and rebuy.")
    levels: list[Level] = Field(default=[], max_length=MAX_LEVELS, description="Unless given, by `stack`.")
    level_seconds: int = Field(default=600, ge=1, le=MAX_SECONDS)
    break_every: int = Field(default=0, ge=0, le=MAX_LEVELS, description="Levels between breaks; 0 is none.")
    break_seconds: int = Field(default=300, ge=1, le=MAX_SECONDS)
    turn_seconds: int = Field(default=30, ge=1, le=MAX_SECONDS)
    deal_seconds: float | None = Field(default=None, ge=0, le=600, description="Null suits people.")
    late_entry_levels: int = Field(default=0, ge=0, le=1000, description="Entry is open for this many.")
    rebuys: int = Field(default=0, ge=0, le=100, description="For each entrant.")
    rebuy_levels: int = Field(default=4, ge=1, le=1000, description="Rebuys are open for this many.")
    payouts: list[Annotated[float, Field(ge=0, le=10**9)]] | None = Field(
        default=None,
        max_length=MAX_ENTRANTS,
        description="Points for each place, from the first. Null shares out 100 by the size of the field.",
    )
    fill_to: int = Field(default=0, ge=0, le=MAX_ENTRANTS, description="House bots make up this many.")


@cache
def settings_shape(game: Tournaments[Any]) -> Shape[Any]:
    options: dict[str, Any] = {
        name: (option.annotation, option) for name, option in game.options_type.model_fields.items()
    }
    model = create_model("TournamentSettings", __base__=TournamentSettings, **options)
    return Shape("tournament settings", model, [*UPGRADES, *game.options_upgrades])


def resolve(game: Tournaments[Any], asked: Mapping[str, Any]) -> TournamentSettings:
    given = {"table_size": game.max_seats, **asked}
    with validating("settings"):
        settings: TournamentSettings = settings_shape(game).type.model_validate_json(
            pydantic_core.to_json(given)
        )
    if settings.table_size > game.max_seats:
        raise Malformed(f"settings.table_size: a table seats at most {game.max_seats}.")
    if settings.fill_to and not game.has_house_bots:
        raise Malformed("settings.fill_to: this game has no house bots.")
    if settings.payouts and settings.payouts != sorted(settings.payouts, reverse=True):
        raise Malformed("settings.payouts: a place cannot get more than the one above it.")
    levels = []
    for index, level in enumerate(settings.levels):
        with validating(f"settings.levels.{index}"):
            levels.append(game.level_type.model_validate(level).model_dump())
        if index and game.cost(levels[-1]) < game.cost(levels[-2]):
            raise Malformed(f"settings.levels.{index}: level {index + 1} is lower than the one before it.")
    if levels and game.cost(levels[0]) > settings.stack:
        raise Malformed("settings.levels.0: the first level is above every stack.", "level_too_high")
    levels = levels or _schedule(game, settings.model_dump(), USUAL_DEPTH, USUAL_RISE, USUAL_LEVELS)
    return settings.model_copy(update={"levels": levels})


def level_at(game: Tournaments[Any], settings: TournamentSettings, number: int) -> Level:
    """Levels count from 1."""
    level = settings.levels[min(number, len(settings.levels)) - 1]
    for _ in range(number - len(settings.levels)):
        level, before = game.level_after(level), level
        if level == before:
            break
    return level


@dataclass(frozen=True)
class TournamentProposal:
    """`settings` can be edited and sent as they are. Play should end near `last_level`, after `minutes`."""

    settings: dict[str, Any]
    last_level: int
    minutes: int
    payouts: list[float]


def propose(
    game: Tournaments[Any], people: int, minutes: int, asked: Mapping[str, Any]
) -> TournamentProposal:
    """Whatever is `asked` for is kept, but for the levels."""
    level_minutes = min(
        (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 45, 60), key=lambda m: abs(minutes / m - 11)
    )
    usual = {
        "level_seconds": 60 * level_minutes,
        "break_every": max(1, 60 // level_minutes) if minutes >= 120 else 0,
        "late_entry_levels": 2,
    }
    settings = resolve(game, {**usual, **asked, "levels": []})
    each = settings.level_seconds + (settings.break_every and settings.break_seconds / settings.break_every)
    count = min(max(2, round(60 * minutes / each)), MAX_LEVELS - 3)
    depth = 25 if minutes < 30 else 50 if minutes < 75 else 100 if minutes < 240 else 200
    rise = (people * depth / LAST_DEPTH) ** (1 / (count - 1))
    proposed = settings.model_dump()
    proposed["levels"] = _schedule(game, proposed, depth, rise, count + 3)
    return TournamentProposal(
        proposed, count, round(count * each / 60), settings.payouts or usual_payouts(people)
    )


def _schedule(
    game: Tournaments[Any], settings: Mapping[str, Any], depth: int, rise: float, count: int
) -> list[Level]:
    levels: list[Level] = []
    for number in range(1, count + 1):
        level = game.level_costing(settings["stack"] / depth * rise ** (number - 1), number, settings)
        if levels and game.cost(level) <= game.cost(levels[-1]):  # Rounding must not stall them.
            level = _just_above(game, game.cost(levels[-1]), number, settings)
        levels.append(level)
    return levels


def _just_above(game: Tournaments[Any], cost: int, number: int, settings: Mapping[str, Any]) -> Level:
    tried = [game.level_costing(cost * (1 + tenths / 10), number, settings) for tenths in range(1, 11)]
    return next((level for level in tried if game.cost(level) > cost), tried[-1])
