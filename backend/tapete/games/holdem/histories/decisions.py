"""The decisions of a history as their player faced them, in the terms of a live table."""

from dataclasses import dataclass, replace

from tapete.engine.offers import Offer
from tapete.engine.refusals import Malformed
from tapete.games.holdem import actions
from tapete.games.holdem.hand import betting
from tapete.games.holdem.histories.playing import PlayedHand, play_through
from tapete.games.holdem.histories.reading import open_file
from tapete.games.holdem.histories.replay import view_from
from tapete.games.holdem.terms import HoldemMove
from tapete.games.holdem.view import HoldemView


@dataclass(frozen=True)
class FacedDecision:
    """Amounts are in the smallest unit. A site may have allowed a raise that `offers` does not have."""

    view: HoldemView
    offers: list[Offer]
    action: actions.BettingAction


def decisions_in_file(content: bytes, number: int, seat: int) -> list[FacedDecision]:
    """Hands count from 1. A seat is a place in the replay's `players`, from 0."""
    return decisions_of(play_through(open_file(content).record(number)), seat)


def decisions_of(played: PlayedHand, seat: int) -> list[FacedDecision]:
    if seat not in played.hand.order or not played.hand.player(seat).known:
        raise Malformed("The history does not tell the cards of this seat. Choose another.", "unknown_cards")
    cards = played.hand.player(seat).cards  # The file may tell them only at the showdown.
    decisions = []
    for step in played.steps:
        if step.faced and step.faced.to_act == seat:
            hand = step.faced.with_player(replace(step.faced.player(seat), cards=cards))
            if not hand.stakes.big_blind:  # A bomb pot has none, and costs are counted in big blinds.
                hand = replace(hand, stakes=replace(hand.stakes, big_blind=hand.min_bet))
            action = _action(step.hand.moves[-1])
            decisions.append(FacedDecision(view_from(hand, seat), betting.offers(hand), action))
    return decisions


def _action(move: HoldemMove) -> actions.BettingAction:
    match move.kind:
        case "bet":
            return actions.HoldemBet(amount=move.bet)
        case "raise":
            return actions.Raise(amount=move.bet)
        case "fold":
            return actions.Fold()
    return actions.Call() if move.paid else actions.Check()
