"""Exact equity of known hands over every board that can still come.

Boards are counted in groups rather than dealt. First all are judged by their ranks alone, which leaves 6,175
groups before the flop. Then the boards on which a flush changes the result are moved to its holder.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import comb

from tapete.engine.cards import DECK, SUITS, Card
from tapete.engine.refusals import Malformed
from tapete.games.holdem.hand.evaluator import (
    RANK_KEYS,
    RANK_OF,
    rank_key,
    suit_mask,
    suited_strength,
    unsuited_strength,
)

MIN_HANDS, MAX_HANDS = 2, 9

Cards = tuple[Card, ...]
Winners = int  # One bit for each hand.
Verdict = tuple[int, Winners]  # The best strength, and who has it.


@dataclass(frozen=True)
class HandEquity:
    """How one hand fares."""

    win: int  # Boards won alone.
    tie: int  # Boards shared.
    equity: float  # Its average share of the pot, from 0 to 1.


@dataclass(frozen=True)
class Equity:
    """How each hand fares over all the boards that can still come."""

    boards: int
    hands: tuple[HandEquity, ...]


@dataclass(frozen=True)
class RangeEquity:
    """As `Equity`, when some hands are ranges. `win` and `tie` are parts of `deals`, by weight."""

    exact: bool
    deals: int
    margin: float  # Half of the widest 95% interval of an equity.
    hands: tuple[HandEquity, ...]


@lru_cache(maxsize=256)
def equity(hands: tuple[Cards, ...], board: Cards = ()) -> Equity:
    """Takes about 10 ms before the flop, 30 with nine hands, and well under 1 ms after it."""
    check_deal(hands, board)
    dealt = set(board).union(*hands)
    unseen = [card for card in DECK if card not in dealt]
    holdings = [hand + board for hand in hands]
    to_come = 5 - len(board)

    keys = [rank_key(cards) for cards in holdings]
    by_ranks: dict[int, Verdict] = {}
    wins: defaultdict[Winners, int] = defaultdict(int)
    for run, ways in _rank_groups(unseen, to_come)[to_come]:
        by_ranks[run] = _, winners = _verdict([unsuited_strength(key + run) for key in keys])
        wins[winners] += ways
    for suit in SUITS:
        _award_flushes(wins, by_ranks, [suit_mask(cards, suit) for cards in holdings], unseen, suit, to_come)

    boards = comb(len(unseen), to_come)
    return Equity(boards, tuple(_fortune(1 << index, wins, boards) for index in range(len(hands))))


def check_deal(hands: Sequence[Cards], board: Cards) -> None:
    """Refuse cards that no table could show."""
    if not MIN_HANDS <= len(hands) <= MAX_HANDS:
        raise Malformed(f"Give {MIN_HANDS} to {MAX_HANDS} hands, not {len(hands)}.", "hand_count")
    for number, hand in enumerate(hands, start=1):
        if len(hand) != 2:
            raise Malformed(f"Hand {number} must have two cards, not {len(hand)}.", "hand_size", hand=number)
    check_board(board)
    check_distinct(card for cards in (*hands, board) for card in cards)


def check_board(board: Cards) -> None:
    if len(board) not in (0, 3, 4, 5):
        raise Malformed(f"A board has 0, 3, 4 or 5 cards, not {len(board)}.", "board_size")


def check_distinct(cards: Iterable[Card]) -> None:
    for card, times in Counter(cards).items():
        if times > 1:
            raise Malformed(f"The card {card} is dealt twice.", "duplicate_card", card=card)


def _rank_groups(cards: Iterable[Card], most: int) -> list[list[tuple[int, int]]]:
    """For each number of cards up to `most`: every rank key that they can have, and in how many ways."""
    groups: list[list[tuple[int, int]]] = [[(0, 1)]] + [[] for _ in range(most)]
    for rank, left in Counter(RANK_OF[card] for card in cards).items():
        for size in range(most, 0, -1):
            for taken in range(1, min(left, size) + 1):
                step, choices = taken * RANK_KEYS[rank], comb(left, taken)
                groups[size] += [(key + step, ways * choices) for key, ways in groups[size - taken]]
    return groups


def _award_flushes(
    wins: defaultdict[Winners, int],
    by_ranks: dict[int, Verdict],
    masks: Sequence[int],
    unseen: Sequence[Card],
    suit: str,
    to_come: int,
) -> None:
    """Hand over the boards that a flush in this suit wins. No board allows flushes in two suits."""
    needed = max(0, 5 - max(mask.bit_count() for mask in masks))
    if needed > to_come:
        return
    # One sum over these gives both the rank key and the mask of some cards of the suit.
    suited = [RANK_KEYS[RANK_OF[card]] << 13 | 1 << RANK_OF[card] for card in unseen if card[1] == suit]
    others = _rank_groups((card for card in unseen if card[1] != suit), to_come - needed)
    for count in range(needed, to_come + 1):
        holders = [mask if mask.bit_count() + count >= 5 else None for mask in masks]
        for total in map(sum, combinations(suited, count)):
            run, bits = divmod(total, 1 << 13)
            flush, takers = _verdict(
                [0 if mask is None else suited_strength(mask | bits) for mask in holders]
            )
            taken = 0
            for rest, ways in others[to_come - count]:
                best, winners = by_ranks[run + rest]
                if flush > best:
                    wins[winners] -= ways
                    taken += ways
            wins[takers] += taken


def _verdict(strengths: list[int]) -> Verdict:
    best = max(strengths)
    if strengths.count(best) == 1:
        return best, 1 << strengths.index(best)
    return best, sum(1 << index for index, value in enumerate(strengths) if value == best)


def _fortune(hand: Winners, wins: dict[Winners, int], boards: int) -> HandEquity:
    mine = {winners: count for winners, count in wins.items() if winners & hand}
    alone = mine.get(hand, 0)
    pots = sum(count / winners.bit_count() for winners, count in mine.items())
    return HandEquity(win=alone, tie=sum(mine.values()) - alone, equity=pots / boards)
