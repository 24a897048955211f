"""What a seat sees. A spectator looks on from seat 0's side, without its hidden throw."""

from dataclasses import dataclass
from itertools import product
from typing import Literal

from tapete.engine.frozen import quick_init
from tapete.engine.steps import Outcome
from tapete.games.rps.choices import CHOICES, Choice, judge
from tapete.games.rps.commitment import OpenedCommitment
from tapete.games.rps.state import SEATS, Ending, EndReason, Match, Throws

Side = Literal["you", "opponent"]


@quick_init
@dataclass(frozen=True)
class RpsScore:
    you: int
    opponent: int


@dataclass(frozen=True)
class RpsThrows:
    """A finished round. Null is a throw that was not made."""

    you: Choice | None
    opponent: Choice | None


@quick_init
@dataclass(frozen=True)
class RpsReady:
    """Who has nothing more to do in this round."""

    you: bool
    opponent: bool


@dataclass(frozen=True)
class RpsEnding:
    winner: Side | None
    reason: EndReason


@quick_init
@dataclass(frozen=True)
class RpsView:
    """`history` is newest first, and `outcomes` says how each of its rounds went for you.

    `commitment` hides the house's next throw, and `opened` proves its last one.
    """

    score: RpsScore
    ties: int
    history: tuple[RpsThrows, ...]
    outcomes: tuple[Outcome, ...]
    ready: RpsReady
    your_throw: Choice | None
    commitment: str | None
    opened: OpenedCommitment | None
    ending: RpsEnding | None


# How each seat sees each round that there can be, since every view needs ten.
_ROUNDS: list[Throws] = list(product((*CHOICES, None), (*CHOICES, None)))
_THROWS = [{pair: RpsThrows(pair[you], pair[1 - you]) for pair in _ROUNDS} for you in SEATS]
_OUTCOMES = [{pair: judge(pair[you], pair[1 - you]) for pair in _ROUNDS} for you in SEATS]


def view_of(match: Match, seat: int | None) -> RpsView:
    you = seat or 0
    return RpsView(
        score=RpsScore(match.score[you], match.score[1 - you]),
        ties=match.ties,
        history=tuple(map(_THROWS[you].__getitem__, match.history)),
        outcomes=tuple(map(_OUTCOMES[you].__getitem__, match.history)),
        ready=RpsReady(match.ready[you], match.ready[1 - you]),
        your_throw=None if seat is None else match.throws[seat],
        commitment=match.commitment,
        opened=match.opened,
        ending=_ending_seen_by(you, match.ending) if match.ending else None,
    )


def _ending_seen_by(you: int, ending: Ending) -> RpsEnding:
    if ending.winner is None:
        return RpsEnding(None, ending.reason)
    return RpsEnding("you" if ending.winner == you else "opponent", ending.reason)
