"""Advice from the last ten rounds, which is all that the view holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from tapete.games.rps.choices import BEATER, CHOICES, Choice
from tapete.games.rps.view import RpsThrows


@dataclass(frozen=True)
class RpsAdvice:
    """`best` holds the throws worth making, and `reason` says why.

    `house_is_random`: no throw is better than another. `no_habit`: the recent throws give nothing away.
    `habit`: they point to `expected`, so the house is likely to throw what beats it.
    """

    best: tuple[Choice, ...]
    reason: Literal["house_is_random", "no_habit", "habit"]
    expected: Choice | None = None


def advise(history: Sequence[RpsThrows], *, house_learns: bool) -> RpsAdvice:
    if not house_learns:
        return RpsAdvice(CHOICES, "house_is_random")
    expected = _next_in_pattern([past.you for past in history])
    if expected is None:
        return RpsAdvice(CHOICES, "no_habit")
    return RpsAdvice((BEATER[BEATER[expected]],), "habit", expected)


def _next_in_pattern(throws: Sequence[Choice | None]) -> Choice | None:
    """The throw that would carry on a cycle of up to three. `throws` is newest first."""
    for period in (1, 2, 3):
        span = period + 3
        if len(throws) >= span and throws[: span - period] == throws[period:span]:
            return throws[period - 1]
    return None
