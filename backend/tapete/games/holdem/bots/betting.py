"""Which hands bet or raise, and how much: the best for value, and bluffs in proportion to the price.

Every hand uses the same size, so a size tells nothing. Some of every sort of hand are held back, so a check
or a call may hide anything.
"""

import numpy as np

from tapete.games.holdem.bots.balance import Bet, best_defence
from tapete.games.holdem.bots.combos import Floats
from tapete.games.holdem.bots.holdings import top
from tapete.games.holdem.bots.reads import lean
from tapete.games.holdem.bots.situation import Situation
from tapete.games.holdem.bots.spot import BOARD_CARDS, Contender
from tapete.games.holdem.odds.strengths import PLACE
from tapete.games.holdem.table.habits import SMALL_BET

# By the number of board cards: bets as shares of the pot, of which the board picks one...
_SIZES = {3: (0.5, 0.6, 0.7), 4: (0.66, 0.75, 0.9), 5: (0.75, 0.85, 1)}
# ...and how many more bluffs than on the river a bet can carry, since they may improve or give up.
_BLUFFS = {0: 0.55, 3: 2.2, 4: 1.5, 5: 1}
# ...and the equity beyond a half that a bet or a raise wants when it is called.
_THIN_BET = {0: 0.02, 3: 0.01, 4: 0.01, 5: 0.06}
_THIN_RAISE = {0: 0.005, 3: -0.02, 4: -0.01, 5: 0.01}
_MOST_OF_A_BLUFF = 0.65  # No weak hand bets more often than this.
_STREET_BEFORE = {3: 0, 4: 3, 5: 4}
_TRAPS = 0.36  # Of the strong hands, those that check when a rival acts later.
_RAISE = 0.75  # Of the pot, after the flop.
_RESHOVE = 22  # With this many big blinds or fewer, a reraise before the flop is all in.


def defers(situation: Situation) -> bool:
    """Whether to check every hand to whoever bet last on the street before, and leave them to bet again."""
    wager = situation.spot.wager
    if (
        situation.to_call
        or not wager
        or BOARD_CARDS[wager.street] != _STREET_BEFORE.get(len(situation.board))
    ):
        return False
    if wager.street != "preflop" and wager.paid < SMALL_BET * wager.pot:
        return False
    waiting = any(rival.seat == wager.seat and not rival.acted for rival in situation.active)
    return waiting and situation.reads[wager.seat].bets > 0.6


def _faces_small_bet(situation: Situation) -> bool:
    """It is raised much as a check is bet into, or it would buy cheap cards and pots."""
    wager = situation.spot.wager
    if not (wager and situation.board and situation.to_call and situation.spot.raises == 1):
        return False
    return wager.paid < SMALL_BET * wager.pot


def planned_amount(situation: Situation) -> int:
    spot = situation.spot
    if not situation.board:
        if situation.depth <= _RESHOVE * spot.big_blind:
            return situation.depth
        return situation.pot_raise(0.6 if spot.raises > 1 else 0.85 if situation.in_position else 1.35)
    if situation.to_call:
        return situation.pot_raise(_RAISE)
    sizes = _SIZES[len(situation.board)]
    size = sizes[sum(map(PLACE.__getitem__, situation.board)) % len(sizes)]
    folds = max(situation.reads[rival.seat].folds for rival in situation.active)
    return situation.pot_raise(size * situation.style.sizing * min(1.6, max(1, 0.6 / folds)))


def wagers(situation: Situation, amount: int, calling: Floats | None = None) -> Floats:
    """The chance that each hand bets or raises to `amount`. `calling` is what a call would be worth."""
    holdings, style, own = situation.holdings, situation.style, situation.own
    rivals = _likely_callers(situation)
    bet = _bet(situation, amount, rivals)
    theirs = situation.theirs(rivals[0].seat)
    if len(rivals) > 1:
        theirs = sum((situation.theirs(rival.seat) for rival in rivals[1:]), theirs) / len(rivals)
    if not situation.board and amount >= situation.depth:
        return _shoves(situation, bet, theirs, calling)

    folds = _folding(situation, rivals)
    called = lean(bet.called(not situation.board), 1 / folds)
    equity = holdings.equity(theirs * top(theirs, holdings.order, bet.each(called)))  # When it is called.
    line = 0.5 + style.caution * (1 if situation.board else 0.4) + 0.03 * (len(rivals) - 1)
    if amount < situation.depth:  # A thin bet may be raised off its share of the pot.
        line += _THIN_RAISE[len(situation.board)] if situation.to_call else _THIN_BET[len(situation.board)]
    for rival in situation.rivals:
        if not rival.stack and situation.to_call:
            equity = np.minimum(equity, situation.equity_against(rival.seat) + 0.1)
    small_bet = _faces_small_bet(situation)
    strong = situation.above(equity, line - 0.03 * small_bet)
    value = strong * (1 - _held_back(situation, folds))
    if len(situation.active) < len(situation.rivals):
        return value  # A player who is all in cannot fold.

    gain = equity * (called * (bet.pot + bet.risked + bet.call) / bet.pot) + holdings.promise
    if calling is not None:
        gain -= calling / bet.pot
    if situation.board:
        uncalled = holdings.equity(theirs) if len(rivals) > 1 else situation.equity_against(rivals[0].seat)
        gain -= uncalled * (1.3 if calling is None else 0.3)
    carried = _BLUFFS[len(situation.board)] if amount < situation.depth else 1
    carried *= style.bluffing * min(2, max(0, 1.5 * folds - 0.5)) / len(rivals) ** 0.5
    if small_bet:
        carried *= 1.6
    room = (1 - strong) * _MOST_OF_A_BLUFF
    bluffs = float(own.dot(value)) * carried * bet.price / (1 - bet.price)
    return np.asarray(value + room * top(own * room, (-gain).argsort(), bluffs))


def _likely_callers(situation: Situation) -> list[Contender]:
    """Before the flop, those who have yet to put a chip in seldom matter."""
    entered = [] if situation.board else [rival for rival in situation.active if rival.acted]
    return entered or situation.active


def _bet(situation: Situation, amount: int, rivals: list[Contender]) -> Bet:
    amount = min(amount, situation.depth)
    call = max(max(min(amount - rival.bet, rival.stack) for rival in rivals), 1)
    return Bet(situation.pot, max(amount - situation.me.bet, 1), call, len(rivals))


def _folding(situation: Situation, rivals: list[Contender]) -> float:
    """The odds that the most stubborn rival folds, beside a typical one's."""
    reads = [situation.reads[rival.seat] for rival in rivals]
    return min(2, max(0.1, min(read.folds if situation.board else read.gives_up for read in reads)))


def _held_back(situation: Situation, folds: float) -> float:
    """The share of strong hands that only check or call."""
    cards = len(situation.board)
    if not cards:
        return 0.12 if situation.in_position else 0.06
    if situation.to_call:
        return (0.15 if _faces_small_bet(situation) else 0.35) if cards < 5 else 0
    if situation.in_position:
        return 0.15 * min(1, folds) if cards < 5 else 0
    return lean(_TRAPS, min(1.5, max(situation.reads[rival.seat].bets for rival in situation.active)))


def _shoves(situation: Situation, bet: Bet, theirs: Floats, calling: Floats | None) -> Floats:
    """Before the flop, all in with whatever gains by it against the best defence."""
    holdings = situation.holdings
    if calling is None:
        checking = 0 if situation.to_call else 0.8 * situation.pot / len(situation.rivals)
        calling = holdings.equity(theirs) * checking
    _, gains = best_defence(holdings, bet, situation.own, calling, theirs, holdings.order)
    pot = bet.pot + bet.risked + bet.call
    unseen = len(situation.active) - bet.defenders
    shoves = situation.above(3 * gains / pot, 0.005 + situation.style.caution / 4 + 0.01 * unseen)
    all_in = [situation.equity_against(rival.seat) for rival in situation.rivals if not rival.stack]
    if all_in and situation.to_call > situation.spot.big_blind:  # There is a showdown to win in any case.
        price = situation.to_call / (situation.pot + situation.to_call)
        shoves *= situation.above(situation.against_all(all_in), price + 0.05)
    return shoves
