"""A seat's result on a board as its mean over everyone's cards and choices, so that only the board is luck.

Every player must tell its `options` for all combos. Unlikely lines are followed at random, and weighted up to
match. Heads-up that adds no bias. With more seats it ignores that two rivals cannot hold the same card.
"""

from math import comb
from random import Random

import numpy as np

from tapete.games.holdem.bots.combos import FIRST, SECOND, grades_on, without
from tapete.games.holdem.hand.dealing import cards_due
from tapete.games.holdem.odds.strengths import places
from tests.games.holdem.duels import Table

ALWAYS_FOLLOWED = 1.5  # A line's chance times its pot, in big blinds.
HERO_COMBOS, RIVAL_COMBOS = comb(47, 2), comb(45, 2)


class EveryHandTable(Table):
    def result_of(self, hero, deal):
        seats = len(self.players)
        state, deck = self.start(deal, [self.rules.settings.stack] * seats)
        self._hero, self._board, self._deal = hero, deck[-5:], deal
        live = without(self._board).astype(float)
        self._ranks = np.unique(grades_on(self._board, places([()]))[0], return_inverse=True)[1]
        mean = self._value(self.rules.apply_draw(state, deck[:-5]).state, [live] * seats, 1)
        self.play(deal)  # So that habits build up.
        return mean

    def _value(self, state, ranges, chance):
        hand = state.hand
        if hand.phase == "board":
            cards = self._board[len(hand.board) :][: cards_due(hand)]
            return self._value(self.rules.apply_draw(state, cards).state, ranges, chance)
        seat, value = hand.to_act, 0.0
        view, offers = self.rules.view(state, seat), self.rules.legal_actions(state, seat)
        for action, chances in self.players[seat].options(view, offers):
            after = [weights * chances if each == seat else weights for each, weights in enumerate(ranges)]
            reached = chance * after[seat].sum() / ranges[seat].sum()
            if not reached:
                continue
            left = [one.seat for one in hand.contenders if one.seat != seat or action.type != "fold"]
            if self._hero not in left or len(left) == 1 or _ends_the_betting(hand, action):
                called = view.to_call * (action.type == "call")
                staked = hand.player(self._hero).total + called * (seat == self._hero)
                value += self._payoff(after, left, view.pot + called, staked)
                continue
            pot = view.pot + getattr(action, "amount", 0) + view.to_call
            followed = min(1, reached * pot / view.big_blind / ALWAYS_FOLLOWED)
            # Drawn by the line, so that strategies which are compared are followed down the same ones.
            line = [move.kind for move in hand.moves]
            if followed == 1 or Random(f"{self._deal} {line} {action.type}").random() < followed:
                following = self.rules.apply(state, seat, action).state
                value += self._value(following, after, reached / followed) / followed
        return value

    def _payoff(self, ranges, left, pot, staked):
        dealt = beats = ties_or_beats = ranges[self._hero] / HERO_COMBOS
        for seat, weights in enumerate(ranges):
            if seat != self._hero:
                cards = np.bincount(FIRST, weights, 52) + np.bincount(SECOND, weights, 52)
                possible = (weights.sum() - cards[FIRST] - cards[SECOND] + weights) / RIVAL_COMBOS
                shown = seat in left and self._hero in left
                worse, no_better = self._beaten(weights) if shown else (possible, possible)
                dealt, beats, ties_or_beats = dealt * possible, beats * worse, ties_or_beats * no_better
        return float((self._hero in left) * pot * (beats + ties_or_beats).sum() / 2 - staked * dealt.sum())

    def _beaten(self, weights):
        """For each combo, how much of a range is worse, and how much is no better."""
        size = 52 * (self._ranks.max() + 2)
        by_card = sum(np.bincount(52 * (self._ranks + 1) + card, weights, size) for card in (FIRST, SECOND))
        below = by_card.reshape(-1, 52).cumsum(axis=0)
        totals = below.sum(axis=1) / 2
        worse, no_better = (
            totals[rank] - below[rank, FIRST] - below[rank, SECOND] for rank in (self._ranks, self._ranks + 1)
        )
        return worse / RIVAL_COMBOS, (no_better + weights) / RIVAL_COMBOS


def _ends_the_betting(hand, action):
    if action.type in ("bet", "raise") or len(hand.queue) > 1:
        return False
    return len(hand.board) == 5 or not all(player.stack for player in hand.players)
