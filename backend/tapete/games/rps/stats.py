"""What a round adds to a player's record, and the figures made from the totals."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from tapete.engine.steps import SeatResult
from tapete.games.rps.choices import CHOICES, NET, Choice, judge


@cache  # There are only 32, and every throw needs two.
def result_of(seat: int, own: Choice | None, other: Choice | None) -> SeatResult:
    outcome = judge(own, other)
    return SeatResult(
        seat,
        outcome,
        score=NET[outcome],
        counts={own: 1} if own else {},
        detail={"you": own, "opponent": other},
    )


def figures_of(counts: Mapping[str, float]) -> dict[str, Any]:
    throws = {choice: int(counts.get(choice, 0)) for choice in CHOICES}
    total = sum(throws.values())
    return {
        "throws": throws,
        "throw_shares": {choice: count / total if total else 0.0 for choice, count in throws.items()},
    }
