"""What a league's table keeps of its match. It is stored with each move, so it is never behind."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from tapete.engine.steps import SeatResult

GivingUp = Literal["timed_out", "too_slow", "conceded", "left"]


@dataclass(frozen=True)
class Side:
    total: float = 0.0  # Of its rounds' scores...
    squares: float = 0.0  # ...and of their squares.
    moves: int = 0
    seconds: float = 0.0  # That it has been waited for.
    misses: int = 0  # Time-outs in a row.
    forfeit: GivingUp | None = None


@dataclass(frozen=True)
class Scoresheet:
    think_seconds: int  # That each side has for the whole match.
    rounds: int = 0
    sides: tuple[Side, ...] = (Side(), Side())  # By seat.

    def with_round(self, results: Iterable[SeatResult]) -> "Scoresheet":
        scores = {result.seat: result.score for result in results}
        sides = tuple(
            replace(side, total=side.total + scores[seat], squares=side.squares + scores[seat] ** 2)
            for seat, side in enumerate(self.sides)
        )
        return Scoresheet(self.think_seconds, self.rounds + 1, sides)
