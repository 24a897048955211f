"""How far a house bot's river is from perfect: an exact best response to it, beside the solver's value."""

from dataclasses import replace
from functools import cached_property
from itertools import count

import numpy as np

from tapete.games.holdem.bots.combos import COMBOS, without
from tapete.games.holdem.bots.holdings import holdings_on
from tapete.games.holdem.odds.range_text import combo_of
from tapete.games.holdem.solver.solution import solve
from tapete.games.holdem.solver.spot import make_spot
from tests.games.holdem.adversaries import ALL_IN, CALL, FOLD, make, wagers_on_this_street
from tests.games.holdem.duels import Table

BET_SIZES = (0.25, 0.6, 1, 2)


class River:
    """The start of a heads-up river that two house bots came to, with the range that each has there."""

    def __init__(self, table, state, ranges):
        self.rules, self.house, self.state = table.rules, table.players[0], state
        self.hand = state.hand
        self.holdings = holdings_on(self.hand.board)
        self.ranges = [weights * without(self.hand.board) for weights in ranges]

    def best_response(self, seat):
        """The share of the pot that a seat takes, less what it puts in, if it knows the bot's strategy."""
        own, theirs = self._kinds(self.ranges[seat]), self.ranges[1 - seat]
        values = self._values(self.state, seat, theirs)
        return own @ values / (own @ self.holdings.meets @ self._kinds(theirs)) / self.hand.pot

    def solved(self, seat):
        """The same if both play perfectly."""
        return self._value if seat == self.hand.order[0] else 1 - self._value

    @cached_property
    def _value(self):
        ranges = [
            {combo_of(COMBOS[place]): weights[place] for place in np.flatnonzero(weights)}
            for weights in map(self.ranges.__getitem__, self.hand.order)
        ]
        spot = make_spot(self.hand.board, ranges, self.hand.pot, self.hand.players[0].stack, BET_SIZES)
        return solve(spot).value / self.hand.pot

    def _kinds(self, weights):
        return np.bincount(self.holdings.kind_of, weights)

    def _values(self, state, seat, theirs):
        """For each kind of hand, its chips from here on, summed over the bot's hands."""
        actor = state.hand.to_act
        view, offers = self.rules.view(state, actor), self.rules.legal_actions(state, actor)
        if actor != seat:
            found = self.house.options(view, offers)
            return sum(self._after(state, view, action, seat, theirs * chances) for action, chances in found)
        sizes = (BET_SIZES, (0.6, 1.5), ())[min(len(wagers_on_this_street(view)), 2)]
        actions = {make(move, view, offers) for move in (FOLD, CALL, *sizes, ALL_IN)}
        return np.max([self._after(state, view, action, seat, theirs) for action in actions], axis=0)

    def _after(self, state, view, action, seat, theirs):
        if not theirs.any():
            return 0
        if action.type in ("bet", "raise") or (action.type == "check" and len(state.hand.queue) > 1):
            return self._values(self.rules.apply(state, view.seat, action).state, seat, theirs)
        kinds = self._kinds(theirs)
        met, put_in = self.holdings.meets @ kinds, state.hand.player(seat).bet
        if action.type == "fold":
            return met * ((view.seat != seat) * view.pot - put_in)
        put_in += (view.seat == seat) * view.to_call
        return self.holdings.wins @ kinds * (view.pot + view.to_call) - met * put_in


def rivers(house, seed, **settings):
    """Those that two bots reach, without end. They know nothing of each other's habits."""
    for deal in count():
        table = Table([house, house], **settings)
        opening = table.state
        table.play(f"{seed} {deal}")
        earlier = [turn for turn in table.turns if len(turn.view.board) < 5]
        if len(earlier) < len(table.turns):
            chairs = tuple(replace(chair, dealt_in=True) for chair in opening.chairs)
            state = replace(table.state, chairs=chairs, hand=table.turns[len(earlier)].hand)
            yield River(table, state, [table.range_of(seat, earlier) for seat in range(2)])
