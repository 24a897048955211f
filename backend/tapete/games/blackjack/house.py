"""The rules printed on the felt."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.frozen import quick_init

STARTING_CHIPS = 1000
MIN_BET = 10
MAX_BET = 500
BET_STEP = 10  # Half of a bet and a fifth of it are whole, so every payout is.

Preset = Literal["casino", "classic", "maverick"]


@quick_init
@dataclass(frozen=True)
class DealerRule:
    """When the dealer draws."""

    hit_soft_17: bool
    flips_coin: bool

    def chance_of_hitting(self, total: int, soft: bool) -> float:
        if total < 17 or (total == 17 and soft and self.hit_soft_17):
            return 1
        return 0.5 if self.flips_coin and total <= 18 else 0


@dataclass(frozen=True)
class HouseRules:
    """Every rule of one table. The defaults allow only hit and stand, from a fresh shoe each round."""

    decks: int
    hit_soft_17: bool = False
    double_after_split: bool = False
    max_hands: int = 1
    surrender: bool = False
    blackjack_pays: float = 1.5
    penetration: float = 0.0
    double: bool = False
    insurance: bool = False
    dealer_flips_coin: bool = False

    @property
    def dealer(self) -> DealerRule:
        return DealerRule(self.hit_soft_17, self.dealer_flips_coin)


PRESETS: dict[Preset, HouseRules] = {
    "casino": HouseRules(
        decks=6,
        double_after_split=True,
        max_hands=4,
        surrender=True,
        penetration=0.75,
        double=True,
        insurance=True,
    ),
    "classic": HouseRules(decks=1),
    "maverick": HouseRules(decks=2, dealer_flips_coin=True),
}
