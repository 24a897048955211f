"""The 169 starting hands, best first, from the table that `scripts/holdem_starting_hands.py` computes."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from tapete.engine.cards import RANKS, Card
from tapete.games.holdem.hand.evaluator import RANK_OF

TABLE_FILE = "starting_hands.csv"


@dataclass(frozen=True)
class StartingHand:
    place: int  # From 0, for aces.
    high: int
    low: int
    suited: bool
    standing: float  # The share of all hands that are better.
    widths: tuple[float, ...]
    equities: tuple[float, ...]  # Against the best hands, for each of those widths.

    @property
    def paired(self) -> bool:
        return self.high == self.low

    def equity_against(self, width: float) -> float:
        """Its share of an all-in pot against the best `width` of hands."""
        above = bisect_left(self.widths, width)
        if above == 0:
            return self.equities[0]
        below = above - 1
        along = (width - self.widths[below]) / (self.widths[above] - self.widths[below])
        return self.equities[below] + along * (self.equities[above] - self.equities[below])


def name_of(cards: Sequence[Card]) -> str:
    """`AKs` if suited, `AKo` if not, or `AA`."""
    high, low = sorted(cards, key=RANK_OF.__getitem__, reverse=True)
    return high[0] + low[0] + ("" if high[0] == low[0] else "s" if high[1] == low[1] else "o")


@cache
def starting_hands() -> dict[str, StartingHand]:
    header, *rows = (line.split(",") for line in (files(__package__) / TABLE_FILE).read_text().splitlines())
    widths = tuple(map(float, header[1:]))
    hands = {}
    better = 0
    for place, (name, *equities) in enumerate(rows):
        high, low, suited = RANKS.index(name[0]), RANKS.index(name[1]), name.endswith("s")
        hands[name] = StartingHand(
            place, high, low, suited, better / 1326, widths, tuple(map(float, equities))
        )
        better += 6 if high == low else 4 if suited else 12
    return hands


def starting_hand(cards: Sequence[Card]) -> StartingHand:
    return starting_hands()[name_of(cards)]
