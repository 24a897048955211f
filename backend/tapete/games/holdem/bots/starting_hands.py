"""The 169 starting hands, in order of how well they play."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tapete.engine.cards import RANKS, Card
from tapete.games.holdem.hand.evaluator import RANK_OF, STRAIGHTS
from tapete.games.holdem.solver.push_fold import HANDS, matchups


@dataclass(frozen=True)
class StartingHand:
    place: int  # From 0, for aces.
    high: int
    low: int
    suited: bool
    standing: float  # The share of all hands that are better.


def name_of(cards: Sequence[Card]) -> str:
    """`AKs` if suited, `AKo` if not, or `AA`."""
    high, low = cards
    if RANK_OF[high] < RANK_OF[low]:
        high, low = low, high
    return high[0] + low[0] + ("" if high[0] == low[0] else "s" if high[1] == low[1] else "o")


@cache
def starting_hands() -> dict[str, StartingHand]:
    """Ranked by their equity against the best third of hands, and by how easy they are to play on."""
    combos, deals, equities = matchups()
    bonus = [_playability(name) for name in HANDS]
    rivals = combos > 0
    for _ in range(4):  # The order defines the range that it is measured against.
        order = (-((deals * equities) @ rivals / (deals @ rivals) + bonus)).argsort()
        better = (combos[order].cumsum() - combos[order]) / combos.sum()
        rivals[order] = better < 0.35
    names = [HANDS[kind] for kind in order]
    return {
        name: StartingHand(place, *_ranks(name), name.endswith("s"), float(better[place]))
        for place, name in enumerate(names)
    }


def starting_hand(cards: Sequence[Card]) -> StartingHand:
    return starting_hands()[name_of(cards)]


def _ranks(name: str) -> tuple[int, int]:
    return RANKS.index(name[0]), RANKS.index(name[1])


def _playability(name: str) -> float:
    """What showdown equity misses: hands that flop draws and high pairs are easier to play on."""
    high, low = _ranks(name)
    straights = sum(high in ranks and low in ranks for ranks in STRAIGHTS) if high != low else 0
    return 0.04 * name.endswith("s") + 0.005 * straights + 0.02 * (low >= RANKS.index("T"))
