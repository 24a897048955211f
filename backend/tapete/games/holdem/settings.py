"""What a Hold'em table can be asked for."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from tapete.engine.game import MAX_CHIPS, GameSettings

BotLevel = Literal["easy", "medium", "hard"]

MAX_SEATS = 9
DEFAULT_SEATS = 6
SHARED_TURN_SECONDS = 30


class HoldemSettings(GameSettings):
    """No-limit Texas Hold'em. The defaults, and only they, are ranked."""

    seats: int = Field(default=DEFAULT_SEATS, ge=2, le=MAX_SEATS, description="With the host and house bots.")
    bots: int = Field(
        default=DEFAULT_SEATS - 1,
        ge=0,
        lt=MAX_SEATS,
        description="House bots. Unless given, they fill every other seat; fewer make a shared table.",
    )
    bot_level: BotLevel = "medium"
    stack: int = Field(default=2000, ge=1, le=MAX_CHIPS, description="Chips for each buy-in and rebuy.")
    small_blind: int = Field(default=10, ge=1, le=MAX_CHIPS, description="Unless given, half the big blind.")
    big_blind: int = Field(default=20, ge=1, le=MAX_CHIPS, description="Unless given, twice the small blind.")
    ante: int = Field(default=0, ge=0, le=MAX_CHIPS, description="Paid by everyone, every hand.")
    big_blind_ante: bool = Field(default=False, description="The big blind alone pays the `ante`.")
    turn_seconds: int | None = Field(
        default=None,
        ge=1,
        le=86_400,
        description="The clock; null is none. Unless given, 30 at a shared table and none at a solo one.",
    )
    blinds_rise_every: int | None = Field(
        default=None,
        ge=1,
        le=1000,
        description="Hands for each level of blinds. There is then no rebuy, and play ends with one winner.",
    )
    deal_seconds: float | None = Field(
        default=None,
        ge=0,
        le=3600,
        description="The rest between hands at a shared table. Null is 4 to 12, by how the hand ended.",
    )
    rounds: int | None = Field(
        default=None, ge=1, le=1_000_000, description="The game session finishes after this many hands."
    )
    reset_stacks: bool = Field(default=False, description="Every hand starts from `stack`.")

    @property
    def shared(self) -> bool:
        return self.seats - self.bots > 1

    @model_validator(mode="before")
    @classmethod
    def _defaults_that_follow_others(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        seats = given.get("seats", DEFAULT_SEATS)
        defaults = {}
        if _within(seats, 2, MAX_SEATS):
            defaults["bots"] = seats - 1
            if _within(given.get("bots"), 0, seats - 2):
                defaults["turn_seconds"] = SHARED_TURN_SECONDS
        if _within(given.get("big_blind"), 1, MAX_CHIPS):
            defaults["small_blind"] = max(1, given["big_blind"] // 2)
        if _within(given.get("small_blind"), 1, MAX_CHIPS):
            defaults["big_blind"] = min(MAX_CHIPS, given["small_blind"] * 2)
        return defaults | given

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        if self.bots >= self.seats:
            raise ValueError(f"bots must leave you a seat: at most {self.seats - 1} with {self.seats} seats")
        if self.small_blind > self.big_blind:
            raise ValueError("small_blind must not be more than big_blind")
        if self.reset_stacks and self.blinds_rise_every:
            raise ValueError("reset_stacks cannot go with blinds_rise_every, since nobody would ever go out")
        return self


def _within(value: object, least: int, most: int) -> bool:
    return isinstance(value, int) and least <= value <= most
