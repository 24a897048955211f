"""What the room remembers of a player: accuracy by situation, and the mistakes not yet put right.

It is rewritten after every round, so it is stored as a packed counter for each situation, followed by
the mistakes as JSON.
"""

import struct
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import orjson

from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.grading import BlackjackGrade
from tapete.games.blackjack.situations import SITUATIONS

MEMORY = "blackjack"

_COUNTER = struct.Struct("<HH")  # Decisions, and the correct ones.
_COUNTER_LIMIT = 0xFFFF
_COUNTERS_SIZE = _COUNTER.size * len(SITUATIONS)
_OFFSET = {situation: place * _COUNTER.size for place, situation in enumerate(SITUATIONS)}


class Mistake(NamedTuple):
    """The latest slip in a situation, with all that is needed to ask it again."""

    cards: Sequence[str]
    upcard: str
    legal: Sequence[Play]
    best: Play
    cost: float  # Summed over every slip since the situation was last got right.
    table: Sequence[Any]  # See `RuleChoice.packed`.


class Progress:
    def __init__(self, memory: bytes | None) -> None:
        memory = memory or bytes(_COUNTERS_SIZE) + b"{}"
        self._counters = bytearray(memory[:_COUNTERS_SIZE])
        self._mistakes: dict[str, Sequence[Any]] = orjson.loads(memory[_COUNTERS_SIZE:])

    def __bytes__(self) -> bytes:
        return bytes(self._counters) + orjson.dumps(self._mistakes)

    def tally(self, situation: str) -> tuple[int, int]:
        """The decisions made in a situation, and how many were correct."""
        decisions, correct = _COUNTER.unpack_from(self._counters, _OFFSET[situation])
        return decisions, correct

    def mistakes(self) -> dict[str, Mistake]:
        """By situation, costliest first."""
        mistakes = [(situation, Mistake(*stored)) for situation, stored in self._mistakes.items()]
        return dict(sorted(mistakes, key=lambda entry: -entry[1].cost))

    def record(self, grades: Iterable[BlackjackGrade], table: Sequence[Any]) -> None:
        for grade in grades:
            self._count(grade)
            self._review(grade, table)

    def _count(self, grade: BlackjackGrade) -> None:
        situation = grade.advice.situation
        decisions, correct = self.tally(situation)
        if decisions == _COUNTER_LIMIT:
            decisions, correct = decisions // 2, correct // 2
        _COUNTER.pack_into(self._counters, _OFFSET[situation], decisions + 1, correct + grade.correct)

    def _review(self, grade: BlackjackGrade, table: Sequence[Any]) -> None:
        advice = grade.advice
        stored = self._mistakes.get(advice.situation)
        earlier = Mistake(*stored) if stored else None
        if not grade.correct:
            cost = round(grade.cost + (earlier.cost if earlier else 0), 3)
            mistake = Mistake(grade.cards, grade.upcard, tuple(advice.ev), advice.best, cost, table)
            self._mistakes[advice.situation] = tuple(mistake)
        elif earlier and earlier.best == advice.best:
            # Hitting a three-card 16 does not make up for a missed surrender.
            del self._mistakes[advice.situation]
