"""What the table is told."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.frozen import quick_init
from tapete.engine.steps import Event
from tapete.games.rps.commitment import OpenedCommitment
from tapete.games.rps.state import EndReason, Throws


@quick_init
@dataclass(frozen=True, kw_only=True)
class HouseCommitted(Event):
    """The house has chosen its next throw, and this is the hash of it."""

    type: Literal["house_committed"] = "house_committed"
    commitment: str


@dataclass(frozen=True, kw_only=True)
class ThrowMade(Event):
    """A player has thrown and waits for the other."""

    type: Literal["throw_made"] = "throw_made"
    seat: int


@quick_init
@dataclass(frozen=True, kw_only=True)
class ThrowsShown(Event):
    """Both throws, in seat order, with null for one not made. `winner` is a seat, or null for a tie."""

    type: Literal["throws_shown"] = "throws_shown"
    throws: Throws
    winner: int | None
    opened: OpenedCommitment | None


@dataclass(frozen=True, kw_only=True)
class MatchEnded(Event):
    """The match is over. It has no winner if both players stopped throwing, or if it was called off."""

    type: Literal["match_ended"] = "match_ended"
    winner: int | None
    reason: EndReason


RpsEvent = HouseCommitted | ThrowMade | ThrowsShown | MatchEnded
