"""What a seat can do."""

from typing import Any, Literal

from pydantic import Field, field_validator

from tapete.engine.offers import Action
from tapete.games.rps.choices import Choice


class Throw(Action):
    """Throw rock, paper or scissors. It stays hidden until both throws are in."""

    type: Literal["throw"] = "throw"
    choice: Choice = Field(examples=["rock"])

    @field_validator("choice", mode="before")
    @classmethod
    def _any_letter_case(cls, choice: Any) -> Any:
        return choice.lower() if isinstance(choice, str) else choice


class Concede(Action):
    """Instead of throwing, give a match between two players to the other one."""

    type: Literal["concede"] = "concede"


RpsAction = Throw | Concede
