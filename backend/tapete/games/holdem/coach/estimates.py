"""What each action is worth, in chips from here on, if the rivals hold what their betting suggests.

It looks one answer ahead, as the `hard` bot would give it. Later streets count only as the share of its
equity that such a hand tends to collect.
"""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tapete.games.holdem.bots.combos import COMBOS, Floats, place_of, without
from tapete.games.holdem.bots.holdings import TINY
from tapete.games.holdem.bots.ranges import Reading, reading_of, suggested_range
from tapete.games.holdem.bots.situation import Situation
from tapete.games.holdem.bots.spot import Contender
from tapete.games.holdem.bots.styles import STYLES
from tapete.games.holdem.coach.short_stacks import ShortStack, short_stack
from tapete.games.holdem.odds.pot_odds import pot_odds, winnable_pot
from tapete.games.holdem.odds.range_equity import range_equity
from tapete.games.holdem.odds.range_text import Range, combo_of
from tapete.games.holdem.terms import HoldemMove, MoveKind
from tapete.games.holdem.view import HoldemView

_DEALS = 20_000  # Sampled, unless there are few enough to count: one rival on the turn or the river.
_COUNTED_DEALS = 60_000
_FOR_EACH_BEHIND = 0.02, 0.04  # Equity wanted for a player who has yet to answer: before the flop, and after.
_KEYS = [combo_of(combo) for combo in COMBOS]


class Wagered(NamedTuple):
    value: float
    folds: float  # The chance that it wins the pot at once.
    value_called: float  # Otherwise.
    equity_called: float


def as_range(weights: Floats) -> Range:
    return {combo: weight for combo, weight in zip(_KEYS, weights.tolist(), strict=True) if weight > 0}


class Estimates:
    """For the seat to act, from its own view. A fold is worth 0."""

    def __init__(self, view: HoldemView) -> None:
        assert view.seat is not None
        self.view, self.seat = view, view.seat
        self.reading = reading_of("hard", view)
        self.situation = situation = self._situation(self.reading)
        self.kind = int(situation.holdings.kind_of[place_of(view.hole_cards)])
        self.pot = winnable_pot(view)
        self.short_stack: ShortStack | None = short_stack(situation)
        # The price of a call counts only the chips that are in, so equity counts only those who paid them.
        level = max(rival.bet for rival in situation.rivals)
        self.rivals = [one.seat for one in situation.rivals if one.bet == level or not one.stack]
        self.ranges = {one.seat: suggested_range(view, one.seat) for one in situation.rivals}
        if self.short_stack and not self.short_stack.first:
            self.ranges[self.rivals[0]] = self.short_stack.shoves() * without(view.hole_cards)
        self._wagers: dict[int, Wagered] = {}

    @cached_property
    def equity(self) -> float:
        ranges = [{combo_of(self.view.hole_cards): 1.0}, *(as_range(self.ranges[s]) for s in self.rivals)]
        return range_equity(ranges, self.view.board, _COUNTED_DEALS, _DEALS).hands[0].equity

    @cached_property
    def needed(self) -> float:
        """The equity at which a call breaks even, given the bets and the players still to come."""
        if not self.view.to_call:
            return 0
        behind = len(self.situation.rivals) - len(self.rivals)
        price = pot_odds(self.view) + behind * _FOR_EACH_BEHIND[bool(self.view.board)]
        return price / self._realised(self.situation, self.equity)

    @property
    def staying(self) -> float:
        """The worth of a check or a call."""
        collected = (self.equity - self.needed) * self._realised(self.situation, self.equity)
        return collected * (self.pot + self.view.to_call)

    def wagering(self, amount: int) -> Wagered:
        """A bet or a raise to `amount`."""
        amount = max(min(amount, self.situation.depth), self.situation.spot.price + 1)
        if amount not in self._wagers:
            self._wagers[amount] = self._wagered(amount)
        return self._wagers[amount]

    def _wagered(self, amount: int) -> Wagered:
        """Each rival answers in turn, and the first who stays in is played against."""
        me, spot, board = self.situation.me, self.situation.spot, self.view.board
        paid = amount - me.bet
        kind: MoveKind = "raise" if spot.price else "bet"
        move = HoldemMove(self.seat, spot.street, kind, amount, paid, spot.pot, paid >= me.stack)
        reading = self.reading.after(move, board)
        all_in = [self._equity_against(self.ranges[o.seat]) for o in self.situation.rivals if not o.stack]
        place = spot.contenders.index(me)
        reach, value, equity = 1.0, 0.0, 0.0
        for rival in spot.contenders[place + 1 :] + spot.contenders[:place]:
            if not rival.stack:
                continue
            strategy = reading.strategy(rival.seat, board)
            hands = self.ranges[rival.seat] / self.ranges[rival.seat].sum()
            folded = HoldemMove(rival.seat, spot.street, "fold", rival.bet, 0, reading.spot.pot, False)
            stays = 0.0
            for chances, level in ((strategy.calls, amount), (strategy.raises, max(strategy.amount, amount))):
                answering = hands * chances[strategy.kind_of]
                if (chance := float(answering.sum())) > TINY:
                    share = self._against_all([self._equity_against(answering), *all_in])
                    worth = self._contested(rival, min(level, self.situation.depth), share)
                    value += reach * chance * (worth if level == amount else max(worth, -paid))
                    equity += reach * chance * share
                    stays += chance
            reach *= max(0, 1 - stays)
            if len(reading.spot.contenders) > 2:
                reading = reading.after(folded, board)
        if all_in:  # There is a showdown even if the others fold.
            share = self._against_all(all_in)
            value += reach * (share * (self.pot + self.view.to_call) - self.view.to_call)
            return Wagered(value, 0, value, equity + reach * share)
        called = max(1 - reach, TINY)
        return Wagered(value + reach * self.pot, reach, value / called, equity / called)

    def _contested(self, rival: Contender, level: int, equity: float) -> float:
        """The worth of playing on, once this seat and a rival have both bet `level` on the street."""
        me, spot = self.situation.me, self.situation.spot
        level = max(min(level, rival.bet + rival.stack), me.bet + self.view.to_call)
        mine, theirs = level - me.bet, max(0, min(level - rival.bet, rival.stack))
        both = tuple(
            one._replace(stack=max(0, one.stack + one.bet - level), bet=level, total=0)
            for one in spot.contenders
            if one.seat in (me.seat, rival.seat)
        )
        pot = self.pot + mine + theirs
        later = self._situation(replace(self.reading, spot=spot._replace(contenders=both, pot=pot)))
        return equity * self._realised(later, equity) * pot - mine

    def _equity_against(self, weights: Floats) -> float:
        holdings = self.situation.holdings
        return float(holdings.equity(holdings.shares(weights))[self.kind])

    def _against_all(self, equities: list[float]) -> float:
        return float(self.situation.against_all(np.array([equity]) for equity in equities)[0])

    def _realised(self, situation: Situation, equity: float) -> float:
        equities = np.full_like(situation.holdings.promise, equity)
        return float(situation.realised(equities, situation.in_position)[self.kind])

    def _situation(self, reading: Reading) -> Situation:
        spot = reading.spot.on(self.view.street or "preflop")
        return Situation(spot, self.view.board, self.seat, reading.ranges, reading.reads, STYLES["hard"])
