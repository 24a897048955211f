"""Discounted counterfactual regret minimisation over whole ranges, and the best response that proves it.

Inside, values are in starting pots and count from an even split, which makes the game zero-sum.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tapete.games.holdem.solver.deals import PLAYERS, UNSEEN_ON_THE_TURN, Groups, Side
from tapete.games.holdem.solver.payoffs import Floats, Meeting, Precision
from tapete.games.holdem.solver.spot import Spot
from tapete.games.holdem.solver.strategy import Layout, Stakes, Strategy


@dataclass(frozen=True)
class Proof:
    """How good the average strategies are, in chips."""

    value: float
    exploitability: float
    choice_values: tuple[Floats, Floats]  # Of the first street, before dividing by the reach that they meet.


@dataclass(frozen=True)
class Betting:
    """One player's side of a spot's trees. Each list has the first street, and then a turn's rivers."""

    layouts: list[Layout]
    folds: list[Stakes]
    calls: list[Stakes]  # Those after which nobody bets again.
    onward_rows: list[int]  # The player's last choice before each river.


def betting_of(spot: Spot, precision: Precision) -> list[Betting]:
    trees, pot = (spot.tree, *spot.river_trees), spot.tree.pot
    onward = spot.tree.onward if spot.river_trees else []
    ends = [[end for end in spot.tree.endings if end not in onward], *(list(t.endings) for t in trees[1:])]
    layouts = [[Layout(tree, player, precision) for tree in trees] for player in PLAYERS]

    def stakes(player: int, folded: bool) -> list[Stakes]:
        return [
            own.stakes(rival, [end for end in each if (end.folder is not None) == folded], pot)
            for own, rival, each in zip(layouts[player], layouts[1 - player], ends, strict=True)
        ]

    return [
        Betting(own, stakes(player, True), stakes(player, False), [own[0].last_row(e.line) for e in onward])
        for player, own in enumerate(layouts)
    ]


class Learner:
    """Both players' strategies in one game: between hands, or between groups of them."""

    def __init__(self, betting: Sequence[Betting], sides: Sequence[Side], deals: float) -> None:
        self.sides, self._betting, self._deals = sides, betting, deals
        pairs = list(zip(betting, sides, strict=True))
        self.strategies = [Strategy(own.layouts[0], len(side.weights)) for own, side in pairs]
        self.rivers = [[Strategy(each, side.live.size) for each in own.layouts[1:]] for own, side in pairs]
        self.summed_weight = 0.0

    def start(self) -> None:
        """The even start stays in the average, so that every line has a range."""
        self.summed_weight = 1e-3
        for player in PLAYERS:
            for strategy in (self.strategies[player], *self.rivers[player]):
                strategy.start()
            self._spread(player, self.summed_weight)

    def adopt(self, other: "Learner", groups: Groups, to_go_on: bool) -> None:
        """Has each hand play as its group does on average, and `to_go_on` from there, regret as it does."""
        self.summed_weight = other.summed_weight
        for player in PLAYERS:
            streets = [([self.strategies[player]], [other.strategies[player]], False)]
            streets += [(self.rivers[player], other.rivers[player], True)] if self.rivers[player] else []
            for strategies, models, on_rivers in streets:
                columns, reach_shares, regret_shares = groups.columns(player, on_rivers)
                for strategy, model in zip(strategies, models, strict=True):
                    np.multiply(model.summed_reach.take(columns, 1), reach_shares, strategy.summed_reach)
                    if to_go_on:
                        strategy.start(model.regrets.take(columns, 1) * regret_shares)
            if to_go_on:
                self._spread(player, 0)

    def iterate(self, iteration: int) -> None:
        """Gains fade slowly, losses are forgotten, and late iterations count most in the average."""
        age = (iteration - 1) ** 1.5
        kept, weight = age / (age + 1), float(iteration) ** 4
        for player in PLAYERS:
            first = self._first_values(player, self.strategies[1 - player].reach)
            if rivers := self.rivers[player]:
                reaches = [each.reach for each in self.rivers[1 - player]]
                for index, values in enumerate(self._river_values(player, reaches)):
                    self._add_river(first, player, index, rivers[index].learn(values, kept))
            self.strategies[player].learn(first, kept)
            self._spread(player, weight)
        self.summed_weight += weight

    def prove(self) -> Proof:
        """Finds each player's best response to the other's average strategy."""
        best, played, choice_values = 0.0, 0.0, []
        for player in PLAYERS:
            first = self._first_values(player, self.strategies[1 - player].summed_reach)
            if player == 0:
                played += float(np.vdot(first / self.summed_weight, self.strategies[0].summed_reach))
            if rivers := self.rivers[player]:
                reaches = [each.summed_reach for each in self.rivers[1 - player]]
                for index, values in enumerate(self._river_values(player, reaches)):
                    if player == 0:
                        won = (values / self.summed_weight * rivers[index].summed_reach).sum()
                        played += float(won) / UNSEEN_ON_THE_TURN
                    self._add_river(first, player, index, rivers[index].respond(values))
            best += float(self.strategies[player].respond(first) @ self.sides[player].weights)
            choice_values.append(first)
        pot = self._betting[0].layouts[0].tree.pot
        chips = pot / self._deals / self.summed_weight
        return Proof(pot / 2 + played * chips, max(0, best * chips / 2), (choice_values[0], choice_values[1]))

    def _first_values(self, player: int, reach: Floats) -> Floats:
        """What each choice wins at the endings where it is the player's last."""
        side, folds, calls = (
            self.sides[player],
            self._betting[player].folds[0],
            self._betting[player].calls[0],
        )
        if not len(folds.rival_rows):
            return _won(calls, side.showdowns, reach)
        values = _won(folds, side.folds, reach)
        values += _won(calls, side.showdowns, reach)
        return values

    def _river_values(self, player: int, reaches: Sequence[Floats]) -> Iterator[Floats]:
        """Likewise for each river's tree. All of them meet the rival at once, which is faster."""
        side, own = self.sides[player], self._betting[player]
        met = []
        for meeting, stakes in ((side.river_folds, own.folds[1:]), (side.river_showdowns, own.calls[1:])):
            ends = np.cumsum([len(each.rival_rows) for each in stakes])
            joined = np.empty((ends[-1], reaches[0].shape[1]), reaches[0].dtype)
            for reach, each, part in zip(reaches, stakes, np.split(joined, ends[:-1]), strict=True):
                reach.take(each.rival_rows, 0, part, "clip")
            del part  # On a large turn, each copy is tens of megabytes.
            met.append(np.split(meeting(joined) if len(joined) else side.live.reshape(1, -1)[:0], ends[:-1]))
            del joined
        for folds, calls, folded, shown in zip(own.folds[1:], own.calls[1:], *met, strict=True):
            values = folds.won @ folded
            values += calls.won @ shown
            yield values

    def _add_river(self, turn: Floats, player: int, index: int, worth: Floats) -> None:
        live = self.sides[player].live
        over_rivers = (worth.reshape(live.shape) * live).sum(0)
        turn[self._betting[player].onward_rows[index]] += over_rivers / UNSEEN_ON_THE_TURN

    def _spread(self, player: int, weight: float) -> None:
        first, side = self.strategies[player], self.sides[player]
        first.spread(side.weights, weight)
        for index, river in enumerate(self.rivers[player]):
            river.spread((side.live * first.reach[self._betting[player].onward_rows[index]]).ravel(), weight)


def _won(stakes: Stakes, meeting: Meeting, reach: Floats) -> Floats:
    won: Floats = stakes.won.dot(meeting(reach.take(stakes.rival_rows, 0)))
    return won
