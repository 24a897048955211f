"""One player's play on one street, as it is learned.

Every array has a row for each choice that the player can come to make, and a column for each board and hand.
Rows are in the order of the tree's decisions, so those of one depth lie together and are worked on at once.
"""

from itertools import groupby

import numpy as np

from tapete.games.holdem.solver.payoffs import Floats, Precision
from tapete.games.holdem.solver.tree import Line, Tree


class Strategy:
    def __init__(self, tree: Tree, player: int, columns: int, precision: Precision) -> None:
        self._player = player
        decisions = [decision for decision in tree.decisions if decision.player == player]
        lines = [(*decision.line, choice) for decision in decisions for choice in decision.choices]
        self._rows = {line: row for row, line in enumerate(lines)}
        self.spans: dict[Line, slice] = {}
        self._siblings = np.zeros((len(lines), len(lines)), precision)
        for decision in decisions:
            first = self._rows[*decision.line, decision.choices[0]]
            span = self.spans[decision.line] = slice(first, first + len(decision.choices))
            self._siblings[span, span] = 1
        # For each depth: its rows, the earlier choice that leads to each, and that as a matrix.
        depths = [list(group) for _, group in groupby(lines, lambda line: (len(line) - 1) // 2)]
        self._opening = slice(len(depths[0]))
        self._first_choices = np.ones(len(depths[0]), precision)
        self._later = []
        for depth in depths[1:]:
            first = self._rows[depth[0]]
            parents = np.array([self._rows[line[:-2]] for line in depth])
            lift = np.eye(first, dtype=precision)[:, parents]
            self._later.append((slice(first, first + len(depth)), parents, np.ascontiguousarray(lift)))

        # Regrets are kept above this, so that a decision with none is made evenly.
        self._floor = precision(np.finfo(precision).eps)
        self._regrets: Floats = np.zeros((len(lines), columns), precision)
        self._chances: Floats = self._regrets + 1 / self._siblings.sum(1, keepdims=True)
        self.reach: Floats = np.zeros_like(self._regrets)  # A hand's weight, times its chance to play so.
        self.summed_reach: Floats = np.zeros_like(self._regrets)  # Over the iterations: the answer.

    def last_row(self, line: Line) -> int:
        """The player's latest choice in a line."""
        return self._rows[line if (len(line) - 1) % 2 == self._player else line[:-1]]

    def spread(self, arriving: Floats, weight: float) -> None:
        """Plays the hands that arrive at this street through the present strategy."""
        np.multiply(self._chances[self._opening], arriving, out=self.reach[self._opening])
        for rows, parents, _ in self._later:
            np.multiply(self._chances[rows], self.reach.take(parents, 0), out=self.reach[rows])
        self.summed_reach += weight * self.reach

    def learn(self, values: Floats, iteration: int) -> Floats:
        """Takes what each choice wins where it is the player's last, and gives what the street is worth."""
        chances, regrets = self._chances, self._regrets
        for rows, _, lift in reversed(self._later):
            values[: rows.start] += lift @ (chances[rows] * values[rows])
        chances *= values
        street: Floats = self._first_choices @ chances[self._opening]
        values -= self._siblings @ chances
        regrets += values
        np.maximum(regrets, self._floor, out=chances)
        chances /= self._siblings @ chances
        # Brown and Sandholm's discounts: gains fade slowly, and losses by half.
        kept = iteration**1.5 / (iteration**1.5 + 1)
        np.multiply(regrets, 0.5, out=values)
        regrets *= kept
        np.maximum(regrets, values, out=regrets)
        return street

    def respond(self, values: Floats) -> Floats:
        """As `learn`, for the best play. `values` is left with what each choice is worth, played on so."""
        street: Floats = np.zeros_like(values[0])
        for line, span in reversed(self.spans.items()):
            before = values[self._rows[line[:-1]]] if len(line) > 1 else street
            before += values[span].max(0)
        return street
