"""Equity when some hands are ranges. Every deal is counted if they are few enough, and otherwise a sample."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from math import comb, prod

import numpy as np
from numpy.typing import NDArray

from tapete.engine.cards import DECK
from tapete.engine.refusals import Malformed
from tapete.games.holdem.odds.equity import Cards, HandEquity, RangeEquity
from tapete.games.holdem.odds.range_text import Range
from tapete.games.holdem.odds.strengths import PLACE, Integers, card_bits, places, strengths

MAX_COUNTED_DEALS = 1_500_000  # A hand against any two cards on the flop, and a little more.
SAMPLED_DEALS = 100_000
MIN_SAMPLED_DEALS = 1000
DRAWS_AT_A_TIME, MAX_DRAWS = 25_000, 1_000_000
HANDS_AT_A_TIME = 200_000

Batch = tuple[Integers, NDArray[np.float64]]  # Strengths as [player, deal], and each deal's weight.


def range_equity(
    ranges: Sequence[Range], board: Cards, counted: int = MAX_COUNTED_DEALS, sampled: int = SAMPLED_DEALS
) -> RangeEquity:
    """A known hand is a range of one. None may hold a card of the board or of a known hand."""
    known = set(board).union(*(combo for hands in ranges if len(hands) == 1 for combo in hands))
    unseen = [PLACE[card] for card in DECK if card not in known]
    exact = prod(map(len, ranges)) * comb(len(unseen), 5 - len(board)) <= counted
    deals, total, sums = 0, 0.0, np.zeros((4, len(ranges)))
    batches = _every_deal(ranges, board, unseen) if exact else _sampled_deals(ranges, board, unseen, sampled)
    for values, weights in batches:
        best = values == values.max(0)
        share = best / best.sum(0)
        sums += [figure @ weights for figure in (share == 1, best & (share < 1), share, share**2)]
        deals, total = deals + len(weights), total + weights.sum()
    if deals < (1 if exact else MIN_SAMPLED_DEALS):
        raise Malformed(
            "The ranges can seldom or never be dealt together: they share cards.", "ranges_collide"
        )
    wins, ties, shares, squares = sums / total
    margin = 0 if exact else 1.96 * float(np.sqrt(np.maximum(squares - shares**2, 0).max() / deals))
    hands = (
        HandEquity(round(win * deals), round(tie * deals), min(1.0, share))
        for win, tie, share in zip(wins.tolist(), ties.tolist(), shares.tolist(), strict=True)
    )
    return RangeEquity(exact, deals, margin, tuple(hands))


def _every_deal(ranges: Sequence[Range], board: Cards, unseen: list[int]) -> Iterator[Batch]:
    hands, sizes = [places(each) for each in ranges], [len(each) for each in ranges]
    laid, at_a_time = tuple(PLACE[card] for card in board), HANDS_AT_A_TIME // len(ranges)
    for start in range(0, prod(sizes), at_a_time):
        every = np.array(np.unravel_index(np.arange(start, min(start + at_a_time, prod(sizes))), sizes))
        picks = every[:, _apart([card_bits(each)[pick] for each, pick in zip(hands, every, strict=True)])]
        weights = np.prod(
            [np.array(list(each.values()))[pick] for each, pick in zip(ranges, picks, strict=True)], 0
        )
        runs = combinations(unseen, 5 - len(board))
        while boards := [laid + run for run in islice(runs, max(1, at_a_time // max(len(weights), *sizes)))]:
            some = np.array(boards)[:, None]
            values = np.array(
                [strengths(each, some)[:, pick] for each, pick in zip(hands, picks, strict=True)]
            )
            possible = values.all(0)
            yield values[:, possible], np.broadcast_to(weights, possible.shape)[possible]


def _sampled_deals(ranges: Sequence[Range], board: Cards, unseen: list[int], wanted: int) -> Iterator[Batch]:
    """Ranges are drawn until they share no card. Unknown hands and the board come from what is left."""
    random = np.random.default_rng(0)  # The same question always gets the same answer.
    unknown = [len(each) == comb(len(unseen), 2) and len(set(each.values())) == 1 for each in ranges]
    drawn = [
        (places(each), np.array(list(each.values())))
        for each, any_two in zip(ranges, unknown, strict=True)
        if not any_two
    ]
    deck, laid, to_come = np.array(unseen), places([board]), 5 - len(board)
    dealt = 0
    for _ in range(MAX_DRAWS // DRAWS_AT_A_TIME):
        hands = [
            cards[random.choice(len(cards), DRAWS_AT_A_TIME, p=weight / weight.sum())]
            for cards, weight in drawn
        ]
        bits = [np.zeros(DRAWS_AT_A_TIME, np.int64), *map(card_bits, hands)]
        kept = np.flatnonzero(_apart(bits))[: wanted - dealt]
        taken = np.sum(bits, 0)[kept, None] & card_bits(deck[:, None]) != 0
        shuffled = deck[(random.random(taken.shape) + taken).argsort(1)]
        boards = np.hstack([laid.repeat(len(kept), 0), shuffled[:, :to_come]])
        spare = (shuffled[:, at : at + 2] for at in range(to_come, len(deck), 2))
        held = (each[kept] for each in hands)
        yield (
            np.array([strengths(next(spare if any_two else held), boards) for any_two in unknown]),
            np.ones(len(kept)),
        )
        if (dealt := dealt + len(kept)) == wanted:
            return


def _apart(bits: Sequence[Integers]) -> NDArray[np.bool_]:
    """Whether the hands of each deal share no card: only then is their sum their union."""
    apart: NDArray[np.bool_] = np.sum(bits, 0) == np.bitwise_or.reduce(bits)
    return apart
