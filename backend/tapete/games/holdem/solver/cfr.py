"""Solving until the answer is proved: between groups of like hands for as long as that is good enough.

Every proof that is given out is a best response with all the hands, to the strategy that is given out.
"""

import numpy as np

from tapete.games.holdem.solver.deals import Deal, Groups
from tapete.games.holdem.solver.learner import Learner, Proof, betting_of
from tapete.games.holdem.solver.spot import Spot

MAX_WORK = 2_500_000_000  # Iterations times the tree's size: about a minute.
OVERHEAD = 50_000  # What an iteration costs whatever the tree, as a size.
FIRST_PROOF = 8
FIRST_AIM = 0.9  # Of the goal, in the game between groups. The rest is for what grouping loses.
LEAST_AIM = 0.4
LEAST_SEEN = 0.001  # Of the pot. By then it is time to see what grouping loses, whatever the goal.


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
        deal = Deal(spot)
        self.deals, self._groups = deal.total, Groups(deal)
        betting = betting_of(spot, deal.precision)
        self.by_hand = self._learner = Learner(betting, deal.sides(), deal.total)
        self._aim = self._goal
        if self._groups.saves_work:
            self._learner = Learner(betting, self._groups.sides(), deal.total)
            self._aim = max(FIRST_AIM * self._goal, LEAST_SEEN * spot.tree.pot)
        self._learner.start()
        self.proof = Proof(spot.tree.pot / 2, float("inf"), (deal.weights[0], deal.weights[1]))
        self._reached, self._proved_at, self._next_proof = float("inf"), 1, FIRST_PROOF

    @property
    def converged(self) -> bool:
        return self.proof.exploitability <= self._goal

    @property
    def done(self) -> bool:
        return self.converged or self.iterations >= self._max_iterations

    @property
    def progress(self) -> float:
        """A guess, from 0 to 1. Exploitability falls about as the iterations to the power of 1.5."""
        near: float = (self._goal / max(self._goal, self._reached)) ** (2 / 3)
        return min(1, max(near * self.iterations / self._proved_at, self.iterations / self._max_iterations))

    def improve(self) -> None:
        """One iteration, and a proof whenever the goal may have been reached."""
        self.iterations += 1
        self._learner.iterate(self.iterations)
        if self.iterations < min(self._next_proof, self._max_iterations):
            return
        proof = self._learner.prove()
        self._reached, self._proved_at = proof.exploitability, self.iterations
        if self._learner is self.by_hand:
            self.proof = proof
        elif self._reached <= self._aim or self.iterations >= self._max_iterations:
            self._prove_by_hand()
        if self.done:
            return
        stretch = min(2, max(1.05, (self._reached / self._aim) ** 0.5))
        self._next_proof = max(self.iterations + 3, round(self.iterations * stretch))

    def _prove_by_hand(self) -> None:
        """If grouping loses too much of the goal, each hand learns for itself from here on."""
        self.by_hand.adopt(self._learner, self._groups, to_go_on=False)
        self.proof = self.by_hand.prove()
        self._aim = FIRST_AIM * (self._goal - max(0, self.proof.exploitability - self._reached))
        if not self.done and self._aim < LEAST_AIM * self._goal:
            self.by_hand.adopt(self._learner, self._groups, to_go_on=True)
            self._learner, self._aim, self._reached = self.by_hand, self._goal, self.proof.exploitability
