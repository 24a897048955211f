"""What each bet of a finished round wins or loses."""

from typing import Literal

from tapete.engine.cards import Card
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.ranks import total_of
from tapete.games.blackjack.state import BlackjackState, Hand

HandOutcome = Literal["blackjack", "won", "pushed", "lost", "bust", "surrendered"]

_PAYS = {"won": 1, "pushed": 0, "lost": -1, "bust": -1, "surrendered": -0.5}


def _is_dealt_21(cards: tuple[Card, ...]) -> bool:
    return len(cards) == 2 and total_of(cards)[0] == 21


def has_natural(state: BlackjackState) -> bool:
    """Twenty-one after a split is an ordinary 21."""
    return len(state.hands) == 1 and _is_dealt_21(state.hands[0].cards)


def needs_dealer(state: BlackjackState) -> bool:
    """Whether the dealer has a hand to draw against."""
    return any(not hand.surrendered and hand.total <= 21 for hand in state.hands) and not has_natural(state)


def hand_outcome(hand: Hand, state: BlackjackState) -> HandOutcome:
    total, dealer_total = total_of(hand.cards)[0], total_of(state.dealer)[0]
    if hand.surrendered:
        return "surrendered"
    if total > 21:
        return "bust"
    if _is_dealt_21(state.dealer):
        return "pushed" if has_natural(state) else "lost"
    if has_natural(state):
        return "blackjack"
    if dealer_total > 21 or total > dealer_total:
        return "won"
    return "pushed" if total == dealer_total else "lost"


def hand_net(hand: Hand, outcome: HandOutcome, house: HouseRules) -> int:
    return round(hand.bet * (house.blackjack_pays if outcome == "blackjack" else _PAYS[outcome]))


def insurance_net(state: BlackjackState) -> int:
    return 2 * state.insurance if _is_dealt_21(state.dealer) else -state.insurance


def round_net(state: BlackjackState, house: HouseRules) -> int:
    return insurance_net(state) + sum(
        hand_net(hand, hand_outcome(hand, state), house) for hand in state.hands
    )
