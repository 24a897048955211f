"""One player's play on one street, as it is learned.

Every array has a row for each choice that the player can come to make, and a column for each board and hand.
Rows are in the order of the tree's decisions, so those of one depth lie together and are worked on at once.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from tapete.games.holdem.odds.strengths import Integers
from tapete.games.holdem.solver.payoffs import Floats, Precision
from tapete.games.holdem.solver.tree import Ending, Line, Tree


class Stakes(NamedTuple):
    """Some endings of a street, as one player comes to them."""

    rival_rows: Integers  # The rival's last choice before each.
    won: Floats  # [choice, ending]: in starting pots, where that is the player's last choice.


class Layout:
    """Which row is which choice."""

    def __init__(self, tree: Tree, player: int, precision: Precision) -> None:
        self.tree, self.player, self.precision = tree, player, precision
        decisions = [decision for decision in tree.decisions if decision.player == player]
        lines = [(*decision.line, choice) for decision in decisions for choice in decision.choices]
        self.rows = {line: row for row, line in enumerate(lines)}
        self.spans: dict[Line, slice] = {}
        self.siblings = np.zeros((len(lines), len(lines)), precision)
        for decision in decisions:
            first = self.rows[*decision.line, decision.choices[0]]
            span = self.spans[decision.line] = slice(first, first + len(decision.choices))
            self.siblings[span, span] = 1
        # For each depth: its rows, the earlier choice that leads to each, and that as a matrix.
        depths = [list(group) for _, group in groupby(lines, lambda line: (len(line) - 1) // 2)]
        self.opening = slice(len(depths[0]))
        self.first_choices = np.ones(len(depths[0]), precision)
        self.later = []
        for depth in depths[1:]:
            first = self.rows[depth[0]]
            parents = np.array([self.rows[line[:-2]] for line in depth])
            lift = np.eye(first, dtype=precision).take(parents, 1)
            self.later.append((slice(first, first + len(depth)), parents, lift))

    def last_row(self, line: Line) -> int:
        """The player's latest choice in a line."""
        return self.rows[line if (len(line) - 1) % 2 == self.player else line[:-1]]

    def stakes(self, rival: "Layout", endings: Sequence[Ending], starting_pot: int) -> Stakes:
        won = np.zeros((len(self.rows), len(endings)), self.precision)
        for column, end in enumerate(endings):
            stake = (self.tree.pot / 2 + end.matched) / starting_pot
            won[self.last_row(end.line), column] = -stake if end.folder == self.player else stake
        return Stakes(np.array([rival.last_row(end.line) for end in endings], np.int64), won)


class Strategy:
    def __init__(self, layout: Layout, columns: int) -> None:
        self.layout = layout
        # A hand's weight times its chance to play so, summed over the iterations: the answer.
        self.summed_reach: Floats = np.zeros((len(layout.rows), columns), layout.precision)

    def start(self, regrets: Floats | None = None) -> None:
        """Before learning. A strategy that is only proved needs none of this memory."""
        # Regrets are kept above this, so that a decision with none is made evenly.
        self._floor = np.array(np.finfo(self.layout.precision).eps)
        self.regrets: Floats = np.maximum(self.summed_reach * 0 if regrets is None else regrets, self._floor)
        self._chances: Floats = self.regrets / self.layout.siblings.dot(self.regrets)
        self.reach: Floats = np.zeros_like(self.regrets)

    def spread(self, arriving: Floats, weight: float) -> None:
        """Plays the hands that arrive at this street through the present strategy."""
        chances, reach, opening = self._chances, self.reach, self.layout.opening
        np.multiply(chances[opening], arriving, reach[opening])
        for rows, parents, _ in self.layout.later:
            np.multiply(chances[rows], reach.take(parents, 0), reach[rows])
        self.summed_reach += weight * reach

    def learn(self, values: Floats, kept: float) -> Floats:
        """Takes what each choice wins where it is the player's last, and gives what the street is worth."""
        layout, chances, regrets = self.layout, self._chances, self.regrets
        for rows, _, lift in reversed(layout.later):
            earlier = values[: rows.start]
            earlier += lift.dot(chances[rows] * values[rows])
        chances *= values
        street: Floats = layout.first_choices.dot(chances[layout.opening])
        regrets *= kept
        regrets += values
        regrets -= layout.siblings.dot(chances, values)
        np.maximum(regrets, self._floor, out=regrets)
        np.divide(regrets, layout.siblings.dot(regrets, values), chances)
        return street

    def respond(self, values: Floats) -> Floats:
        """As `learn`, for the best play. `values` is left with what each choice is worth, played on so."""
        street: Floats = np.zeros(values.shape[1], values.dtype)
        for line, span in reversed(self.layout.spans.items()):
            before = values[self.layout.rows[line[:-1]]] if len(line) > 1 else street
            before += np.maximum.reduce(values[span])
        return street
