"""The state of a match. Every pair in it is in seat order."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.frozen import quick_init
from tapete.games.rps.choices import Choice
from tapete.games.rps.commitment import OpenedCommitment

Throws = tuple[Choice | None, Choice | None]
EndReason = Literal["score", "conceded", "left", "timed_out", "abandoned", "called_off"]

SEATS = (0, 1)
HISTORY_LENGTH = 10


@dataclass(frozen=True)
class Ending:
    winner: int | None
    reason: EndReason


@quick_init
@dataclass(frozen=True)
class Match:
    seated: int = 0
    ready: tuple[bool, bool] = (False, False)  # Has thrown in this round, or has let the clock run out.
    throws: Throws = (None, None)  # Secret until both are ready.
    salt: str | None = None  # Secret, like the house's throw that it hides.
    commitment: str | None = None
    opened: OpenedCommitment | None = None
    score: tuple[int, int] = (0, 0)
    ties: int = 0
    history: tuple[Throws, ...] = ()  # Newest first.
    ending: Ending | None = None
    resting: bool = False  # Between throws, at a table with `deal_seconds`.
