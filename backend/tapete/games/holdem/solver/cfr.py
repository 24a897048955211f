"""Discounted counterfactual regret minimisation over whole ranges, and the best response that proves it.

Inside, values are in starting pots and count from an even split, which makes the game zero-sum.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tapete.engine.cards import DECK
from tapete.games.holdem.odds.strengths import Integers, places, strengths
from tapete.games.holdem.solver.payoffs import (
    Floats,
    Meeting,
    Precision,
    by_table,
    lead_table,
    showdowns,
    unblocked,
)
from tapete.games.holdem.solver.spot import Spot
from tapete.games.holdem.solver.strategy import Strategy
from tapete.games.holdem.solver.tree import Ending, Tree

PLAYERS = (0, 1)
UNSEEN_ON_THE_TURN = 44
MAX_WORK = 2_500_000_000  # Iterations times the tree's size: about a minute.
OVERHEAD = 50_000  # What an iteration costs whatever the tree, as a size.


@dataclass(frozen=True)
class Proof:
    """How good the average strategies are, in chips."""

    value: float
    exploitability: float
    choice_values: tuple[Floats, Floats]  # Of the first street, before dividing by the reach that they meet.


class _Stage:
    """One player's side of a street: of the first, or of every river that a turn can lead to."""

    def __init__(self, trees: Sequence[Tree], player: int, columns: int, precision: Precision) -> None:
        self.strategies = [Strategy(tree, player, columns, precision) for tree in trees]
        self._trees, self._player, self._precision = trees, player, precision
        self._payoffs: list[tuple[Meeting, list[tuple[Integers, slice, Floats]]]] = []

    def pay(self, rival: "_Stage", meeting: Meeting, endings: Sequence[Sequence[Ending]], pot: int) -> None:
        """Adds some endings of each tree, which are all settled by one kind of meeting."""
        parts, start = [], 0
        for tree, own, other, ends in zip(
            self._trees, self.strategies, rival.strategies, endings, strict=True
        ):
            stakes = np.zeros((len(own.reach), len(ends)), self._precision)
            for column, end in enumerate(ends):
                stake = (tree.pot / 2 + end.matched) / pot
                stakes[own.last_row(end.line), column] = -stake if end.folder == self._player else stake
            rows = np.array([other.last_row(end.line) for end in ends], dtype=np.int64)
            parts.append((rows, slice(start, start + len(ends)), stakes))
            start += len(ends)
        if start:
            self._payoffs.append((meeting, parts))

    def values(self, reaches: Sequence[Floats]) -> Iterator[Floats]:
        """For each tree, what each choice wins at the endings where it is the player's last."""
        met = []
        for meeting, parts in self._payoffs:
            rows = [reach.take(part[0], 0) for reach, part in zip(reaches, parts, strict=True)]
            joined = rows.pop() if len(rows) == 1 else np.concatenate(rows)
            del rows  # On a large turn, each copy is tens of megabytes.
            met.append((meeting(joined), parts))
            del joined
        for index, strategy in enumerate(self.strategies):
            terms = [parts[index][2] @ rows[parts[index][1]] for rows, parts in met]
            total = terms[0] if terms else np.zeros_like(strategy.reach)
            for term in terms[1:]:
                total += term
            yield total


class Solver:
    """Call `improve` until it is `done`. It holds no clock, so its caller decides how long to go on."""

    def __init__(self, spot: Spot, accuracy: float, max_iterations: int | None = None) -> None:
        # Once glibc has freed a block this large, it reuses smaller ones and faults no new pages in.
        np.empty(30 << 20, np.uint8)
        self.spot = spot
        self.iterations = 0
        self.work_per_iteration = spot.size + OVERHEAD
        self._max_iterations = max_iterations or MAX_WORK // self.work_per_iteration
        self._goal = accuracy * spot.tree.pot
        self._hands = hands = [places(each) for each in spot.ranges]
        weights = [np.array(list(each.values())) for each in spot.ranges]
        meetings = [unblocked(hands[p], hands[1 - p], np.float64) for p in PLAYERS]
        self.deals = float(meetings[0](weights[1][None])[0] @ weights[0])
        # Blocked hands are taken out by subtraction, which needs more digits when they are nearly all.
        nearly_blocked = self.deals < 0.01 * weights[0].sum() * weights[1].sum()
        precision: Precision = np.float64 if nearly_blocked else np.float32
        self.weights = [each.astype(precision) for each in weights]
        self.unblocked = [unblocked(hands[p], hands[1 - p], precision) for p in PLAYERS]

        board = spot.board
        boards = places(
            [board] if len(board) == 5 else [(*board, card) for card in DECK if card not in board]
        )
        both = strengths(np.concatenate(hands), boards[:, None])
        self._strengths = [both[:, : len(hands[0])], both[:, len(hands[0]) :]]
        self._live = [(each > 0).astype(precision) for each in self._strengths]
        self._first = [_Stage([spot.tree], p, len(hands[p]), precision) for p in PLAYERS]
        self._rivers = [_Stage(spot.river_trees, p, self._live[p].size, precision) for p in PLAYERS]
        self.strategies = [stage.strategies[0] for stage in self._first]
        self._onward = spot.tree.onward if spot.river_trees else []
        self._onward_rows = [[each.last_row(end.line) for end in self._onward] for each in self.strategies]
        self._set_payoffs(precision)

        self.summed_weight = 1e-3  # The even start stays in the average, so that every line has a range.
        self._spread(self.summed_weight, *PLAYERS)
        self.proof = Proof(spot.tree.pot / 2, float("inf"), (weights[0], weights[1]))
        self._proved_at, self._next_proof = 1, 12

    @property
    def converged(self) -> bool:
        return self.proof.exploitability <= self._goal

    @property
    def done(self) -> bool:
        return self.converged or self.iterations >= self._max_iterations

    @property
    def progress(self) -> float:
        """A guess, from 0 to 1. Exploitability falls about as the iterations to the power of 1.5."""
        near: float = (self._goal / max(self._goal, self.proof.exploitability)) ** (2 / 3)
        return min(1, max(near * self.iterations / self._proved_at, self.iterations / self._max_iterations))

    def improve(self) -> None:
        """One iteration, and a proof whenever the goal may have been reached."""
        self.iterations += 1
        weight = float(self.iterations) ** 3
        for player in PLAYERS:
            first, rivers = self._values(player, average=False)
            for index, (strategy, values) in enumerate(
                zip(self._rivers[player].strategies, rivers, strict=True)
            ):
                self._add_river(first, player, index, strategy.learn(values, self.iterations))
            self.strategies[player].learn(first, self.iterations)
            self._spread(weight, player)
        self.summed_weight += weight
        if self.iterations >= min(self._next_proof, self._max_iterations):
            self._prove()
            self._proved_at = self.iterations
            stretch = min(2, max(1.05, (self.proof.exploitability / self._goal) ** 0.5))
            self._next_proof = max(self.iterations + 3, round(self.iterations * stretch))

    def _prove(self) -> None:
        """Finds each player's best response to the other's average strategy."""
        best, played, choice_values = 0.0, 0.0, []
        for player in PLAYERS:
            first, rivers = self._values(player, average=True)
            if player == 0:
                played += float(np.vdot(first, self.strategies[0].summed_reach))
            for index, (strategy, values) in enumerate(
                zip(self._rivers[player].strategies, rivers, strict=True)
            ):
                if player == 0:
                    played += float((values * strategy.summed_reach).sum()) / UNSEEN_ON_THE_TURN
                self._add_river(first, player, index, strategy.respond(values))
            best += float(self.strategies[player].respond(first) @ self.weights[player])
            choice_values.append(first)
        pot = self.spot.tree.pot
        chips = pot / self.deals / self.summed_weight
        self.proof = Proof(
            value=pot / 2 + played * chips / self.summed_weight,
            exploitability=max(0.0, best * chips / 2),
            choice_values=(choice_values[0], choice_values[1]),
        )

    def _set_payoffs(self, precision: Precision) -> None:
        spot, hands = self.spot, self._hands
        leads = lead_table(hands[0], hands[1], *self._strengths) if len(spot.board) == 4 else None
        for player in PLAYERS:
            sides = hands[player], hands[1 - player], self._strengths[player], self._strengths[1 - player]
            all_in = at_showdown = showdowns(*sides, precision)
            if leads is not None:
                all_in = by_table((-leads.T if player else leads) / precision(UNSEEN_ON_THE_TURN))
            for stages, trees, shown in (
                (self._first, [spot.tree], all_in),
                (self._rivers, list(spot.river_trees), at_showdown),
            ):
                onward = self._onward if stages is self._first else []
                folds = [[end for end in tree.endings if end.folder is not None] for tree in trees]
                calls = [
                    [end for end in tree.endings if end.folder is None and end not in onward]
                    for tree in trees
                ]
                stages[player].pay(stages[1 - player], self.unblocked[player], folds, spot.tree.pot)
                stages[player].pay(stages[1 - player], shown, calls, spot.tree.pot)

    def _values(self, player: int, average: bool) -> tuple[Floats, Iterator[Floats]]:
        first, *rivers = (
            strategy.summed_reach if average else strategy.reach
            for strategy in (self.strategies[1 - player], *self._rivers[1 - player].strategies)
        )
        [values] = self._first[player].values([first])
        return values, self._rivers[player].values(rivers)

    def _add_river(self, turn: Floats, player: int, index: int, worth: Floats) -> None:
        live = self._live[player]
        turn[self._onward_rows[player][index]] += (worth.reshape(live.shape) * live).sum(
            0
        ) / UNSEEN_ON_THE_TURN

    def _spread(self, weight: float, *players: int) -> None:
        for player in players:
            first = self.strategies[player]
            first.spread(self.weights[player], weight)
            for row, river in zip(self._onward_rows[player], self._rivers[player].strategies, strict=True):
                river.spread((self._live[player] * first.reach[row]).ravel(), weight)
