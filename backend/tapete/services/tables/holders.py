"""Who held a seat before, so that recent events, the last result and places are told under the right name."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

SeatKind = Literal["person", "bot", "house"]
Parting = Literal["left", "removed", "renamed"]

MAX_VERSIONS_BEHIND = 200  # Events reach back this far. Whoever is further behind still gets the whole view.


@dataclass(frozen=True)
class Holder:
    """A deleted player has no `player_id` and an empty `name`."""

    seat: int
    player_id: str | None
    name: str
    kind: SeatKind


@dataclass(frozen=True)
class Place(Holder):
    """Where an entrant finished, under the name that they had then. A deleted player's is empty."""

    place: int


@dataclass(frozen=True)
class FormerHolder(Holder):
    parting: Parting
    until: int  # The last version whose events speak of them.
    round: int | None  # The finished round that was on show as they went, if they were there for it.


@dataclass(frozen=True)
class FormerSeat(Holder):
    """A seat as it was, until its holder left, was removed or took another name.

    The reply's first `events` events come from that time or before it. `in_view` says that the finished round
    in the view was theirs. A deleted player has no `player_id` and an empty `name`.
    """

    parting: Parting
    events: int
    in_view: bool


def still_spoken_of(former: Sequence[FormerHolder], version: int, round: int) -> tuple[FormerHolder, ...]:
    return tuple(each for each in former if each.until > version - MAX_VERSIONS_BEHIND or each.round == round)


def former_seats(former: Sequence[FormerHolder], seen: Sequence[tuple[Any, ...]], round: int) -> list[Any]:
    """For a reply whose events are `seen`, each led by its version."""
    return [
        FormerSeat(
            each.seat,
            each.player_id,
            each.name,
            each.kind,
            each.parting,
            events=bisect_right(seen, each.until, key=lambda told: told[0]),
            in_view=each.round == round,
        )
        for each in former
    ]
