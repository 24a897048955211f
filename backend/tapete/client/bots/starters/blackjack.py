"""A Blackjack bot to start from. It hits and stands by the dealer's card, and never doubles or splits.

Try it: tapete arena blackjack THIS_FILE house:coach
"""

from typing import Any

from tapete.client import Session


def decide(turn: Session) -> tuple[str, dict[str, Any]]:
    if bet := turn.offer("bet"):
        return "bet", {"amount": bet["amount"]["min"]}
    if turn.offer("decline_insurance"):
        return "decline_insurance", {}
    view = turn.view
    hand = view["hands"][view["active_hand"]]
    dealer_is_weak = view["dealer"]["total"] <= 6
    stand_from = 18 if hand["soft"] else 13 if dealer_is_weak else 17
    return ("stand" if hand["total"] >= stand_from else "hit"), {}
