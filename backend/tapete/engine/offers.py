"""Legal actions. An offer is an action's `type` and the domain of each of its parameters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict

from tapete.engine.frozen import quick_init
from tapete.engine.refusals import NotNow


class Action(BaseModel):
    """What a seat does. A game subclasses it for each `type`, with a docstring and an example per field."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    type: str


@quick_init
@dataclass(frozen=True)
class Amounts:
    """Whole numbers from `min` to `max`, `step` apart."""

    min: int
    max: int
    step: int = 1

    def __contains__(self, amount: int) -> bool:
        return self.min <= amount <= self.max and (amount - self.min) % self.step == 0

    def __str__(self) -> str:
        return f"from {self.min} to {self.max}" + (f" in steps of {self.step}" if self.step > 1 else "")


@quick_init
@dataclass(frozen=True)
class Options:
    """One of a few values."""

    options: tuple[str, ...]

    def __contains__(self, option: str) -> bool:
        return option in self.options

    def __str__(self) -> str:
        return "one of " + ", ".join(self.options)


@dataclass(frozen=True)
class Text:
    """Any text up to a length."""

    max_length: int

    def __contains__(self, text: str) -> bool:
        return len(text) <= self.max_length

    def __str__(self) -> str:
        return f"at most {self.max_length} characters"


Domain = Amounts | Options | Text
Offer = Mapping[str, Any]


def offer(type: str, **domains: Domain) -> Offer:
    return {"type": type, **domains}


def find_offer(offers: Sequence[Offer], type: str) -> Offer | None:
    for offered in offers:
        if offered["type"] == type:
            return offered
    return None


def require_offered(action: Action, offers: Sequence[Offer]) -> None:
    """The one check of legality, so that what is offered and what is accepted cannot differ."""
    offered = find_offer(offers, action.type)
    if offered is None:
        others = ", ".join(other["type"] for other in offers) or "none"
        raise NotNow(f"You cannot {action.type} now. Legal actions: {others}.")
    for name, domain in offered.items():
        if name != "type" and getattr(action, name) not in domain:
            raise NotNow(f"The {name} of {action.type} must be {domain}.")
