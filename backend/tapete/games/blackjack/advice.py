"""What is best in one position, and why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from tapete.games.blackjack import odds
from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.ranks import Counts, count_hand
from tapete.games.blackjack.situations import situation_of

Reason = Literal[
    "strong_hand",
    "keep_soft_hand",
    "let_dealer_bust",
    "cannot_bust",
    "standing_loses_more",
    "double_while_ahead",
    "split_to_win_more",
    "split_to_lose_less",
    "half_is_cheaper",
    "insurance_overpriced",
    "insurance_pays",
]


@dataclass(frozen=True)
class BlackjackAdvice:
    """The value of each legal play per unit of the first bet, the best one, and the chances behind it."""

    ev: dict[Play, float]
    best: Play
    reason: Reason
    situation: str
    total: int
    soft: bool
    dealer_busts: float | None  # Once the peek has found no blackjack; null when deciding on insurance.
    hit_busts: float | None
    dealer_blackjack: float | None  # Only when deciding on insurance.
    counted: bool  # Whether it takes account of cards seen earlier, or assumes a full shoe.


def best_of(values: Mapping[Play, float]) -> Play:
    return max(values, key=values.__getitem__)


def explain(
    values: dict[Play, float],
    hand: Sequence[int],
    upcard: int,
    unseen: Counts,
    dealer_busts: float | None,
    counted: bool = False,
) -> BlackjackAdvice:
    best, insuring = best_of(values), "insure" in values
    total, soft = count_hand(hand)
    return BlackjackAdvice(
        ev=values,
        best=best,
        reason=_reason(best, values[best], hand),
        situation=situation_of(hand, upcard, tuple(values)),
        total=total,
        soft=soft,
        dealer_busts=None if insuring else dealer_busts,
        hit_busts=None if insuring else odds.hit_busts(hand, upcard, unseen),
        dealer_blackjack=odds.dealer_blackjack(unseen, upcard) if insuring else None,
        counted=counted,
    )


def _reason(best: Play, value: float, hand: Sequence[int]) -> Reason:
    total, soft = count_hand(hand)
    reasons: dict[Play, Reason] = {
        "stand": "keep_soft_hand" if soft else "strong_hand" if total >= 17 else "let_dealer_bust",
        "hit": "cannot_bust" if sum(hand) <= 11 else "standing_loses_more",
        "double": "double_while_ahead",
        "split": "split_to_win_more" if value > 0 else "split_to_lose_less",
        "surrender": "half_is_cheaper",
        "insure": "insurance_pays",
        "decline_insurance": "insurance_overpriced",
    }
    return reasons[best]
