"""The side actions and events of every shared table with chips: sitting out, coming back and topping up."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from tapete.engine.offers import Action
from tapete.engine.steps import Event


class TopUp(Action):
    """Add chips for the next hand, up to the table's `stack`. A side action."""

    type: Literal["top_up"] = "top_up"
    amount: int = Field(examples=[500])


class SitOut(Action):
    """Keep the seat but be left out from the next hand on. A side action."""

    type: Literal["sit_out"] = "sit_out"


class ComeBack(Action):
    """Be dealt in again. A side action."""

    type: Literal["come_back"] = "come_back"


@dataclass(frozen=True, kw_only=True)
class TopUpOrdered(Event):
    """A seat that is in the hand asks for chips, which come when it is over."""

    type: Literal["top_up_ordered"] = "top_up_ordered"
    seat: int
    chips: int


@dataclass(frozen=True, kw_only=True)
class ToppedUp(Event):
    """A seat adds chips, which make `stack`."""

    type: Literal["topped_up"] = "topped_up"
    seat: int
    chips: int
    stack: int


@dataclass(frozen=True, kw_only=True)
class SatOut(Event):
    """A seat sits out, by choice or because it ran out of time."""

    type: Literal["sat_out"] = "sat_out"
    seat: int
    timed_out: bool


@dataclass(frozen=True, kw_only=True)
class CameBack(Event):
    """A seat that sat out is playing again."""

    type: Literal["came_back"] = "came_back"
    seat: int
