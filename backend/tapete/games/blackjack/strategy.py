"""The value of every play of every hand from a full shoe, kept so that grading is a look-up.

`analysis.study` works it out. This module only packs and reads it, and so needs no NumPy.
"""

import struct
from base64 import b64decode, b64encode
from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.advice import BlackjackAdvice, explain
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.odds import SURRENDER_VALUE, insurance_values
from tapete.games.blackjack.ranks import RANKS, Counts, full_counts, spell, without

# Rounding keeps order, so a play that is exactly best is never graded as a mistake.
_PARTS_OF_A_BET = 10_000
COLUMNS: tuple[Play, ...] = ("stand", "hit", "double", "split")
_VALUE = struct.Struct("<h")


class Study(TypedDict):
    edge_before_naturals: float  # The house's edge with no surrender, and with nothing paid for a natural.
    paid_naturals: float  # How often a natural is paid.
    surrender_saves: float
    dealer_busts: list[float]  # By up-card, ace to ten.
    hands: dict[str, str]  # By the hand's sorted letters, its packed values.


def studied_rules(house: HouseRules) -> HouseRules:
    """Only the rules that change a hand's values, so that many tables share one study."""
    return HouseRules(
        decks=house.decks,
        hit_soft_17=house.hit_soft_17,
        double_after_split=house.double_after_split and house.double and house.max_hands > 1,
        max_hands=house.max_hands,
        double=house.double,
        dealer_flips_coin=house.dealer_flips_coin,
    )


def pack(values: Sequence[float]) -> str:
    """One hand's values against each up-card: ten for stand, ten for hit, then any for double and split."""
    parts = [round(value * _PARTS_OF_A_BET) for value in values]
    return b64encode(struct.pack(f"<{len(parts)}h", *parts)).decode()


class Strategy:
    """Like basic strategy it sees only a hand and the up-card, so a split hand counts as if dealt."""

    def __init__(self, house: HouseRules, study: Study) -> None:
        self.house = house
        self.house_edge = (
            study["edge_before_naturals"]
            - study["paid_naturals"] * house.blackjack_pays
            - study["surrender_saves"] * house.surrender
        )
        self._study = study
        self._shoe = full_counts(house.decks)

    def values(self, hand: Sequence[int], upcard: int, legal: Sequence[Play]) -> dict[Play, float]:
        return _values(self._packed(hand, legal), self._shoe, hand, upcard, legal)

    def advise(self, hand: Sequence[int], upcard: int, legal: Sequence[Play]) -> BlackjackAdvice:
        hand, dealer_busts = tuple(sorted(hand)), self._study["dealer_busts"][upcard - 1]
        return _advice(self._packed(hand, legal), self._shoe, hand, upcard, tuple(legal), dealer_busts)

    def _packed(self, hand: Sequence[int], legal: Sequence[Play]) -> str:
        return "" if "insure" in legal else self._study["hands"][spell(sorted(hand))]


def _values(
    packed: str, shoe: Counts, hand: Sequence[int], upcard: int, legal: Sequence[Play]
) -> dict[Play, float]:
    if "insure" in legal:
        return insurance_values(without(shoe, (*hand, upcard)))
    values = b64decode(packed)
    return {play: _unpack(values, play, upcard) for play in legal}


@lru_cache(maxsize=2048)  # Most decisions fall in a few hundred positions. Its keys keep no study alive.
def _advice(
    packed: str, shoe: Counts, hand: tuple[int, ...], upcard: int, legal: tuple[Play, ...], busts: float
) -> BlackjackAdvice:
    values = _values(packed, shoe, hand, upcard, legal)
    return explain(values, hand, upcard, without(shoe, (*hand, upcard)), busts)


def _unpack(packed: bytes, play: Play, upcard: int) -> float:
    if play == "surrender":
        return SURRENDER_VALUE
    place = COLUMNS.index(play) * len(RANKS) + upcard - 1
    parts: int = _VALUE.unpack_from(packed, place * _VALUE.size)[0]
    return parts / _PARTS_OF_A_BET
