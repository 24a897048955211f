"""What a player can ask of a table: a preset, and rules that override it."""

from dataclasses import replace
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator, model_validator

from tapete.engine.game import MAX_CHIPS, GameSettings
from tapete.games.blackjack.house import MIN_BET, PRESETS, STARTING_CHIPS, HouseRules, Preset

MAX_SEATS = 7
SHARED_TURN_SECONDS = 30

_FOR_COMPANY = ("turn_seconds", "deal_seconds", "stack", "reset_stacks")
_PAYOUTS = {"3:2": 1.5, "6:5": 1.2}


class BlackjackRuleChanges(BaseModel):
    """Rules that override the preset's. What is left out stays as the preset has it."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    decks: int | None = Field(default=None, ge=1, le=8)
    hit_soft_17: bool | None = None
    double_after_split: bool | None = None
    max_hands: int | None = Field(default=None, ge=1, le=4, description="After splits; 1 allows none.")
    surrender: bool | None = Field(default=None, description="Late surrender.")
    blackjack_pays: float | None = Field(
        default=None, description='1.5 or 1.2, also written "3:2" or "6:5".', examples=[1.5]
    )
    penetration: float | None = Field(
        default=None,
        ge=0,
        le=0.9,
        description="The share of the shoe in front of the cut card. 0 shuffles before every round.",
    )

    @field_validator(
        "blackjack_pays", mode="before", json_schema_input_type=Literal[1.5, 1.2, "3:2", "6:5"] | None
    )
    @classmethod
    def _read_payout(cls, pays: Any) -> Any:
        if pays not in (None, *_PAYOUTS, *_PAYOUTS.values()):
            raise ValueError("a blackjack pays 1.5 (3:2) or 1.2 (6:5)")
        return _PAYOUTS.get(pays, pays)


class RuleChoice(BaseModel):
    """A preset and changes to it. Once validated, `rules` names every rule that can be changed."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    preset: Preset = "casino"
    rules: BlackjackRuleChanges = Field(default_factory=BlackjackRuleChanges, validate_default=True)

    @field_validator("rules")
    @classmethod
    def _fill_from_preset(cls, changes: BlackjackRuleChanges, info: ValidationInfo) -> BlackjackRuleChanges:
        preset = PRESETS[info.data.get("preset", "casino")]
        return changes.model_copy(
            update={name: getattr(preset, name) for name, value in changes if value is None}
        )

    @property
    def house(self) -> HouseRules:
        return replace(PRESETS[self.preset], **dict(self.rules))


class BlackjackSettings(GameSettings, RuleChoice):
    """A Blackjack table. It is ranked if solo, with the `casino` rules unchanged and no `practice`."""

    count_cards: bool = Field(
        default=False, description="In practice, advice takes account of the cards seen since the shuffle."
    )
    rounds: int | None = Field(
        default=None, ge=1, le=1_000_000, description="The game session finishes after this many hands."
    )
    seats: int = Field(default=1, ge=1, le=MAX_SEATS, description="More than 1 makes a shared table.")
    turn_seconds: int | None = Field(
        default=None,
        ge=1,
        le=86_400,
        description="A shared table's clock for bets and plays; null is none. Unless given, 30 there.",
    )
    deal_seconds: float | None = Field(
        default=None,
        ge=0,
        le=3600,
        description="A shared table's rest between rounds. Null is 3, and 1 for each of the dealer's cards.",
    )
    stack: int = Field(
        default=STARTING_CHIPS, ge=MIN_BET, le=MAX_CHIPS, description="A shared table's buy-in and rebuy."
    )
    reset_stacks: bool = Field(default=False, description="Every shared round starts from `stack`.")

    @property
    def shared(self) -> bool:
        return self.seats > 1

    @model_validator(mode="before")
    @classmethod
    def _company_brings_a_clock(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.get("seats", 1) != 1:
            return {"turn_seconds": SHARED_TURN_SECONDS} | given
        return given

    @model_validator(mode="after")
    def _fits_the_seats(self) -> Self:
        if self.shared and self.count_cards:
            raise ValueError("count_cards is for a solo table, since a shared one has no coach")
        for name in () if self.shared else _FOR_COMPANY:
            if getattr(self, name) != type(self).model_fields[name].default:
                raise ValueError(f"{name} is for a shared table: set seats from 2 to {MAX_SEATS}")
        return self

    @model_validator(mode="after")
    def _counting_is_for_practice(self) -> Self:
        if self.count_cards and not self.practice:
            raise ValueError("count_cards needs practice: true")
        return self
