"""Runs of wins in the order in which rounds began, kept in a few numbers however late a round ends."""

from collections.abc import Collection
from dataclasses import dataclass

from tapete.engine.steps import Outcome

Runs = list[int]  # The lengths of runs of wins, with a loss between each and the next.

_OF_ONE: dict[Outcome, Runs] = {"won": [1], "lost": [0, 0], "drawn": [0]}


@dataclass
class Gap:
    """A round that is still open although later ones have ended, and the runs that follow it."""

    place: int
    runs: Runs


def _joined(earlier: Runs, later: Runs) -> Runs:
    """Only the first and the last run can still grow, so of the others the longest is enough."""
    runs = [*earlier[:-1], earlier[-1] + later[0], *later[1:]]
    return runs if len(runs) <= 3 else [runs[0], max(runs[1:-1]), runs[-1]]


class Streaks:
    """A gap ends a run, as a loss does, until its own result closes it."""

    def __init__(self, best: int, current: int, gaps: list[Gap]) -> None:
        self._parts = [Gap(0, [best, current]), *gaps]

    @property
    def before_gaps(self) -> tuple[int, int]:
        """The best run, and the latest."""
        runs = self._parts[0].runs
        return max(runs), runs[-1]

    @property
    def gaps(self) -> list[Gap]:
        return self._parts[1:]

    def add(self, outcome: Outcome, place: int | None, still_open: Collection[int]) -> None:
        """A `place` of None is after all others: the round began and ended in one move."""
        known = [gap.place for gap in self._parts]
        if place is not None and place in known:
            self._close(known.index(place), outcome)
            return
        for other in sorted(still_open):
            if other not in known and (place is None or other < place):
                self._parts.append(Gap(other, [0]))
        self._parts[-1].runs = _joined(self._parts[-1].runs, _OF_ONE[outcome])

    def keep_only(self, still_open: Collection[int]) -> None:
        """A round that came to nothing leaves no mark."""
        for index in range(len(self._parts) - 1, 0, -1):
            if self._parts[index].place not in still_open:
                self._close(index, "drawn")

    def _close(self, index: int, outcome: Outcome) -> None:
        gap, before = self._parts.pop(index), self._parts[index - 1]
        before.runs = _joined(_joined(before.runs, _OF_ONE[outcome]), gap.runs)
