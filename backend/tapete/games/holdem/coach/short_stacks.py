"""When the blinds are alone with few chips, the solved game of push or fold is the chart."""

from typing import NamedTuple

import numpy as np

from tapete.games.holdem.bots.combos import COMBOS, Floats
from tapete.games.holdem.bots.situation import Situation
from tapete.games.holdem.odds.range_text import hand_name
from tapete.games.holdem.solver.push_fold import PushFold, push_fold

MAX_BIG_BLINDS = 12


class ShortStack(NamedTuple):
    chart: PushFold
    first: bool  # Whether the seat is the small blind, or else faces its all in.

    def shoves(self) -> Floats:
        return np.array([self.chart.shove[hand_name(combo)] for combo in COMBOS])


def short_stack(situation: Situation) -> ShortStack | None:
    spot, me = situation.spot, situation.me
    if situation.board or len(situation.rivals) > 1:
        return None
    rival, blind = situation.rivals[0], spot.big_blind
    first = not rival.acted and (2 * me.bet, rival.bet) == (blind, blind)
    shoved = rival.acted and me.bet == blind and rival.bet >= situation.depth
    ante = (spot.pot - me.bet - rival.bet) / 2 / blind  # Dead chips count alike, whoever paid them.
    if me.acted or not (first or shoved) or ante > 1 or not 1.5 <= situation.depth / blind <= MAX_BIG_BLINDS:
        return None
    ante = round(ante * 20) / 20  # Rounded, so that charts are used again.
    return ShortStack(push_fold(round(4 * situation.depth / blind) / 4 + ante, ante), first)
