"""Everything that a player could hold on a board, ranked, and how one holding fares against the others.

The thousand-odd pairs of cards fall into a few hundred kinds, since only one suit matters for flushes.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from operator import itemgetter
from typing import NamedTuple

from tapete.engine.cards import RANKS, SUITS, Card
from tapete.games.holdem.bots.starting_hands import starting_hands
from tapete.games.holdem.evaluator import (
    FLUSH,
    RANK_KEYS,
    RANK_OF,
    STRAIGHT,
    category_of,
    rank_key,
    straight_in,
    strength,
    suit_mask,
    suited_strength,
    unsuited_strength,
)
from tapete.games.holdem.outs import outs_of

# The chance of hitting one of so many outs, with no, one or two cards to come.
_HITTING = [[1 - (1 - outs / 45) ** to_come for outs in range(46)] for to_come in range(3)]
_COMEBACK = 0.9  # Some outs are false, and the hand that was ahead can improve too.


class Holding(NamedTuple):
    made: int  # Its strength now.
    place: int  # Its `StartingHand.place`.
    combos: int  # How many pairs of cards are of this kind.
    flush_outs: int
    straight_outs: int
    high_outs: int  # Cards that match its higher card...
    high_made: int  # ...and its strength after one.
    low_outs: int
    low_made: int


@lru_cache(maxsize=48)
def holdings_on(board: tuple[Card, ...]) -> list[Holding]:
    """In the order in which a player would bet them: by what they have made, with good draws moved up."""
    holdings = sorted(_holdings(board))
    hitting = _HITTING[5 - len(board)]
    beaten = list(accumulate(holding.combos for holding in holdings))
    appeal = [
        worse + (beaten[-1] - worse) * min(0.85, 1.6 * hitting[holding.flush_outs + holding.straight_outs])
        for worse, holding in zip(beaten, holdings, strict=True)
    ]
    return [
        holding for _, holding in sorted(zip(appeal, holdings, strict=True), key=itemgetter(0), reverse=True)
    ]


def equities_of(hole: Sequence[Card], board: tuple[Card, ...]) -> list[float]:
    """The equity of two cards against each of `holdings_on(board)`, by who leads and the other's outs."""
    mine = strength((*hole, *board))
    if len(board) == 5:
        return [(mine > holding.made) + (mine == holding.made) / 2 for holding in holdings_on(board)]

    hitting = [chance * _COMEBACK for chance in _HITTING[5 - len(board)]]
    runner_runner = len(board) == 3  # Two cards to come are worth about one more out.
    improved = sorted(outs_of(hole, board).values())
    fears_flush, fears_straight = category_of(mine) < FLUSH, category_of(mine) < STRAIGHT
    equities = []
    for made, _, _, flush_outs, straight_outs, high_outs, high_made, low_outs, low_made in holdings_on(board):
        if made > mine:
            equities.append(hitting[len(improved) - bisect_right(improved, made) + runner_runner])
        elif made == mine:
            equities.append(0.5)
        else:
            outs = flush_outs * fears_flush + straight_outs * fears_straight + runner_runner
            outs += high_outs * (high_made > mine) + low_outs * (low_made > mine)
            equities.append(1 - hitting[outs])
    return equities


def _holdings(board: tuple[Card, ...]) -> Iterator[Holding]:
    to_come = 5 - len(board)
    suit = max(SUITS, key=[card[1] for card in board].count)
    board_key, board_suited = rank_key(board), suit_mask(board, suit)
    board_ranks = sum({1 << RANK_OF[card] for card in board})
    free = [{other for other in SUITS if rank + other not in board} for rank in RANKS]
    telling = 5 - min(to_come, 1) - board_suited.bit_count()  # Cards of the suit that make a flush or a draw.

    for hand in starting_hands().values():
        high, low = hand.high, hand.low
        kinds = _kinds(
            free[high],
            free[low],
            hand.suited,
            high == low,
            suit if telling <= 2 - (not hand.suited) else None,
        )
        if not kinds:
            continue
        key = board_key + RANK_KEYS[high] + RANK_KEYS[low]
        made = unsuited_strength(key)
        straight_outs = high_outs = high_made = low_outs = low_made = 0
        if to_come:
            straight_outs = (
                4 * (_fillers(board_ranks | 1 << high | 1 << low) & ~_fillers(board_ranks)).bit_count()
            )
            if high_outs := len(free[high]) - 1 - (high == low):
                high_made = unsuited_strength(key + RANK_KEYS[high])
            if low_outs := (len(free[low]) - 1) * (high != low):
                low_made = unsuited_strength(key + RANK_KEYS[low])
        for high_suited, low_suited, combos in kinds:
            suited = board_suited | high_suited << high | low_suited << low
            count = suited.bit_count()
            yield Holding(
                suited_strength(suited) if count >= 5 else made,
                hand.place,
                combos,
                9 if count == 4 and to_come and suited != board_suited else 0,
                straight_outs,
                high_outs,
                high_made,
                low_outs,
                low_made,
            )


def _kinds(
    high_suits: set[str], low_suits: set[str], suited: bool, paired: bool, suit: str | None
) -> list[tuple[bool, bool, int]]:
    """Whether each card is in the suit that matters, and how many such pairs of cards there are."""
    high_in, low_in = suit in high_suits, suit in low_suits
    if paired:
        combos = len(high_suits) * (len(high_suits) - 1) // 2
        kinds = [(True, False, high_in * (len(high_suits) - 1))]
    elif suited:
        combos = len(high_suits & low_suits)
        kinds = [(True, True, int(high_in and low_in))]
    else:
        combos = len(high_suits) * len(low_suits) - len(high_suits & low_suits)
        kinds = [
            (True, False, high_in * (len(low_suits) - low_in)),
            (False, True, low_in * (len(high_suits) - high_in)),
        ]
    kinds.append((False, False, combos - sum(kind[2] for kind in kinds)))
    return [kind for kind in kinds if kind[2]]


@cache
def _fillers(ranks: int) -> int:
    """The ranks that would complete a straight, as bits. None if there is a straight already."""
    return 0 if straight_in(ranks) else sum(1 << rank for rank in range(13) if straight_in(ranks | 1 << rank))
