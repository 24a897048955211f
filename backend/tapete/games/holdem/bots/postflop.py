"""After the flop: bet when worse hands will call, bluff when better ones will fold, and call by the price."""

from math import prod, sqrt

from tapete.games.holdem.actions import BettingAction
from tapete.games.holdem.bots.outlook import Outlook, outlooks
from tapete.games.holdem.bots.reads import lean
from tapete.games.holdem.bots.spot import Spot, against_all
from tapete.games.holdem.hand.evaluator import STRAIGHT, category_of
from tapete.games.holdem.odds.outs import outs_of
from tapete.games.holdem.view import HoldemSeat

# Bets as shares of the pot, by the number of board cards. Value bets and bluffs draw from the same sizes.
_SIZES = {3: (0.33, 0.5, 0.5, 0.66), 4: (0.5, 0.66, 0.75), 5: (0.5, 0.75, 0.75, 1)}


class Wager:
    """A bet or raise that the bot has in mind, and what it expects to come of it."""

    def __init__(self, spot: Spot, rivals: dict[int, Outlook], size: float) -> None:
        amount = spot.pot_raise(size)
        self.amount = spot.depth if amount > 0.7 * spot.depth else amount
        pot = spot.pot + spot.view.to_call
        size = max(self.amount - spot.level, 0) / pot
        folds = [rivals[rival.seat].folding(size) * _retreat(spot, rival) for rival in spot.rivals]
        self.all_fold = prod(folds)
        callers = sum(1 - fold for fold in folds) / (1 - self.all_fold)
        survives = prod(
            fold + (1 - fold) * outlook.equity(1 - fold)
            for fold, outlook in zip(folds, rivals.values(), strict=True)
        )
        self.equity = (survives - self.all_fold) / (1 - self.all_fold) + spot.whim  # When it is called.
        self.lead = self.equity - 1 / (1 + callers)  # Over its fair share of the new chips.
        called = self.equity * (pot + size * pot * (1 + callers)) - size * pot - spot.view.to_call
        self.worth = (self.all_fold * spot.pot + (1 - self.all_fold) * called) / pot  # In pots.


def decide(spot: Spot) -> BettingAction:
    improved = outs_of(spot.view.hole_cards, spot.view.board).values()
    drawing = sum(category_of(value) >= STRAIGHT for value in improved) >= 8
    rivals = outlooks(spot, improved)
    equities = [outlook.equity() for outlook in rivals.values()]
    # On the river a hand must simply beat everyone. Earlier, one good card beats them all at once.
    unsettled = (5 - len(spot.view.board)) / 4
    equity = prod(equities) * (1 - unsettled) + against_all(equities) * unsettled
    return (_answer if spot.view.to_call else _lead)(spot, rivals, equity, drawing)


def _lead(spot: Spot, rivals: dict[int, Outlook], equity: float, drawing: bool) -> BettingAction:
    if not spot.can_raise:
        return spot.check_or_call()
    aggressor = next((move.seat for move in reversed(spot.view.moves) if move.kind in ("bet", "raise")), None)
    if _defers_to(spot, aggressor):
        return spot.check_or_call()

    stubborn = min(read.folds for read in spot.reads.values())
    size = spot.random.choice(_SIZES[len(spot.view.board)]) * min(2, max(1, 0.6 / stubborn))
    wager = Wager(spot, rivals, size)
    if wager.lead > 0.08 + spot.style.caution:
        slow_play = 0 if spot.in_position and len(spot.view.board) == 5 else lean(0.12, min(stubborn, 1))
        return spot.check_or_call() if spot.chance(slow_play) else spot.raise_to(wager.amount)

    gain = (
        wager.worth
        - equity * _realised(spot)
        + 0.08 * (aggressor == spot.me.seat and len(spot.view.board) == 3)
    )
    bluff = min(0.9, 0.1 + 0.3 * drawing + 2 * gain)
    return spot.raise_to(wager.amount) if spot.chance(bluff * spot.style.bluffing) else spot.check_or_call()


def _answer(spot: Spot, rivals: dict[int, Outlook], equity: float, drawing: bool) -> BettingAction:
    view, style = spot.view, spot.style
    # Rivals still to answer count in the equity, so what they are likely to add counts in the pot.
    pot = spot.pot + 0.8 * sum(min(max(spot.level - rival.bet, 0), rival.stack) for rival in spot.rivals)
    realised = 1 + (_realised(spot) + 0.2 * drawing - 1) * spot.play_left
    curiosity = style.curiosity * min(1, spot.pot / view.to_call - 1)  # It fades as the bet outgrows the pot.
    edge = equity * realised + spot.whim + curiosity - view.to_call / (pot + view.to_call)
    if spot.can_raise:
        wager = Wager(spot, rivals, spot.random.choice((0.6, 0.8)))
        trapping = 0 if len(view.board) == 5 else 0.35
        if wager.lead > 0.14 + style.caution and not spot.chance(trapping):
            return spot.raise_to(wager.amount)
        gain = wager.worth - max(edge, 0)
        if spot.chance(style.bluffing * min(0.4, 0.12 * drawing + gain)):
            return spot.raise_to(wager.amount)
    return spot.check_or_call() if edge > 0 else spot.check_or_fold()


def _retreat(spot: Spot, rival: HoldemSeat) -> float:
    """Scales a rival's chance of folding. It falls with each bet of theirs, more so if they seldom bet."""
    if not rival.stack:
        return 0
    view = spot.view
    bets = sum(move.paid > 0 for move in view.moves if (move.seat, move.street) == (rival.seat, view.street))
    return (0.85 * sqrt(min(1, spot.reads[rival.seat].bets))) ** (bets * bets)


def _defers_to(spot: Spot, aggressor: int | None) -> bool:
    """Whether to check to whoever bet last on the street before, and leave them to bet again."""
    view = spot.view
    if aggressor not in [rival.seat for rival in spot.active]:
        return False
    latest = next(move for move in reversed(view.moves) if move.seat == aggressor)
    return latest.kind != "check" and spot.chance(lean(0.92, spot.reads[latest.seat].bets))


def _realised(spot: Spot) -> float:
    """How much of its equity a hand collects if it does not take the lead."""
    if len(spot.view.board) == 5:
        return 1
    return 0.92 if spot.in_position else 0.82
