"""What each of a player's hands meets in the rival's range, with the hands that it blocks taken out.

Each function here takes rows of the rival's reach, laid out as [row, board x hand], and gives as many rows
for the player's own hands.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tapete.games.holdem.odds.strengths import Integers, card_bits

Floats = NDArray[np.floating[Any]]
Meeting = Callable[[Floats], Floats]
Precision = type[np.floating[Any]]

# Up to these many pairs of hands, a table of them all is the faster way.
TABLE_FOR_FOLDS = 30_000
TABLE_FOR_ONE_BOARD = 80_000
TABLE_FOR_MANY_BOARDS = 8_000


def apart(hands: Integers, rivals: Integers) -> NDArray[np.bool_]:
    """[rival, hand]: whether the two can be dealt together."""
    free: NDArray[np.bool_] = card_bits(rivals)[:, None] & card_bits(hands) == 0
    return free


def by_table(table: Floats) -> Meeting:
    """From one figure for each [rival, hand], the same on every board."""
    table = np.ascontiguousarray(table)
    rivals = len(table)

    def meet(reach: Floats) -> Floats:
        met: Floats = reach.reshape(-1, rivals).dot(table)
        return met if reach.shape[1] == rivals else met.reshape(len(reach), -1)

    return meet


def by_tables(tables: Floats) -> Meeting:
    """From one figure for each [board, rival, hand]."""
    boards, _, hands = tables.shape

    def meet(reach: Floats) -> Floats:
        met = np.empty((len(reach), boards, hands), tables.dtype)
        np.matmul(reach.reshape(len(reach), boards, -1).swapaxes(0, 1), tables, out=met.swapaxes(0, 1))
        return met.reshape(len(reach), -1)

    return meet


def unblocked(hands: Integers, rivals: Integers, precision: Precision) -> Meeting:
    """The reach that each hand can meet at all."""
    if len(hands) * len(rivals) <= TABLE_FOR_FOLDS:
        return by_table(apart(hands, rivals).astype(precision))
    cards = np.eye(52, dtype=precision)
    by_card = cards[rivals[:, 0]] + cards[rivals[:, 1]]
    # Summed by card, every rival counts twice: hence the half. The hand's own twin is taken out twice.
    spread = np.ascontiguousarray((0.5 - cards[hands[:, 0]] - cards[hands[:, 1]]).T)
    place = np.full((52, 52), -1)
    place[rivals[:, 0], rivals[:, 1]] = range(len(rivals))
    twins = place[hands[:, 0], hands[:, 1]]
    has_twin = (twins >= 0).astype(precision)

    def meet(reach: Floats) -> Floats:
        rows = reach.reshape(-1, len(rivals))
        met = rows.take(twins, 1, mode="wrap")
        met *= has_twin
        met += rows @ by_card @ spread
        return met.reshape(len(reach), -1)

    return meet


def lead_table(hands: Integers, rivals: Integers, own: Integers, theirs: Integers) -> NDArray[np.int8]:
    """[rival, hand]: the boards that the hand wins, less those it loses. Strengths are [board, hand]."""
    leads = np.zeros((len(rivals), len(hands)), np.int8)
    for mine, other in zip(own.astype(np.int32), theirs.astype(np.int32), strict=True):
        never = np.int32(1 << 30)
        leads += (mine > np.where(other, other, never)[:, None]).view(np.int8)
        leads -= (np.where(mine, mine, never) < other[:, None]).view(np.int8)
    leads *= apart(hands, rivals)
    return leads


def showdowns(
    hands: Integers, rivals: Integers, own: Integers, theirs: Integers, precision: Precision
) -> Meeting:
    """On each board, the reach that a hand beats less the reach that beats it."""
    boards = len(own)
    if len(hands) * len(rivals) > (TABLE_FOR_ONE_BOARD if boards == 1 else TABLE_FOR_MANY_BOARDS):
        return _by_running_sums(hands, rivals, own, theirs)
    tables = np.sign(own.astype(precision)[:, None] - theirs.astype(precision)[:, :, None])
    tables *= apart(hands, rivals)
    return by_table(tables[0]) if boards == 1 else by_tables(tables)


def _by_running_sums(hands: Integers, rivals: Integers, own: Integers, theirs: Integers) -> Meeting:
    """In time that grows with the hands, not with their pairs.

    The rivals are queued weakest first in 53 groups: those holding each card, and then all. With running sums
    along that queue, a hand's lead over a group is the sums before and after its equals, less the sums at the
    group's two ends. Its lead over the range is that over all, less that over the holders of its two cards.
    """
    boards = len(own)
    board = np.arange(boards)[:, None]
    groups = np.concatenate([*rivals.T, np.full(len(rivals), 52)])
    keys = groups << 24 | np.tile(theirs, 3)
    order = keys.argsort(1)
    queued = np.take_along_axis(keys, order, 1)
    sources = (order % len(rivals) + board * len(rivals)).T.ravel()
    edges = np.searchsorted(np.sort(groups), np.arange(54))

    # Many hands ask the same of a group, so each question is answered once.
    asked = board << 30 | np.concatenate([np.full(len(hands), 52), *hands.T]) << 24 | np.tile(own, 3)
    questions, answers = np.unique(asked, return_inverse=True)
    whole, first, second = answers.reshape(boards, 3, -1).swapaxes(0, 1).reshape(3, -1)
    on, group = questions >> 30, questions >> 24 & 63
    queue = (board << 30 | queued).ravel()
    before, after = (
        (np.searchsorted(queue, questions, side) - on * len(groups)) * boards + on
        for side in ("left", "right")
    )
    group_of = group * boards + on

    def meet(reach: Floats) -> Floats:
        rows = len(reach)
        sums = np.empty((len(groups) + 1, boards * rows), reach.dtype)
        sums[0] = 0
        np.ascontiguousarray(reach.T).take(sources, 0, sums[1:].reshape(-1, rows), "clip")
        if boards == 1:
            sums.cumsum(0, out=sums)
        else:  # Adding whole rows is several times faster than `cumsum`, once they are long.
            previous = sums[0]
            for row in sums[1:]:
                row += previous
                previous = row
            del previous, row
        ends = sums.take(edges, 0)
        sums = sums.reshape(-1, rows)
        leads = sums.take(before, 0)
        leads += sums.take(after, 0)
        del sums
        leads -= (ends[1:] + ends[:-1]).reshape(-1, rows).take(group_of, 0)
        met: Floats = leads.take(whole, 0)
        met -= leads.take(first, 0)
        met -= leads.take(second, 0)
        return met.T

    return meet
