"""Solving a spot, and reading the answer: by line of play, and by hand."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tapete.engine.cards import Card
from tapete.games.holdem.odds.range_text import Range, combo_of
from tapete.games.holdem.solver.cfr import Solver
from tapete.games.holdem.solver.payoffs import Floats
from tapete.games.holdem.solver.spot import ACCURACY, Spot
from tapete.games.holdem.solver.tree import Choice, Decision, Line


def solve(spot: Spot, accuracy: float = ACCURACY, max_iterations: int | None = None) -> "Solution":
    """Until the exploitability is at most `accuracy` of the pot, or the iterations run out."""
    solver = Solver(spot, accuracy, max_iterations)
    while not solver.done:
        solver.improve()
    return Solution(solver)


@dataclass(frozen=True)
class Play:
    """One decision, for the whole range. The arrays are [choice, hand], with hands in the range's order."""

    decision: Decision
    frequency: float  # The share of deals that come here. Near 0, the rest says little.
    arrivals: Floats  # [hand]: its share of those deals.
    chances: Floats
    values: Floats  # NaN for a hand that blocks all that the rival plays this way.


class Solution:
    """The first street of a solved spot. Amounts are chips, and a line is the choices since its start."""

    def __init__(self, solver: Solver) -> None:
        self.spot = solver.spot
        self.value = solver.proof.value  # The first player's: taken from the pot, less put in from here on.
        self.exploitability = solver.proof.exploitability
        self.converged = solver.converged
        self.iterations = solver.iterations
        self._decisions = {decision.line: decision for decision in self.spot.tree.decisions}
        self._strategies, self._sides = solver.by_hand.strategies, solver.by_hand.sides
        self._deals, self._summed_weight = solver.deals, solver.by_hand.summed_weight
        self._choice_values = solver.proof.choice_values

    def values(self, line: Line, cards: Sequence[Card]) -> dict[Choice, float]:
        """What each choice wins from here on with these cards, if they are played best afterwards.

        A fold is 0. The rival plays the solved strategy.
        """
        play = self.play(line)
        return self._of_hand(play.decision, play.values, cards)

    def chances(self, line: Line, cards: Sequence[Card]) -> dict[Choice, float]:
        """How often these cards make each choice."""
        play = self.play(line)
        return self._of_hand(play.decision, play.chances, cards)

    def ranges_after(self, line: Line) -> tuple[Range, Range]:
        """The hands that play this way. After a whole turn, they are the ranges for a spot on the river."""
        first, second = (
            dict(zip(hands, self._reach(player, line).tolist(), strict=True))
            for player, hands in enumerate(self.spot.ranges)
        )
        return first, second

    def play(self, line: Line) -> Play:
        decision = self._decisions[line]
        player, pot = decision.player, self.spot.tree.pot
        span = self._strategies[player].layout.spans[line]
        rivals = self._reach(1 - player, line)
        met = self._sides[player].folds(rivals[None])[0].astype(float)
        met[met <= 100 * np.finfo(rivals.dtype).eps * rivals.sum()] = np.nan
        arrivals = np.nan_to_num(met) * self._reach(player, line)
        chosen = self._strategies[player].summed_reach[span].astype(float)
        won = self._choice_values[player][span] / met / self._summed_weight
        values = pot * (0.5 + won) + decision.bets[player]
        if decision.choices[0].type == "fold":
            values -= values[0]  # It is 0 but for rounding.
        total = float(arrivals.sum())
        return Play(decision, total / self._deals, arrivals / (total or 1), chosen / chosen.sum(0), values)

    def _reach(self, player: int, line: Line) -> Floats:
        if len(line) <= player:
            return self._sides[player].weights
        strategy = self._strategies[player]
        reach: Floats = strategy.summed_reach[strategy.layout.last_row(line)] / self._summed_weight
        return reach

    def _of_hand(self, decision: Decision, figures: Floats, cards: Sequence[Card]) -> dict[Choice, float]:
        column = list(self.spot.ranges[decision.player]).index(combo_of(cards))
        return dict(zip(decision.choices, figures[:, column].tolist(), strict=True))
