"""Drills: a player's own mistakes, as their reviews found them, and push or fold."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from pydantic import TypeAdapter

from tapete.engine.cards import DECK, Card
from tapete.games.holdem.coach.reasons import SuggestedMove
from tapete.games.holdem.odds.range_text import hand_name
from tapete.games.holdem.review.decisions import CostedMove, PokerSituation
from tapete.games.holdem.solver.push_fold import push_fold
from tapete.games.holdem.terms import HoldemMove

PokerDrill = Literal["mistakes", "push_fold"]

MEMORY_NAME = "holdem"
MISTAKE = 0.5  # Big blinds. A decision that costs less is not brought back.
MAX_MISTAKES = 200
STACKS = range(3, 16)  # In big blinds.
BIG_BLIND = 20
_CLOSE = 0.02  # Big blinds. Within this, either answer to push or fold is right.


@dataclass
class Mistake:
    id: str  # Its game session, its hand and its place among that hand's decisions, with dots between.
    cost: float
    mended: bool = False


@dataclass
class DrillScore:
    answered: int = 0
    right: int = 0


@dataclass
class Practice:
    """What is remembered of a player. A changed field needs an upgrade in `stored.py`."""

    mistakes: list[Mistake] = field(default_factory=list)
    scores: dict[PokerDrill, DrillScore] = field(default_factory=dict)

    @property
    def open_mistakes(self) -> list[Mistake]:
        return [mistake for mistake in self.mistakes if not mistake.mended]


_STORED = TypeAdapter(Practice)


def practice_in(memory: bytes | None) -> Practice:
    return _STORED.validate_json(memory) if memory else Practice()


def with_mistakes(memory: bytes | None, found: Iterable[Mistake]) -> bytes:
    """One that is known stays as it is. Past the limit the mended go first, and then the cheapest."""
    practice = practice_in(memory)
    known = {mistake.id: mistake for mistake in (*found, *practice.mistakes)}
    practice.mistakes = sorted(known.values(), key=lambda one: (one.mended, -one.cost))[:MAX_MISTAKES]
    return _STORED.dump_json(practice)


def without_mistake(memory: bytes | None, id: str) -> bytes:
    practice = practice_in(memory)
    practice.mistakes = [mistake for mistake in practice.mistakes if mistake.id != id]
    return _STORED.dump_json(practice)


def with_answer(memory: bytes | None, drill: PokerDrill, id: str, right: bool) -> bytes:
    practice = practice_in(memory)
    score = practice.scores.setdefault(drill, DrillScore())
    score.answered += 1
    score.right += right
    for mistake in practice.mistakes:
        if mistake.id == id:
            mistake.mended = right
    return _STORED.dump_json(practice)


def next_mistake(practice: Practice, after: str | None) -> Mistake | None:
    """The costliest first, and then round them all, so that one that is missed does not block the rest."""
    ids = [mistake.id for mistake in practice.mistakes]
    start = ids.index(after) + 1 if after in ids else 0
    return next(
        (one for one in practice.mistakes[start:] + practice.mistakes[:start] if not one.mended), None
    )


@dataclass(frozen=True)
class PushFoldSpot:
    """Seat 0 is the big blind, and seat 1 the small blind."""

    seat: int
    stack: int  # In big blinds.
    cards: tuple[Card, ...]

    @classmethod
    def dealt(cls, random: Random) -> "PushFoldSpot":
        return cls(random.randrange(2), random.choice(STACKS), tuple(random.sample(DECK, 2)))

    @classmethod
    def named(cls, id: str) -> "PushFoldSpot | None":
        match id.split("."):
            case [("0" | "1") as seat, stack, cards] if stack in map(str, STACKS):
                hole = cards[:2], cards[2:]
                if len(set(hole) & set(DECK)) == 2:
                    return cls(int(seat), int(stack), hole)
        return None

    @property
    def id(self) -> str:
        return f"{self.seat}.{self.stack}.{''.join(self.cards)}"

    @property
    def situation(self) -> PokerSituation:
        chips, small = self.stack * BIG_BLIND, BIG_BLIND // 2
        shove = HoldemMove(1, "preflop", "raise", chips, chips - small, small + BIG_BLIND, all_in=True)
        return PokerSituation(
            seat=self.seat,
            street="preflop",
            hole_cards=self.cards,
            board=(),
            pot=BIG_BLIND + (small if self.seat else chips),
            to_call=small if self.seat else chips - BIG_BLIND,
            stack=chips - (small if self.seat else BIG_BLIND),
            big_blind=BIG_BLIND,
            rivals=1,
            order=(0, 1),
            moves=() if self.seat else (shove,),
        )

    @property
    def choices(self) -> tuple[SuggestedMove, SuggestedMove]:
        all_in = SuggestedMove("raise", self.stack * BIG_BLIND) if self.seat else SuggestedMove("call", None)
        return SuggestedMove("fold", None), all_in

    def options(self) -> tuple[CostedMove, ...]:
        """It solves the game, so it is for a worker process."""
        chart, hand = push_fold(self.stack), hand_name(self.cards)
        gain = chart.call_values[hand] - chart.big_blind_fold_value
        if self.seat:
            gain = chart.shove_values[hand] - chart.small_blind_fold_value
        return tuple(
            CostedMove(move.type, move.amount, round(cost, 2) if cost > _CLOSE else 0)
            for move, cost in zip(self.choices, (gain, -gain), strict=True)
        )
