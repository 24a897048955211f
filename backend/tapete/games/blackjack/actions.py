"""What the player can do."""

from typing import Literal

from pydantic import Field

from tapete.engine.offers import Action
from tapete.engine.sitting import ComeBack, SitOut, TopUp

Play = Literal["stand", "hit", "double", "split", "surrender", "insure", "decline_insurance"]

INSURANCE_PLAYS: tuple[Play, ...] = ("decline_insurance", "insure")


class BlackjackBet(Action):
    """Stake chips. The round is dealt at once or, at a shared table, when every bet is in."""

    type: Literal["bet"] = "bet"
    amount: int = Field(examples=[50])


class Hit(Action):
    """Take a card."""

    type: Literal["hit"] = "hit"


class Stand(Action):
    """Keep the hand as it is."""

    type: Literal["stand"] = "stand"


class Double(Action):
    """Double the hand's bet and take exactly one more card."""

    type: Literal["double"] = "double"


class Split(Action):
    """Make two hands of a pair, with a second bet."""

    type: Literal["split"] = "split"


class Surrender(Action):
    """Give up the first two cards for half the bet."""

    type: Literal["surrender"] = "surrender"


class Insure(Action):
    """Stake half the bet, at 2 to 1, that the dealer's ace hides a blackjack."""

    type: Literal["insure"] = "insure"


class DeclineInsurance(Action):
    """Play on without insurance."""

    type: Literal["decline_insurance"] = "decline_insurance"


class BlackjackRebuy(Action):
    """Take the table's `stack` again, free, when the least bet is out of reach."""

    type: Literal["rebuy"] = "rebuy"


PlayAction = Hit | Stand | Double | Split | Surrender | Insure | DeclineInsurance
BlackjackAction = BlackjackBet | PlayAction | BlackjackRebuy | SitOut | ComeBack | TopUp
