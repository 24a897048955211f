"""Writes the exact equity of each of the 169 starting hands against each other. It takes two minutes.

Every board is counted, with one standing for all that differ from it only by a renaming of the suits.
"""

from collections import Counter, defaultdict
from itertools import combinations
from math import comb
from pathlib import Path

import numpy as np

from tapete.games.holdem.odds.range_text import parse_range
from tapete.games.holdem.odds.strengths import card_bits, places, strengths
from tapete.games.holdem.solver import push_fold

BOARDS_AT_A_TIME = 250  # Their wins fit in a byte.


def boards_by_weight() -> dict[int, list[list[int]]]:
    alike: Counter[tuple[int, ...]] = Counter()
    for board in combinations(range(52), 5):
        ranks_by_suit = [0] * 4
        for card in board:
            ranks_by_suit[card % 4] |= 1 << card // 4
        alike[tuple(sorted(ranks_by_suit))] += 1
    boards = defaultdict(list)
    for masks, weight in alike.items():
        boards[weight].append([card for card in range(52) if masks[card % 4] >> card // 4 & 1])
    return boards


def main() -> None:
    kinds = [parse_range(name) for name in push_fold.HANDS]
    hands = places(combo for kind in kinds for combo in kind)
    wins = np.zeros((len(hands), len(hands)), np.int64)
    for weight, boards in boards_by_weight().items():
        for start in range(0, len(boards), BOARDS_AT_A_TIME):
            some = np.zeros(wins.shape, np.uint8)
            values = strengths(hands, np.array(boards[start : start + BOARDS_AT_A_TIME])[:, None])
            for row in np.unique(values, return_inverse=True)[1].reshape(values.shape).astype(np.int16):
                some += (row[:, None] > np.where(row, row, np.int16(32767))).view(np.uint8)
            wins += weight * some.astype(np.int64)
    apart = card_bits(hands)[:, None] & card_bits(hands) == 0
    of_kind = np.repeat(np.eye(len(kinds)), [len(kind) for kind in kinds], axis=1)
    lead = of_kind @ ((wins - wins.T) * apart) @ of_kind.T / (of_kind @ apart @ of_kind.T) / comb(48, 5)
    lines = (
        ",".join([name, *(f"{(1 + each) / 2:.6f}" for each in lead[row, :row])])
        for row, name in enumerate(push_fold.HANDS)
    )
    Path(push_fold.__file__).with_name(push_fold.MATCHUPS_FILE).write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
