"""Totals: a running tally of results, and the rates that come from it."""

import math
from dataclasses import dataclass, field

from tapete.engine.game import Ranking
from tapete.engine.shapes import Shape
from tapete.engine.steps import SeatResult

ALL_TIME = "all"  # The period of a total that is not one day's.
Z = 1.96  # 95% confidence.


@dataclass
class Tally:
    played: int = 0
    won: int = 0
    lost: int = 0
    drawn: int = 0
    streak: int = 0
    best_streak: int = 0
    chips: int = 0
    score: float = 0
    squares: float = 0
    trials: int = 0
    counts: dict[str, float] = field(default_factory=dict)
    peaks: dict[str, float] = field(default_factory=dict)

    @classmethod
    def from_json(cls, text: str | None) -> "Tally":
        return TALLY.read_flat(text) if text else cls()

    def to_json(self) -> str:
        return TALLY.write(self)

    def add(self, result: SeatResult) -> None:
        """A drawn round neither lengthens a streak nor ends it."""
        self.played += 1
        if result.outcome == "won":
            self.won += 1
            self.streak += 1
            self.best_streak = max(self.best_streak, self.streak)
        elif result.outcome == "lost":
            self.lost += 1
            self.streak = 0
        else:
            self.drawn += 1
        self.chips += result.chips
        self.score += result.score
        self.squares += result.score**2
        self.trials += result.trials

    def add_figures(self, result: SeatResult) -> None:
        """The game's own totals, which statistics keep and leaderboards do not."""
        counts = self.counts
        for name, amount in result.counts.items():
            counts[name] = counts.get(name, 0) + amount
        for name, amount in result.peaks.items():
            self.peaks[name] = max(self.peaks.get(name, amount), amount)

    def rate(self, ranking: Ranking) -> float | None:
        return ranking.scale * self.score / self.trials if self.trials else None

    def lower_bound(self, ranking: Ranking) -> float:
        """What the rate is at least, with fair confidence, so that a short lucky run does not top a board."""
        n = self.trials
        if not n:
            return 0
        mean = self.score / n
        if ranking.kind == "share":  # Wilson's interval.
            margin = Z * math.sqrt(mean * (1 - mean) / n + Z**2 / (4 * n**2))
            return ranking.scale * max(0, (mean + Z**2 / (2 * n) - margin) / (1 + Z**2 / n))
        # The game's spread and not the player's own, or losing steadily would beat breaking even.
        return ranking.scale * (mean - Z * ranking.spread / math.sqrt(n))

    def chips_lower_bound(self, ranking: Ranking) -> float:
        """The same for the net chips a round."""
        if not (ranking.has_chips and self.played):
            return 0
        return self.chips / self.played - Z * (ranking.chip_spread or ranking.spread) / math.sqrt(self.played)


# A change to `Tally` or `SeatResult` adds its upgrade here.
TALLY = Shape("tally", Tally, upgrades=[])
RESULT = Shape("result", SeatResult, upgrades=[])
