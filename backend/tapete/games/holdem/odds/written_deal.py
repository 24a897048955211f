"""The calculator's question as it is typed: each hand is two cards, or a range."""

import re
from collections.abc import Sequence

from tapete.engine.cards import parse_cards
from tapete.engine.refusals import Malformed
from tapete.games.holdem.odds.equity import Cards, RangeEquity, check_board, check_distinct
from tapete.games.holdem.odds.range_text import Range, combo_of, parse_range, without_cards


def parse_hand(text: str) -> Cards | Range:
    try:
        cards = parse_cards(text)
    except Malformed as no_cards:
        try:
            return parse_range(text)
        except Malformed:
            if (
                re.match(r"\s*\w[cdhs]", text, re.IGNORECASE)
                and not re.search("[-+:]", text)
                and len(text) < 8
            ):
                raise no_cards from None  # Cards were meant, as in `Kd1c`.
            raise
    return parse_range(text) if len(cards) > 2 and "," in text else cards


def live_ranges(hands: Sequence[Cards | Range], board: Cards) -> list[Range]:
    """Each hand as a range, less the cards that are known to lie elsewhere."""
    check_board(board)
    known = [card for cards in (*hands, board) if isinstance(cards, tuple) for card in cards]
    check_distinct(known)
    ranges = []
    for number, hand in enumerate(hands, start=1):
        if isinstance(hand, tuple) and len(hand) != 2:
            raise Malformed(f"Hand {number} must have two cards, not {len(hand)}.", "hand_size", hand=number)
        ranges.append({combo_of(hand): 1.0} if isinstance(hand, tuple) else without_cards(hand, known))
        if not ranges[-1]:
            raise Malformed(
                f"Range {number} has no hand that the known cards allow.", "empty_range", range=number
            )
    return ranges


def equity_of_ranges(ranges: Sequence[Range], board: Cards) -> RangeEquity:
    """For a worker process: NumPy would slow the server's start."""
    from tapete.games.holdem.odds.range_equity import range_equity

    return range_equity(ranges, board)
