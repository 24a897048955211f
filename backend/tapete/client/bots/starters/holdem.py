"""A Hold'em bot to start from. It bets pairs and high cards, and calls with the rest only when that is cheap.

Try it: tapete arena holdem THIS_FILE house:easy
"""

from typing import Any

from tapete.client import Session


def decide(turn: Session) -> tuple[str, dict[str, Any]]:
    view = turn.view  # Also there: turn.legal_actions, and turn.events since your last decision.
    mine = [card[0] for card in view["hole_cards"]]
    board = [card[0] for card in view["board"]]
    high_cards = not board and all(rank in "TJQKA" for rank in mine)
    strong = high_cards or mine[0] == mine[1] or any(rank in board for rank in mine)

    wager = turn.offer("bet") or turn.offer("raise")
    if strong and wager and view["to_call"] <= view["big_blind"]:
        limits = wager["amount"]
        return wager["type"], {"amount": min(max(view["pot"], limits["min"]), limits["max"])}
    if turn.offer("check"):
        return "check", {}
    return ("call" if strong or view["to_call"] * 3 <= view["pot"] else "fold"), {}
