"""What a game of Rock-Paper-Scissors can be asked for."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from tapete.engine.game import GameSettings

Opponent = Literal["random", "adaptive", "player"]

DEFAULT_TURN_SECONDS = 30


class RpsSettings(GameSettings):
    """An endless game against either house opponent is ranked."""

    opponent: Opponent = Field(
        default="random",
        description="`random` throws evenly, `adaptive` learns your habits, `player` is whoever you invite.",
    )
    first_to: int | None = Field(
        default=None, ge=1, le=10_000, description="The wins that take the match. Null is endless."
    )
    turn_seconds: int | None = Field(
        default=None,
        ge=1,
        le=86_400,
        description=f"Time for a throw between two players: {DEFAULT_TURN_SECONDS} if left out. "
        "Null is no clock.",
    )
    rounds: int | None = Field(
        default=None, ge=1, le=1_000_000, description="The match ends after this many throws, on its score."
    )
    deal_seconds: float | None = Field(
        default=None, ge=0, le=3600, description="The rest between two players' throws. Null is none."
    )

    @model_validator(mode="before")
    @classmethod
    def _players_get_a_clock(cls, given: Any) -> Any:
        if isinstance(given, dict) and given.get("opponent") == "player":
            return {"turn_seconds": DEFAULT_TURN_SECONDS, **given}
        return given

    @model_validator(mode="after")
    def _suits_the_opponent(self) -> Self:
        if self.opponent == "player" and self.seed is not None:
            raise ValueError("a seed is for a game against the house")
        if self.opponent != "player" and self.turn_seconds is not None:
            raise ValueError("turn_seconds needs opponent: player, since the house does not hurry you")
        return self
