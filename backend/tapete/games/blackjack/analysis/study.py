"""Every hand against every up-card from a full shoe: the grading table and the house edge."""

from functools import lru_cache
from itertools import product

import numpy as np

from tapete.games.blackjack.analysis.dealer import Floats
from tapete.games.blackjack.analysis.hands import all_hands
from tapete.games.blackjack.analysis.splits import split_value
from tapete.games.blackjack.analysis.values import value_hands
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.odds import SURRENDER_VALUE, dealer_blackjack
from tapete.games.blackjack.plays import plays_for
from tapete.games.blackjack.ranks import RANKS, chance_of, full_counts, is_natural, is_pair, spell, without
from tapete.games.blackjack.strategy import COLUMNS, Study, pack


@lru_cache(maxsize=8)
def study_rules(house: HouseRules) -> Study:
    hands, shoe = all_hands(), full_counts(house.decks)
    columns, dealer_busts = zip(*(_against(upcard, house) for upcard in RANKS), strict=True)
    table = np.stack(columns, axis=2)  # [hand, play, up-card]

    sizes = hands.counts.sum(axis=1)
    decided = (sizes >= 2) & (hands.totals < 21) & (hands.counts <= shoe).all(axis=1)
    packed = {}
    for row in np.flatnonzero(decided):
        hand = np.repeat(RANKS, hands.counts[row]).tolist()
        plays = 4 if is_pair(hand) else 3 if len(hand) == 2 else 2
        packed[spell(hand)] = pack(table[row, :plays].ravel().tolist())
    edge, naturals, saved = _edge_parts(table, house)
    return Study(
        edge_before_naturals=edge,
        paid_naturals=naturals,
        surrender_saves=saved,
        dealer_busts=list(dealer_busts),
        hands=packed,
    )


def _against(upcard: int, house: HouseRules) -> tuple[Floats, float]:
    """[hand, play] in the order of `COLUMNS`, and how often this up-card busts."""
    hands = all_hands()
    shoe = np.array(without(full_counts(house.decks), [upcard]))
    values = value_hands(hands, shoe, np.zeros_like(shoe)[None], upcard, house.dealer)
    split = np.zeros(len(hands.counts))
    if house.max_hands > 1:
        for rank in RANKS:
            split[hands.row([rank, rank])] = split_value(rank, upcard, shoe, house, house.max_hands)
    no_blackjack = values.no_blackjack[0]
    table = np.column_stack([values.stand[0], values.hit[0], values.double[0], split]) / no_blackjack[:, None]
    return table, float(values.dealer_busts[0, 0] / no_blackjack[0])


def _edge_parts(table: Floats, house: HouseRules) -> tuple[float, float, float]:
    """Over every deal off the top of the shoe, played best and without insurance. See `Study`."""
    shoe, edge, naturals, saved = full_counts(house.decks), 0.0, 0.0, 0.0
    for upcard, *hand in product(RANKS, repeat=3):
        dealt = chance_of(shoe, (upcard, *hand))
        played = dealt * (1 - dealer_blackjack(without(shoe, (upcard, *hand)), upcard))
        if is_natural(hand):
            naturals += played
            continue
        values = table[all_hands().row(hand), :, upcard - 1].tolist()
        best = max(
            value for play, value in zip(COLUMNS, values, strict=True) if play in plays_for(hand, house)
        )
        edge += (dealt - played) - played * best
        saved += played * max(SURRENDER_VALUE - best, 0)
    return edge, naturals, saved
