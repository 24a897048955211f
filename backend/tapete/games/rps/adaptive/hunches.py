"""Simple guesses about the coming round, each from the past rounds that were like it in one way.

Some are about the player's throw. Others are about the house's own, as a player who studies the house
would guess it. Which of them matter, and how, is left to `forecast`.
"""

import numpy as np

from tapete.games.rps.adaptive.memory import WINDOW
from tapete.games.rps.adaptive.points import CORNERS, Points, favourite
from tapete.games.rps.adaptive.situations import BLANK, DEPTH, LIKENESSES, alike_rounds, anchors

_RECENT_FADE = 0.056  # What a round loses in weight as each new one is played.
_DOUBT = np.array([2.3, 1.2], np.float32)  # Imagined rounds with no lean, overall and recent.
_BOLD = 0.75  # The size of a hunch that names one throw outright.
_LONGEST_REPEAT = 20

_FADES = np.array([[1], [1 - _RECENT_FADE]]) ** np.arange(WINDOW)[::-1]
_FADES = np.where(_FADES < 1e-9, 0, _FADES).astype(np.float32)  # Denormal numbers are slow.
_POINTS = np.append(CORNERS, np.complex64(0))  # By throw, with `BLANK` last.
_ROWS = np.arange(len(LIKENESSES))
_PLAYER_ONLY = bytes(code // 3 for code in range(256))
_HOUSE_ONLY = bytes(code % 3 for code in range(256))

# The weight of each hunch before anything is learned: people tend to do as they have done.
FIRST_WEIGHTS = np.append(np.repeat([0.084, 0.025, 0, 0, 0], len(LIKENESSES)), np.zeros(6))


def hunches_from(rounds: bytes) -> Points:
    """The work is the same however few the rounds: the window is filled out with blanks."""
    throws = np.full((2, WINDOW + DEPTH + 1), BLANK)
    throws[:, -len(rounds) :] = np.divmod(np.frombuffer(rounds, np.uint8), 3)
    points = _POINTS[throws]
    player, house = past = points[:, -WINDOW:]

    alike = alike_rounds(*throws)
    alike[:, : WINDOW - len(rounds)] = False
    counts = np.vecdot(alike.astype(np.float32), _FADES[:, None])
    anchor = anchors(points)
    measured_from = anchor[:, :-1]
    measured_from *= alike  # In place: with two arrays this size, page faults can double a throw's cost.
    # vecdot conjugates its first argument, which turns each throw back by its anchor.
    sums = np.vecdot(measured_from, np.array((*(_FADES * player), house))[:, None])
    newest = WINDOW - 1 - alike[:, ::-1].argmax(axis=1)

    by_likeness = np.array(
        (
            *(sums[:2] / (counts + _DOUBT[:, None])),  # The player's leaning, overall and of late.
            _BOLD * favourite(sums[2]),  # The house's commonest throw.
            *(_BOLD * past[:, newest] * measured_from[_ROWS, newest].conj()),  # Both throws last time.
        )
    )
    return np.concatenate(((by_likeness * anchor[:, -1]).ravel(), _BOLD * _after_repeats(rounds)))


def _after_repeats(rounds: bytes) -> Points:
    """Both throws that followed the longest earlier run like the present one, by three ways of matching."""
    throws: list[int] = []
    for record in (rounds.translate(_PLAYER_ONLY), rounds.translate(_HOUSE_ONLY), rounds):
        following = _end_of_longest_repeat(record)
        throws += (BLANK, BLANK) if following is None else divmod(rounds[following], 3)
    return _POINTS[throws]


def _end_of_longest_repeat(record: bytes) -> int | None:
    end = None
    before = len(record) - 1
    for length in range(1, _LONGEST_REPEAT + 1):
        start = record.rfind(record[-length:], 0, before)
        if start < 0:
            break
        end = before = start + length  # A longer run can end no later.
    return end
