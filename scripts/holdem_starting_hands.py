"""Compute the bots' table of starting hands. It takes about half a minute and always gives the same file.

    .venv/bin/python scripts/holdem_starting_hands.py

Each shuffled deck gives a board and 23 hands, and every two of those hands are one showdown. The result is
each hand's equity against each other, in thousandths, with the hands in order of how well they play.
"""

from collections import Counter
from itertools import combinations, combinations_with_replacement
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tapete.engine.cards import DECK, RANKS
from tapete.games.holdem import bots
from tapete.games.holdem.bots.starting_hands import TABLE_FILE, name_of
from tapete.games.holdem.hand.evaluator import RANK_KEYS, STRAIGHTS, suited_strength, unsuited_strength

BATCHES, DECKS_IN_BATCH = 400, 5000

COMBOS = Counter(name_of(cards) for cards in combinations(DECK, 2))
NAMES = list(COMBOS)
Floats = NDArray[np.float64]


def play_showdowns() -> tuple[Floats, Floats]:
    """For every two starting hands, the pots that the first won and the times that they met."""
    sevens = (ranks for ranks in combinations_with_replacement(RANK_KEYS, 7) if _possible(ranks))
    keys = np.array(sorted(map(sum, sevens)))
    unsuited = np.array([unsuited_strength(int(key)) for key in keys])
    suited = np.array([suited_strength(mask) if mask.bit_count() >= 5 else 0 for mask in range(1 << 13)])
    card_keys = np.repeat(RANK_KEYS, 4)
    card_bits = np.array([1 << card // 4 + 13 * (card % 4) for card in range(52)])
    kind_of = np.array([[NAMES.index(name_of((one, other))) for other in DECK] for one in DECK])
    first, second = np.triu_indices(23, 1)

    random = np.random.default_rng(169)
    tally = np.zeros(169 * 169 * 3)
    for _ in range(BATCHES):
        decks = random.permuted(np.tile(np.arange(52), (DECKS_IN_BATCH, 1)), axis=1)
        board, left, right = decks[:, :5], decks[:, 5:28], decks[:, 28:51]
        key, bits = (
            of[board].sum(axis=1, keepdims=True) + of[left] + of[right] for of in (card_keys, card_bits)
        )
        strength = unsuited[np.searchsorted(keys, key)]
        for suit in range(4):
            strength = np.maximum(strength, suited[bits >> 13 * suit & 8191])
        kinds = kind_of[left, right]
        result = np.sign(strength[:, first] - strength[:, second]) + 1
        tally += np.bincount(
            ((kinds[:, first] * 169 + kinds[:, second]) * 3 + result).ravel(), None, tally.size
        )
    lost, tied, won = tally.reshape(169, 169, 3).transpose(2, 0, 1)
    pots = won + lost.T + (tied + tied.T) / 2
    return pots, pots + pots.T


def against_best(pots: Floats, meetings: Floats, order: list[int], width: float) -> Floats:
    """Each hand's equity against the first `width` of all hands in some order."""
    shares = np.array([COMBOS[NAMES[kind]] for kind in order]) / COMBOS.total()
    weights = np.zeros(169)
    weights[order] = np.clip((width - (shares.cumsum() - shares)) / shares, 0, 1)
    return np.asarray(pots @ weights / (meetings @ weights))


def playability(name: str) -> float:
    """What showdown equity misses: hands that flop draws and high pairs are easier to play on."""
    high, low = RANKS.index(name[0]), RANKS.index(name[1])
    straights = sum(high in ranks and low in ranks for ranks in STRAIGHTS) if high != low else 0
    return 0.04 * name.endswith("s") + 0.005 * straights + 0.02 * (low >= RANKS.index("T"))


def _possible(ranks: tuple[int, ...]) -> bool:
    return max(Counter(ranks).values()) <= 4


def main() -> None:
    pots, meetings = play_showdowns()
    bonus = np.array([playability(name) for name in NAMES])
    order = list(range(169))
    for width in (1, 0.35, 0.35, 0.35):  # The order defines the range that it is measured against.
        order = np.argsort(-(against_best(pots, meetings, order, width) + bonus)).tolist()
    equities = np.rint(1000 * pots / meetings).astype(int)
    rows = [[NAMES[kind], *map(str, equities[kind, order])] for kind in order]
    Path(bots.__file__).with_name(TABLE_FILE).write_text("".join(",".join(row) + "\n" for row in rows))


if __name__ == "__main__":
    main()
