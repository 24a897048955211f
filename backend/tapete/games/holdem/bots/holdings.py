"""Everything that a player could hold on a board, ranked, and how one holding fares against the others.

The thousand-odd pairs of cards fall into a few hundred kinds, since only one suit matters for flushes.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, combinations, product

from tapete.engine.cards import DECK, RANKS, SUITS, Card
from tapete.games.holdem.bots.starting_hands import starting_hands
from tapete.games.holdem.hand.evaluator import (
    FLUSH,
    RANK_KEYS,
    RANK_OF,
    STRAIGHT,
    category_of,
    rank_key,
    straight_in,
    suit_mask,
    suited_strength,
    unsuited_strength,
)

# The chance of hitting one of so many outs, with no, one or two cards to come.
_HITTING = [[1 - (1 - outs / 45) ** to_come for outs in range(46)] for to_come in range(3)]
_COMEBACK = 0.9  # Some outs are false, and the hand that was ahead can improve too.

_CARD_BITS = {card: 1 << 13 * SUITS.index(card[1]) + RANK_OF[card] for card in DECK}

Column = tuple[int, ...]


@dataclass(frozen=True)
class Holdings:
    """One entry in each column for each kind, in the order in which a player would bet them."""

    made: Column  # Its strength now.
    places: Column  # Its `StartingHand.place`.
    combos: Column  # How many pairs of cards are of this kind.
    flush_cards: Column  # Its cards in the suit that matters, as `_CARD_BITS`.
    flush_outs: Column
    straight_outs: Column
    high_outs: Column  # Cards that match its higher card...
    high_made: Column  # ...and its strength after one.
    low_outs: Column
    low_made: Column

    def combos_beside(self, hole: Iterable[Card]) -> list[int]:
        """Without the flushes and draws that need one of these cards."""
        held = sum(map(_CARD_BITS.__getitem__, hole))
        return [
            0 if cards & held else combos for cards, combos in zip(self.flush_cards, self.combos, strict=True)
        ]

    def equities_of(self, mine: int, improved: Iterable[int], to_come: int) -> list[float]:
        """The equity against each kind of a hand of strength `mine`, whose outs make `improved`."""
        if not to_come:
            return [(mine > made) + (mine == made) / 2 for made in self.made]
        hitting = [chance * _COMEBACK for chance in _HITTING[to_come]]
        runner_runner = to_come - 1  # Two cards to come are worth about one more out.
        my_outs = sorted(improved)
        fears_flush, fears_straight = category_of(mine) < FLUSH, category_of(mine) < STRAIGHT
        equities = []
        for made, _, _, _, flush, straight, high, high_made, low, low_made in zip(
            *vars(self).values(), strict=True
        ):
            if made > mine:
                equities.append(hitting[len(my_outs) - bisect_right(my_outs, made) + runner_runner])
            elif made == mine:
                equities.append(0.5)
            else:
                outs = runner_runner + (flush if fears_flush else 0) + (straight if fears_straight else 0)
                outs += (high if high_made > mine else 0) + (low if low_made > mine else 0)
                equities.append(1 - hitting[outs])
        return equities


@lru_cache(maxsize=64)
def holdings_on(board: tuple[Card, ...]) -> Holdings:
    """Ranked by what they have made, with good draws moved up among the pairs."""
    rows = sorted(_rows(board))
    by_strength = Holdings(*zip(*rows, strict=True))
    beaten = list(accumulate(by_strength.combos))
    lift = [min(0.85, 1.6 * chance) for chance in _HITTING[5 - len(board)]]
    appeal = [
        worse + (beaten[-1] - worse) * lift[flush + straight]
        for worse, flush, straight in zip(
            beaten, by_strength.flush_outs, by_strength.straight_outs, strict=True
        )
    ]
    order = sorted(range(len(rows)), key=appeal.__getitem__, reverse=True)
    return Holdings(*zip(*map(rows.__getitem__, order), strict=True))


def _rows(board: tuple[Card, ...]) -> Iterator[tuple[int, ...]]:
    """The fields of `Holdings`, for each kind."""
    drawing = len(board) < 5
    suit = max(SUITS, key=[card[1] for card in board].count)
    board_key, board_suited = rank_key(board), suit_mask(board, suit)
    shift = 13 * SUITS.index(suit)
    board_ranks = sum({1 << RANK_OF[card] for card in board})
    not_shared = ~_fillers(board_ranks)
    free = ["".join(other for other in SUITS if rank + other not in board) for rank in RANKS]
    needed = 5 - drawing - board_suited.bit_count()  # Cards of the suit that make a flush, or a draw to one.

    for hand in starting_hands().values():
        high, low = hand.high, hand.low
        kinds = _kinds(
            free[high], free[low], hand.suited, high == low, suit if needed <= 1 + hand.suited else "-"
        )
        if not kinds:
            continue
        key = board_key + RANK_KEYS[high] + RANK_KEYS[low]
        straight = high_outs = high_made = low_outs = low_made = 0
        if drawing:
            straight = 4 * (_fillers(board_ranks | 1 << high | 1 << low) & not_shared).bit_count()
            if high_outs := len(free[high]) - 1 - (high == low):
                high_made = unsuited_strength(key + RANK_KEYS[high])
            if low_outs := (len(free[low]) - 1) * (high != low):
                low_made = unsuited_strength(key + RANK_KEYS[low])
        for high_suited, low_suited, combos in kinds:
            suited = board_suited | high_suited << high | low_suited << low
            count = suited.bit_count()
            made = suited_strength(suited) if count >= 5 else unsuited_strength(key)
            flush = 9 if count == 4 and drawing and suited != board_suited else 0
            cards = (suited ^ board_suited) << shift
            yield made, hand.place, combos, cards, flush, straight, high_outs, high_made, low_outs, low_made


@cache
def _kinds(
    high_suits: str, low_suits: str, suited: bool, paired: bool, suit: str
) -> list[tuple[int, int, int]]:
    """Whether each card is in the suit that matters, and how many such pairs of cards there are."""
    kinds = Counter(
        (int(high == suit or (paired and low == suit)), int(low == suit and not paired))
        for high, low in (combinations(high_suits, 2) if paired else product(high_suits, low_suits))
        if (high == low) == suited
    )
    return [(*kind, combos) for kind, combos in kinds.items()]


@cache
def _fillers(ranks: int) -> int:
    """The ranks that would complete a straight, as bits. None do if there is a straight already."""
    return 0 if straight_in(ranks) else sum(1 << rank for rank in range(13) if straight_in(ranks | 1 << rank))
