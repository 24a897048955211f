"""A bot's strategy as the actions that it is offered."""

from collections.abc import Sequence
from typing import NamedTuple

from tapete.engine.offers import Offer, find_offer
from tapete.games.holdem.actions import BettingAction, Call, Check, Fold, HoldemBet, Raise
from tapete.games.holdem.bots.combos import Floats, place_of
from tapete.games.holdem.bots.ranges import reading_of
from tapete.games.holdem.settings import BotLevel
from tapete.games.holdem.view import HoldemView

_ROUNDING = 1e-6


class Option(NamedTuple):
    action: BettingAction
    chances: Floats  # That the bot takes it, with each of `combos.COMBOS`.


def options(level: BotLevel, view: HoldemView, offers: Sequence[Offer]) -> list[Option]:
    """What a bot in this seat would do with every hand. It does not look at the seat's own cards."""
    assert view.seat is not None
    strategy = reading_of(level, view).strategy(view.seat, view.board)
    raises, calls = strategy.raises[strategy.kind_of], strategy.calls[strategy.kind_of]
    found = []
    offered = find_offer(offers, "bet") or find_offer(offers, "raise")
    if offered and strategy.amount:
        amount = min(max(strategy.amount, offered["amount"].min), offered["amount"].max)
        found.append(Option((HoldemBet if offered["type"] == "bet" else Raise)(amount=amount), raises))
    else:
        calls, raises = calls + raises, raises * 0
    folds = 1 - raises - calls
    if not view.to_call:
        return [*found, Option(Check(), 1 - raises)]
    return [*found, Option(Call(), calls), Option(Fold(), folds * (folds > _ROUNDING))]


def chances_with_own_cards(
    level: BotLevel, view: HoldemView, offers: Sequence[Offer]
) -> tuple[list[BettingAction], list[float]]:
    held = place_of(view.hole_cards)
    found = options(level, view, offers)
    return [option.action for option in found], [float(option.chances[held]) for option in found]
