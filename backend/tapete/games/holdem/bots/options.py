"""A bot's strategy as the actions that it is offered."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tapete.engine.offers import Offer, find_offer
from tapete.games.holdem.actions import BettingAction, Call, Check, Fold, HoldemBet, Raise
from tapete.games.holdem.bots.combos import Floats, place_of
from tapete.games.holdem.bots.ranges import reading_of
from tapete.games.holdem.bots.strategy import Strategy
from tapete.games.holdem.settings import BotLevel
from tapete.games.holdem.view import HoldemView

_ROUNDING = 1e-6
_CHECK, _CALL, _FOLD = Check(), Call(), Fold()


class Option(NamedTuple):
    action: BettingAction
    chances: Floats  # That the bot takes it, with each of `combos.COMBOS`.


def options(level: BotLevel, view: HoldemView, offers: Sequence[Offer]) -> list[Option]:
    """What a bot in this seat would do with every hand. It does not look at the seat's own cards."""
    strategy = _strategy(level, view)
    wager = _wager(strategy, offers)
    raises, calls = strategy.raises[strategy.kind_of], strategy.calls[strategy.kind_of]
    if not wager:
        calls, raises = calls + raises, raises * 0
    found = [Option(wager, raises)] if wager else []
    if not view.to_call:
        return [*found, Option(_CHECK, 1 - raises)]
    folds = 1 - raises - calls
    return [*found, Option(_CALL, calls), Option(_FOLD, folds * (folds > _ROUNDING))]


def pick(level: BotLevel, view: HoldemView, offers: Sequence[Offer], roll: float) -> BettingAction:
    """One of those options for the seat's own cards, by a roll from 0 to 1."""
    strategy = _strategy(level, view)
    kind = strategy.kind_of[place_of(view.hole_cards)]
    raises = strategy.raises.item(kind)
    if roll < raises and (wager := _wager(strategy, offers)):
        return wager
    if not view.to_call:
        return _CHECK
    stays = raises + strategy.calls.item(kind)
    return _CALL if roll < stays or 1 - stays <= _ROUNDING else _FOLD


def _strategy(level: BotLevel, view: HoldemView) -> Strategy:
    assert view.seat is not None
    return reading_of(level, view).strategy(view.seat, view.board)


def _wager(strategy: Strategy, offers: Sequence[Offer]) -> BettingAction | None:
    offered = find_offer(offers, "bet") or find_offer(offers, "raise")
    if not offered or not strategy.amount:
        return None
    amount = min(max(strategy.amount, offered["amount"].min), offered["amount"].max)
    return _action(offered["type"], amount)


@lru_cache(maxsize=256)
def _action(type: str, amount: int) -> BettingAction:
    return (HoldemBet if type == "bet" else Raise)(amount=amount)
