"""The 169 starting hands, best first, from the table that `scripts/holdem_starting_hands.py` computes."""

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
    equities: tuple[int, ...]  # Against each starting hand, by place, in thousandths.


def name_of(cards: Sequence[Card]) -> str:
    """`AKs` if suited, `AKo` if not, or `AA`."""
    high, low = sorted(cards, key=RANK_OF.__getitem__, reverse=True)
    return high[0] + low[0] + ("" if high[0] == low[0] else "s" if high[1] == low[1] else "o")


@cache
def starting_hands() -> dict[str, StartingHand]:
    rows = (line.split(",") for line in (files(__package__) / TABLE_FILE).read_text().splitlines())
    hands = {}
    better = 0
    for place, (name, *equities) in enumerate(rows):
        high, low, suited = RANKS.index(name[0]), RANKS.index(name[1]), name.endswith("s")
        hands[name] = StartingHand(place, high, low, suited, better / 1326, tuple(map(int, equities)))
        better += 6 if high == low else 4 if suited else 12
    return hands


def starting_hand(cards: Sequence[Card]) -> StartingHand:
    return starting_hands()[name_of(cards)]
