"""Scores with their 95% intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)
BATCHES = 20


@dataclass(frozen=True)
class Estimate:
    """A value, and the 95% interval from `low` to `high`."""

    score: float
    low: float
    high: float

    def scaled(self, factor: float) -> "Estimate":
        return Estimate(self.score * factor, self.low * factor, self.high * factor)


def mean(samples: Sequence[float], spread: float, independent: bool = True) -> Estimate:
    """Student's interval. `spread` stands in for the deviation of a single sample.

    Samples that follow from each other can drift together, which shows in the means of long batches.
    """
    count = len(samples)
    score = fsum(samples) / count + 0.0  # Never -0.0.
    margin = _margin(samples) if count > 1 else Z * spread
    if not independent and (size := count // BATCHES) > 1:
        batches = [fsum(samples[start : start + size]) / size for start in range(0, size * BATCHES, size)]
        margin = max(margin, _margin(batches))
    return Estimate(score, score - margin, score + margin)


def share(successes: float, trials: float) -> Estimate:
    """Wilson's interval, which stays honest at none and at all."""
    if not trials:
        return Estimate(0.0, 0.0, 1.0)
    rate = successes / trials
    centre = (successes + Z**2 / 2) / (trials + Z**2)
    margin = Z * sqrt(trials * rate * (1 - rate) + Z**2 / 4) / (trials + Z**2)
    return Estimate(rate, min(max(centre - margin, 0.0), rate), max(min(centre + margin, 1.0), rate))


def _margin(samples: Sequence[float]) -> float:
    count = len(samples)
    centre = fsum(samples) / count
    variance = fsum((sample - centre) ** 2 for sample in samples) / (count - 1)
    return _t_quantile(count - 1) * sqrt(variance / count)


def _t_quantile(freedom: int) -> float:
    """From 4 degrees of freedom, the Cornish-Fisher series is within 0.3%."""
    if freedom < 4:
        return (12.706, 4.303, 3.182)[freedom - 1]
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return Z + fsum(term / freedom**power for power, term in enumerate(terms, start=1))
