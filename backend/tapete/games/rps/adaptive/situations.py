"""The ways in which a past round can be like the coming one.

What led up to each round is packed into the bits of a number, so a `Likeness` is a mask over those bits.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tapete.games.rps.adaptive.memory import WINDOW

DEPTH = 4  # Rounds looked back.
BLANK = 3  # Stands for the throws of rounds before the first.


class Fact(IntEnum):
    """Something about one round, in two bits."""

    PLAYER = 0
    HOUSE = 1
    OUTCOME = 2
    PLAYER_CHANGE = 3  # Since the round before: the same throw, one up or one down.
    HOUSE_CHANGE = 4


class Anchor(IntEnum):
    """What a throw is measured from. "One up from my last" is one habit, whatever that last was."""

    NOTHING = 0
    PLAYER = 1
    HOUSE = 2
    BOTH = 3
    PLAYER_BEFORE = 4
    HOUSE_BEFORE = 5


class Likeness(NamedTuple):
    mask: int
    anchor: Anchor = Anchor.NOTHING


_ROUND_BITS = 2 * len(Fact)
_BEAT_SHIFT = DEPTH * _ROUND_BITS
_POSITIONS = np.arange(WINDOW + 1)
_BEATS = (_POSITIONS % 2 | _POSITIONS % 3 << 1) << _BEAT_SHIFT

ALWAYS = 0
EVERY_SECOND = 0b001 << _BEAT_SHIFT
EVERY_THIRD = 0b110 << _BEAT_SHIFT


def ago(rounds: int, fact: Fact) -> int:
    return 0b11 << ((rounds - 1) * _ROUND_BITS + 2 * fact)


def last(rounds: int, *facts: Fact) -> int:
    return sum(ago(back + 1, fact) for back in range(rounds) for fact in facts)


LIKENESSES = (
    *(Likeness(ALWAYS, anchor) for anchor in Anchor),
    *(Likeness(last(rounds, Fact.PLAYER)) for rounds in (1, 2, 3, 4)),
    *(Likeness(last(rounds, Fact.HOUSE)) for rounds in (1, 2, 3, 4)),
    *(Likeness(last(rounds, Fact.PLAYER, Fact.HOUSE)) for rounds in (1, 2, 3)),
    Likeness(last(2, Fact.PLAYER) | last(1, Fact.HOUSE)),
    Likeness(last(1, Fact.PLAYER) | last(2, Fact.HOUSE)),
    Likeness(ago(2, Fact.PLAYER)),
    Likeness(ago(2, Fact.HOUSE)),
    *(Likeness(last(rounds, Fact.PLAYER_CHANGE), Anchor.PLAYER) for rounds in (1, 2, 3)),
    *(Likeness(last(rounds, Fact.OUTCOME), Anchor.PLAYER) for rounds in (1, 2)),
    *(Likeness(last(rounds, Fact.OUTCOME) | last(1, Fact.PLAYER_CHANGE), Anchor.PLAYER) for rounds in (1, 2)),
    Likeness(last(1, Fact.HOUSE_CHANGE), Anchor.HOUSE),
    Likeness(EVERY_SECOND, Anchor.PLAYER),
    Likeness(EVERY_SECOND),
    Likeness(EVERY_THIRD),
)

_MASKS = np.array([likeness.mask for likeness in LIKENESSES])[:, None]
_ANCHORS = np.array([likeness.anchor for likeness in LIKENESSES])


def _difference(one: int, other: int) -> int:
    return BLANK if BLANK in (one, other) else (one - other) % 3


_DIFFERENCE = np.array([[_difference(one, other) for other in range(4)] for one in range(4)])


def alike_rounds(player: NDArray[np.intp], house: NDArray[np.intp]) -> NDArray[np.bool_]:
    """For each likeness, which rounds of the window began as the coming one does.

    The throws cover the window and `DEPTH` + 1 rounds before it.
    """
    facts = (
        player[1:] << 2 * Fact.PLAYER
        | house[1:] << 2 * Fact.HOUSE
        | _DIFFERENCE[player[1:], house[1:]] << 2 * Fact.OUTCOME
        | _DIFFERENCE[player[1:], player[:-1]] << 2 * Fact.PLAYER_CHANGE
        | _DIFFERENCE[house[1:], house[:-1]] << 2 * Fact.HOUSE_CHANGE
    )
    situations = _BEATS.copy()
    for back in range(DEPTH):
        situations |= facts[DEPTH - 1 - back : len(facts) - back] << back * _ROUND_BITS
    alike: NDArray[np.bool_] = (situations[:-1] ^ situations[-1]) & _MASKS == 0
    return alike


def anchors(throws: NDArray[np.complex64]) -> NDArray[np.complex64]:
    """Each likeness's anchor before every round of the window, and last before the coming one."""
    player, house = throws[:, -WINDOW - 1 :]
    earlier = throws[:, -WINDOW - 2 : -1]
    by_anchor = np.array((np.ones_like(player), player, house, player * house, *earlier))
    return by_anchor.take(_ANCHORS, axis=0)
