"""Which bets a stack allows, and which plays a hand."""

from collections.abc import Sequence

from tapete.engine.offers import Amounts, Offer, offer
from tapete.games.blackjack.actions import INSURANCE_PLAYS, Play
from tapete.games.blackjack.house import BET_STEP, MAX_BET, MIN_BET, HouseRules
from tapete.games.blackjack.ranks import ACE, is_pair, rank_of, ranks_of
from tapete.games.blackjack.state import BlackjackState


def plays_for(
    hand: Sequence[int], house: HouseRules, hands: int = 1, can_match_bet: bool = True
) -> tuple[Play, ...]:
    plays: list[Play] = ["hit", "stand"]
    if len(hand) == 2:
        if can_match_bet and house.double and (hands == 1 or house.double_after_split):
            plays.append("double")
        if can_match_bet and is_pair(hand) and hands < house.max_hands:
            plays.append("split")
        if house.surrender and hands == 1:
            plays.append("surrender")
    return tuple(plays)


def bet_offer(chips: int) -> Offer:
    if chips < MIN_BET:
        return offer("rebuy")
    return offer("bet", amount=Amounts(MIN_BET, min(MAX_BET, chips - chips % BET_STEP), BET_STEP))


def may_insure(state: BlackjackState, house: HouseRules) -> bool:
    return house.insurance and rank_of(state.dealer[0]) == ACE and state.chips >= state.bet // 2


def legal_plays(state: BlackjackState, house: HouseRules) -> tuple[Play, ...]:
    if state.phase == "insurance":
        return INSURANCE_PLAYS
    if state.phase != "playing":
        return ()
    return plays_for(ranks_of(state.hand.cards), house, len(state.hands), state.chips >= state.bet)
