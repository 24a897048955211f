"""How the house read a player: their shares and habits, counted from the rounds that it remembers."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import log
from typing import Literal

from tapete.engine.steps import Outcome
from tapete.games.rps.adaptive.memory import throws_of
from tapete.games.rps.choices import BEATER, CHOICES, Choice, judge

Cue = Literal[
    "any", "rock", "paper", "scissors", "won", "lost", "drawn", "house_rock", "house_paper", "house_scissors"
]
Reply = Literal["rock", "paper", "scissors", "repeat", "up", "down"]

MOST_HABITS = 3
_LEAST_EVIDENCE = 5  # As a log-likelihood ratio. Chance reaches it in under one reading in twenty.
_HOUSE_CUES: dict[Choice, Cue] = {"rock": "house_rock", "paper": "house_paper", "scissors": "house_scissors"}


@dataclass(frozen=True)
class RpsHabit:
    """`after` is the player's last throw, how it went, the house's last throw, or `any`.

    `then` is a throw or a change: `up` is to what beats the player's last throw, `down` to what it beats.
    """

    after: Cue
    then: Reply
    times: int
    out_of: int

    @property
    def evidence(self) -> float:
        """How much likelier these counts are from a habit than from chance."""
        share, others = self.times / self.out_of, self.out_of - self.times
        if share <= 1 / 3:
            return 0
        return self.times * log(3 * share) + (others * log(1.5 * (1 - share)) if others else 0)


@dataclass(frozen=True)
class RpsReading:
    """Counts over the last 1,000 rounds against the adaptive house. The strongest habit is first."""

    rounds: int
    throws: dict[Choice, int]
    outcomes: dict[Outcome, int]
    habits: tuple[RpsHabit, ...]


def reading_of(rounds: bytes) -> RpsReading:
    throws = dict.fromkeys(CHOICES, 0)
    outcomes: dict[Outcome, int] = {"won": 0, "drawn": 0, "lost": 0}
    for code, times in Counter(rounds).items():
        player, house = throws_of(code)
        throws[player] += times
        outcomes[judge(player, house)] += times
    return RpsReading(len(rounds), throws, outcomes, _strongest_habits(rounds))


def _strongest_habits(rounds: bytes) -> tuple[RpsHabit, ...]:
    steps = Counter(pairwise(rounds))
    replies: defaultdict[Cue, Counter[Reply]] = defaultdict(Counter)
    cases: defaultdict[tuple[Cue, Reply], set[tuple[int, int]]] = defaultdict(set)
    for (before, after), times in steps.items():
        for cue, reply in _ways_to_tell(*throws_of(before), throws_of(after)[0]):
            replies[cue][reply] += times
            cases[cue, reply].add((before, after))
    candidates = [RpsHabit(cue, *seen.most_common(1)[0], seen.total()) for cue, seen in replies.items()]

    habits: list[RpsHabit] = []
    told: set[tuple[int, int]] = set()
    for habit in sorted(candidates, key=lambda habit: habit.evidence, reverse=True):
        # One habit shows under several cues, so each one listed must be mostly news.
        news = sum(steps[step] for step in cases[habit.after, habit.then] - told)
        if habit.evidence >= _LEAST_EVIDENCE and news > habit.times / 2:
            habits.append(habit)
            told |= cases[habit.after, habit.then]
    return tuple(habits[:MOST_HABITS])


def _ways_to_tell(player: Choice, house: Choice, following: Choice) -> Iterator[tuple[Cue, Reply]]:
    change: Reply = "repeat" if following == player else "up" if following == BEATER[player] else "down"
    yield "any", change
    yield judge(player, house), change
    yield player, following
    yield _HOUSE_CUES[house], following
