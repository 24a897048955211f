"""Which hands stay in against a bet or raise of any size."""

import numpy as np

from tapete.games.holdem.bots.balance import Bet, best_defence
from tapete.games.holdem.bots.combos import Floats, Indices
from tapete.games.holdem.bots.holdings import top
from tapete.games.holdem.bots.reads import lean
from tapete.games.holdem.bots.situation import Situation
from tapete.games.holdem.bots.spot import Contender, Wager

_ANY_TWO = 0.3  # However strong a rival's line looks, this much of their range may be anything.
_RELUCTANCE = (0.004, 0.03)  # The second is before the flop, where a loose call has three streets to pay for.
_SQUEEZED = 0.6  # A small raise is called less where others may yet raise again.
_COLLECTED = {3: 0.72, 4: 0.8, 5: 1}  # Of its equity, by a bluff that checks instead, for each size of board.
_EDGE = 0.5  # From a share of one's own equity to a share of the pot.
_FEARED_BLUFFS = 0.4  # Of the bluffs that a balanced bet has, those that a hand may count on.


class Defence:
    """Enough of the range stays in that no hand gains by bluffing, and so does any hand that has the odds."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        spot, me, holdings = situation.spot, situation.me, situation.holdings
        wager = _wager(situation)
        bet = _as_faced(situation, wager)
        size = (bet.risked - wager.owed) / (bet.pot + wager.owed)
        bettor = holdings.shares(situation.ranges[wager.seat].earlier)

        others = [rival for rival in situation.rivals if rival.seat != wager.seat]
        involved = [one for one in others if not one.stack or (one.acted and one.bet > spot.big_blind / 2)]
        feared = holdings.equity(_feared(situation, wager, bet, size, bettor))
        equity = situation.against_all([feared, *[situation.equity_against(one.seat) for one in involved]])
        worth = equity * situation.realised(equity, situation.in_position)
        likely = situation.equity_against(wager.seat)
        self._order = (-(worth + 3 * likely * situation.realised(likely, situation.in_position))).argsort()

        # Those who have put chips in are likely to match the bet, so both they and their chips count.
        level = me.bet + situation.to_call
        pot = situation.pot + sum(min(max(level - one.bet, 0), one.stack) for one in involved)
        price = situation.to_call / (pot + situation.to_call) + 0.012 * (len(others) - len(involved))
        self._by_odds = np.maximum(
            situation.above(worth, price + min(price, situation.style.whim)), holdings.unbeaten
        )
        self.calling: Floats = np.maximum(worth - price, 0) * (pot + situation.to_call)  # In chips.

        share = _balanced_share(situation, wager, bet, bettor, self._order)
        if not situation.board and len(others) > len(involved) and 8 * level < situation.depth:
            share *= _SQUEEZED
        callers = sum(one.bet >= level for one in others)
        stubbornness = situation.style.stubbornness[bool(situation.board)] ** min(1, 1 / max(size, 0.1))
        self._share = lean(share, stubbornness * _doubt(situation, wager)) * 0.5**callers

    def calls(self, raises: Floats) -> Floats:
        """The chance that each hand calls, beside these raises."""
        own = self._situation.own
        left = 1 - raises
        needed = top(own * left, self._order, self._share - float(own @ raises))
        return np.asarray(np.maximum(needed, self._by_odds) * left)


def _balanced_share(situation: Situation, wager: Wager, bet: Bet, bettor: Floats, order: Indices) -> float:
    holdings, own = situation.holdings, situation.own
    possible = (1 - _ANY_TWO) * bettor + _ANY_TWO * holdings.any_two
    equity = holdings.equity(own)
    their_edge = _EDGE * situation.realised(equity, not situation.in_position)
    own_edge = _EDGE * situation.realised(holdings.equity(possible), situation.in_position)
    # What the bettor's hands would have collected by a check or a call.
    if situation.board:
        collected = equity**bet.defenders + (their_edge - own_edge @ own) / bet.defenders
        collected *= _COLLECTED[len(situation.board)]
    else:
        collected = (equity + their_edge - own_edge @ own) / bet.defenders**0.25
        collected *= 1 if situation.can_raise else 0.75
    otherwise = np.maximum(collected * (bet.pot + wager.owed) - wager.owed, 0)
    deep = situation.can_raise and not situation.board
    return best_defence(
        holdings, bet, possible, otherwise, own, order, (their_edge, own_edge), _RELUCTANCE[deep]
    )[0]


def _wager(situation: Situation) -> Wager:
    spot = situation.spot
    if spot.wager and spot.raises and any(rival.seat == spot.wager.seat for rival in situation.rivals):
        return spot.wager
    # A blind that puts the seat all in, or a raise so far back that the view no longer has it.
    bettor = max(situation.rivals, key=lambda rival: rival.bet)
    return Wager(bettor.seat, spot.street, max(1, spot.pot - bettor.bet), bettor.bet, 0, 1, (situation.me,))


def _as_faced(situation: Situation, wager: Wager) -> Bet:
    """The bet without the chips that this seat cannot match."""
    spot, me = situation.spot, situation.me

    def burden(rival: Contender) -> float:
        """Most of the defending falls to those with chips already in."""
        if situation.board:
            return 2.5 if rival.bet else 1
        return 1 if rival.bet < spot.big_blind else 8 if rival.bet > spot.big_blind else 2

    def able(rival: Contender) -> float:
        """A short stack that calls leaves most of the bet unanswered."""
        return min(1, (rival.bet + rival.stack) / (me.bet + situation.to_call))

    risked = max(wager.paid - (spot.price - me.bet - situation.to_call), wager.owed, 1)
    others = sum(burden(rival) * able(rival) for rival in wager.rivals if rival.seat != me.seat)
    pot = max(1, min(wager.pot, situation.pot - risked))
    return Bet(pot, risked, situation.to_call, 1 + others / burden(me))


def _feared(situation: Situation, wager: Wager, bet: Bet, size: float, bettor: Floats) -> Floats:
    """The bettor's range if they bluff too little: the best of their hands, and a few of the rest."""
    read = situation.reads[wager.seat]
    holdings, own = situation.holdings, situation.own
    equity = holdings.equity(own * top(own, holdings.order, bet.each(bet.called(not situation.board))))
    line = 0.52 + 0.02 * min(size, 5) * (size > 1) if situation.board else 0.48
    value = max(0.01, float(bettor @ (equity > line)))
    # Habits tell of ordinary bets and of all-ins. A player may keep other sizes for their best hands.
    if not situation.spot.contender(wager.seat).stack:
        value = max(value, read.jams - 0.1 if situation.board else read.shoves - 0.03)
    keenness = _keenness(situation, wager)
    if keenness > 1.5:
        value = lean(value, (keenness / 1.5) ** min(1, max(0, 1.3 - size)))
    bluffs = _FEARED_BLUFFS * bet.price
    return bettor * (top(bettor, holdings.best_first(equity), value) * ((1 - bluffs) / value) + bluffs)


def _keenness(situation: Situation, wager: Wager) -> float:
    read = situation.reads[wager.seat]
    if situation.board:
        return read.raises if wager.raises > 1 else read.bets_of(wager.paid / wager.pot)
    return read.reraises if wager.raises > 1 else read.opens


def _doubt(situation: Situation, wager: Wager) -> float:
    """Someone who seldom bets is believed, but never so far that a bluff would be free."""
    return min(1, max(0.35 if situation.board else 0.5, _keenness(situation, wager) * 1.1))
