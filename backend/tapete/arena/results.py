"""From the matches' records to standings. One sample is one deal, summed over all who played it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, permutations
from math import fsum

from tapete.arena import intervals
from tapete.arena.formats import Format
from tapete.arena.intervals import Estimate
from tapete.arena.match import Fault, Record
from tapete.client.bots.process import FaultKind

CHART_POINTS = 200


@dataclass(frozen=True)
class Standing:
    """`bot` is as it was typed, and `name` tells copies apart. `score` is in the leaderboard's unit."""

    bot: str
    score: float
    low: float
    high: float
    rounds: int
    forfeits: int
    name: str
    faults: list[Fault] = field(repr=False)
    running: list[tuple[int, float]] = field(repr=False)  # The score after so many rounds.


@dataclass(frozen=True)
class Result:
    """`standings` are best first. The keys of `pairings` and `leads` are two places in them, from 0.

    `pairings` has the first one's score against the second, where they met heads-up. `leads` has the
    first one's score less the second's, compared deal by deal. `deals` is how many there were to compare.
    """

    game: str
    seed: int
    deals: int
    standings: list[Standing]
    pairings: dict[tuple[int, int], Estimate]
    leads: dict[tuple[int, int], Estimate]


class _Series:
    """Some records of one bot, added up deal by deal."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.matches = len(records)
        self.scores = list(map(fsum, zip(*(record.scores for record in records), strict=True)))
        self.trials = list(map(sum, zip(*(record.trials for record in records), strict=True)))

    def estimate(self, format: Format) -> Estimate:
        ranking = format.game.ranking
        if ranking.kind == "share":
            return intervals.share(fsum(self.scores), sum(self.trials))
        return intervals.mean(self.samples(), ranking.spread, format.independent).scaled(ranking.scale)

    def samples(self) -> list[float]:
        """Their mean is the score. Where deals differ in their trials, it is the ratio made linear."""
        if min(self.trials) == max(self.trials) > 0:
            return [score / self.trials[0] for score in self.scores]
        total = sum(self.trials) or 1
        rate, usual = fsum(self.scores) / total, total / len(self.trials)
        return [rate + (s - rate * t) / usual for s, t in zip(self.scores, self.trials, strict=True)]

    def running(self, scale: float) -> list[tuple[int, float]]:
        deals = len(self.scores)
        stride = -(-deals // CHART_POINTS)
        sums = zip(accumulate(self.scores), accumulate(self.trials), strict=True)
        return [
            (deal * self.matches, scale * score / trials)
            for deal, (score, trials) in enumerate(sums, start=1)
            if trials and (deals - deal) % stride == 0
        ]


def result_of(
    format: Format,
    bots: Sequence[str],
    names: Sequence[str],
    seed: int,
    seatings: Sequence[tuple[int, ...]],
    records: Sequence[Sequence[Record]],
) -> Result:
    own: dict[int, list[Record]] = defaultdict(list)
    against: dict[tuple[int, int], list[Record]] = defaultdict(list)
    for seating, match in zip(seatings, records, strict=True):
        for seat, (bot, record) in enumerate(zip(seating, match, strict=True)):
            own[bot].append(record)
            if len(seating) == 2:
                against[bot, seating[1 - seat]].append(record)
    series = {bot: _Series(own[bot]) for bot in range(len(bots))}
    standings = {bot: _standing(format, bots[bot], names[bot], own[bot], series[bot]) for bot in series}
    order = sorted(standings, key=lambda bot: (-standings[bot].score, standings[bot].forfeits))
    samples = [series[bot].samples() for bot in order]
    ranking = format.game.ranking

    def lead(first: int, second: int) -> Estimate:
        gaps = [a - b for a, b in zip(samples[first], samples[second], strict=True)]
        return intervals.mean(gaps, 2 * ranking.spread, format.independent).scaled(ranking.scale)

    return Result(
        format.game.id,
        seed,
        len(samples[0]),
        [standings[bot] for bot in order],
        {(order.index(a), order.index(b)): _Series(met).estimate(format) for (a, b), met in against.items()},
        {pair: lead(*pair) for pair in permutations(range(len(order)), 2)},
    )


def _standing(format: Format, bot: str, name: str, records: Sequence[Record], series: _Series) -> Standing:
    faults: dict[FaultKind, Fault] = {}
    for record in records:
        for kind, fault in record.faults.items():
            faults.setdefault(kind, replace(fault, count=0)).count += fault.count
    estimate = series.estimate(format)
    return Standing(
        bot,
        estimate.score,
        estimate.low,
        estimate.high,
        rounds=sum(len(record.scores) for record in records),
        forfeits=sum(record.forfeits for record in records),
        name=name,
        faults=list(faults.values()),
        running=series.running(format.game.ranking.scale),
    )
