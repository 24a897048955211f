"""What the room remembers of a player: accuracy by situation, and the mistakes not yet put right.

It changes after every round, so it is one fixed record for each situation, rewritten in place.
"""

import struct
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tapete.games.blackjack import packing
from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.grading import BlackjackGrade
from tapete.games.blackjack.ranks import ranks_of
from tapete.games.blackjack.settings import RuleChoice
from tapete.games.blackjack.situations import SITUATIONS, upcard_of

MEMORY_NAME = "blackjack"

_RECORD = struct.Struct("<HHIIHBB")
_MOST_DECISIONS = 2**16 - 1
_MOST_MILLS = 2**32 - 1
_OFFSET = {situation: place * _RECORD.size for place, situation in enumerate(SITUATIONS)}


class _Record(NamedTuple):
    decisions: int
    correct: int
    # The rest tells of the latest slip, in the codes of `packing`. It is zero once that is put right.
    mills: int = 0
    hand: int = 0
    table: int = 0
    legal: int = 0
    best: int = 0


@dataclass(frozen=True)
class Mistake:
    """The latest slip in a situation, with all that is needed to ask it again."""

    situation: str
    hand: tuple[int, ...]
    upcard: int
    legal: tuple[Play, ...]
    table: RuleChoice
    cost: float  # In chips, over every slip since the situation was last got right.


@dataclass(frozen=True)
class SituationRecord:
    """`mistake_cost` is in chips, and null unless a mistake here has yet to be put right."""

    decisions: int
    correct: int
    mistake_cost: float | None


@dataclass(frozen=True)
class BlackjackProgress:
    """Totals, and each situation met under a name such as `hard-16-T`, `pair-8-6` or `insurance`."""

    decisions: int
    correct: int
    mistakes: int
    situations: dict[str, SituationRecord]


class Progress:
    def __init__(self, memory: bytes | None) -> None:
        self._records = bytearray(memory or _RECORD.size * len(SITUATIONS))

    def __bytes__(self) -> bytes:
        return bytes(self._records)

    def tally(self, situation: str) -> tuple[int, int]:
        """The decisions made in a situation, and how many were correct."""
        record = self._read(situation)
        return record.decisions, record.correct

    def mistake_costs(self) -> dict[str, float]:
        """The situations to put right, costliest first."""
        costs = {
            situation: mills / 1000
            for situation, (_, _, mills, *_) in zip(
                SITUATIONS, _RECORD.iter_unpack(self._records), strict=True
            )
            if mills
        }
        return dict(sorted(costs.items(), key=lambda entry: -entry[1]))

    def report(self) -> BlackjackProgress:
        costs = self.mistake_costs()
        records = {name: SituationRecord(*self.tally(name), costs.get(name)) for name in SITUATIONS}
        return BlackjackProgress(
            decisions=sum(record.decisions for record in records.values()),
            correct=sum(record.correct for record in records.values()),
            mistakes=len(costs),
            situations={name: record for name, record in records.items() if record.decisions},
        )

    def mistake(self, situation: str) -> Mistake:
        record = self._read(situation)
        return Mistake(
            situation,
            packing.unpack_hand(record.hand),
            upcard_of(situation),
            packing.unpack_plays(record.legal),
            packing.unpack_table(record.table),
            record.mills / 1000,
        )

    def record(self, grades: Iterable[BlackjackGrade], table: RuleChoice) -> None:
        for grade in grades:
            situation = grade.advice.situation
            _RECORD.pack_into(
                self._records, _OFFSET[situation], *_revised(self._read(situation), grade, table)
            )

    def _read(self, situation: str) -> _Record:
        return _Record(*_RECORD.unpack_from(self._records, _OFFSET[situation]))


def remember(memory: bytes | None, grades: Iterable[BlackjackGrade], table: RuleChoice) -> bytes:
    progress = Progress(memory)
    progress.record(grades, table)
    return bytes(progress)


def _revised(record: _Record, grade: BlackjackGrade, table: RuleChoice) -> _Record:
    decisions, correct = record.decisions + 1, record.correct + grade.correct
    if decisions > _MOST_DECISIONS:
        decisions, correct = decisions // 2, correct // 2
    best = packing.pack_plays((grade.advice.best,))
    if not grade.correct:
        mills = min(record.mills + round(grade.cost * 1000), _MOST_MILLS)
        hand, legal = packing.pack_hand(ranks_of(grade.cards)), packing.pack_plays(grade.advice.ev)
        return _Record(decisions, correct, mills, hand, packing.pack_table(table), legal, best)
    # Only the play that was missed puts it right: hitting a three-card 16 is not the missed surrender.
    if best == record.best:
        return _Record(decisions, correct)
    return record._replace(decisions=decisions, correct=correct)
