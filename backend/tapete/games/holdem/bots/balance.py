"""How much of a range must stay in against a bet, so that the bettor gains least from it.

This is a small game solved outright. The bettor may bet any hand that they could hold, or keep to a check,
call or fold. The defender continues with the best part of their range, and picks how large a part.
"""

from typing import NamedTuple

import numpy as np

from tapete.games.holdem.bots.combos import Floats, Indices
from tapete.games.holdem.bots.holdings import TINY, Holdings, between_0_and_1

_TRIED = np.exp2(np.array([*range(-6, 8), 9, 11, 14, 99], np.float32) / 4)  # Odds ratios to a first guess.
_BLUFF_EQUITY = 0.3  # What a poor hand has when it is called before the flop.


class Bet(NamedTuple):
    pot: float  # Before it.
    risked: float
    call: float
    defenders: float  # How many share the work of keeping it honest, as a multiple of this one's part.

    @property
    def price(self) -> float:
        """The equity at which a call breaks even."""
        return self.call / (self.pot + self.risked + self.call)

    def called(self, before_the_flop: bool) -> float:
        """How often someone must stay in, for a bluff to break even."""
        returned = before_the_flop * _BLUFF_EQUITY * (self.pot + self.risked + self.call)
        return min(0.98, self.pot / max(self.pot + self.risked - returned, TINY))

    def each(self, called: float) -> float:
        """One defender's part of that."""
        return float(1 - (1 - called) ** (1 / self.defenders))


def best_defence(
    holdings: Holdings,
    bet: Bet,
    bettor: Floats,
    otherwise: Floats,
    defender: Floats,
    order: Indices,
    edges: tuple[Floats, Floats] | None = None,
    reluctance: float = 0,
) -> tuple[float, Floats]:
    """The share of the defender's range that stays in, and what each of the bettor's hands then gains.

    The bettor's hands are worth `otherwise` if they do not bet, and the defender's stay in `order`. `edges`
    are the shares of the pot that each side's hands win beyond their equity, by later bets.
    Of shares that are nearly as good as each other, `reluctance` picks the smaller.
    """
    guess = bet.each(bet.called(before_the_flop=False))
    tried = guess * _TRIED / (guess * _TRIED + (1 - guess))
    ahead = np.empty_like(defender)
    ahead[order] = defender[order].cumsum()
    staying = np.minimum(np.maximum(tried - (ahead - defender)[:, None], 0), defender[:, None])

    met = holdings.meets @ staying + TINY
    share = holdings.wins @ staying / met
    if edges:
        share += edges[0][:, None] - edges[1] @ staying / tried
    showdown = share * (bet.pot + bet.risked + bet.call) - bet.risked
    folds = between_0_and_1(1 - met / (holdings.meets @ defender + TINY)[:, None])
    if bet.defenders != 1:
        folds **= bet.defenders
    gains = showdown + folds * (bet.pot - showdown) - otherwise[:, None]
    best = (bettor @ np.maximum(gains, 0) + tried * (reluctance * bet.call)).argmin()
    return float(tried[best]), gains[:, best]
