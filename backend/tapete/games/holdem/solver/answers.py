"""Solving in a worker process, a slice at a time so that others get turns, and the answer as it is sent."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import orjson

from tapete.games.holdem.solver.spot import Spot
from tapete.games.holdem.solver.tree import Choice

if TYPE_CHECKING:
    from tapete.games.holdem.solver.cfr import Solver
    from tapete.games.holdem.solver.solution import Play, Solution

SLICE_WORK = 10_000_000  # About a fifth of a second.

_solvers: dict[str, "Solver"] = {}


@dataclass(frozen=True)
class SolvedAction:
    """`chances` and `values` have one figure for each of the player's `hands`."""

    type: Literal["check", "bet", "fold", "call", "raise"]
    amount: int  # What a bet or a raise makes it on this street.
    share: float  # Of the deals that reach the decision.
    chances: list[float]
    values: list[float | None]  # Chips from here on, with a fold as 0. Null if the hand cannot be here.


@dataclass(frozen=True)
class SolvedDecision:
    """`line` is the actions so far, such as `["check", "bet 50"]`. Player 0 acts first."""

    line: list[str]
    player: int
    bets: tuple[int, int]
    frequency: float  # The share of all deals that come here.
    arrivals: list[float]  # Each hand's share of those.
    actions: list[SolvedAction]


@dataclass(frozen=True)
class SolvedSpot:
    """`value` is what the first player takes from the pot, less what they put in from here on, in chips."""

    value: float
    exploitability: float
    converged: bool  # False if the work ran out before the accuracy that was asked for.
    iterations: int
    tree_size: int
    hands: list[list[str]]  # Each player's.
    weights: list[list[float]]
    decisions: list[SolvedDecision]  # Of the first street.


def advance(job: str, spot: Spot, accuracy: float, live_jobs: Collection[str]) -> float | str:
    """Gives the answer as JSON, or else the progress. The solver stays in this process between calls."""
    from tapete.games.holdem.solver.cfr import Solver  # NumPy would slow the server's start.
    from tapete.games.holdem.solver.solution import Solution

    for stopped in set(_solvers).difference(live_jobs):
        del _solvers[stopped]
    solver = _solvers[job] = _solvers.get(job) or Solver(spot, accuracy)
    for _ in range(1 + SLICE_WORK // solver.work_per_iteration):
        solver.improve()
        if solver.done:
            return orjson.dumps(_answer(Solution(_solvers.pop(job)))).decode()
    return solver.progress


def _answer(solution: "Solution") -> SolvedSpot:
    spot = solution.spot
    return SolvedSpot(
        value=solution.value,
        exploitability=solution.exploitability,
        converged=solution.converged,
        iterations=solution.iterations,
        tree_size=spot.size,
        hands=[["".join(combo) for combo in hands] for hands in spot.ranges],
        weights=[list(hands.values()) for hands in spot.ranges],
        decisions=[_decision(solution.play(decision.line)) for decision in spot.tree.decisions],
    )


def _decision(play: "Play") -> SolvedDecision:
    decision = play.decision
    return SolvedDecision(
        line=[_written(choice) for choice in decision.line],
        player=decision.player,
        bets=decision.bets,
        frequency=play.frequency,
        arrivals=play.arrivals.round(7).tolist(),
        actions=[
            SolvedAction(
                *choice, float(chances @ play.arrivals), chances.round(4).tolist(), values.round(2).tolist()
            )
            for choice, chances, values in zip(decision.choices, play.chances, play.values, strict=True)
        ],
    )


def _written(choice: Choice) -> str:
    return f"{choice.type} {choice.amount}" if choice.amount else choice.type
