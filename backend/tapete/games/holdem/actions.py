"""What a seat can do at a Hold'em table."""

from typing import Literal

from pydantic import Field

from tapete.engine.offers import Action
from tapete.engine.sitting import ComeBack as ComeBack
from tapete.engine.sitting import SitOut as SitOut
from tapete.engine.sitting import TopUp as TopUp


class Fold(Action):
    """Give up the hand."""

    type: Literal["fold"] = "fold"


class Check(Action):
    """Stay in when there is nothing to call."""

    type: Literal["check"] = "check"


class Call(Action):
    """Match the bet, or go all in for less. It costs the view's `to_call`."""

    type: Literal["call"] = "call"


class HoldemBet(Action):
    """Open the betting on a street."""

    type: Literal["bet"] = "bet"
    amount: int = Field(examples=[60])


class Raise(Action):
    """Raise to `amount`, which includes what the seat has already bet on this street."""

    type: Literal["raise"] = "raise"
    amount: int = Field(examples=[120])


class CallDown(Action):
    """Check or call any bet for the rest of this hand."""

    type: Literal["showdown"] = "showdown"


class NextHand(Action):
    """Deal the next hand, at a table with one player."""

    type: Literal["next"] = "next"


class HoldemRebuy(Action):
    """Take a fresh stack, free, after losing the last chip."""

    type: Literal["rebuy"] = "rebuy"


class Show(Action):
    """Turn your cards face up after a hand. A side action."""

    type: Literal["show"] = "show"


BettingAction = Fold | Check | Call | HoldemBet | Raise
HoldemAction = BettingAction | CallDown | NextHand | HoldemRebuy | TopUp | SitOut | ComeBack | Show
