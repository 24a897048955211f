"""The exact value of each play of one hand."""

from collections.abc import Sequence

import numpy as np

from tapete.engine.refusals import Malformed
from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.analysis.hands import hands_from
from tapete.games.blackjack.analysis.splits import split_value
from tapete.games.blackjack.analysis.values import value_hands
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.odds import SURRENDER_VALUE
from tapete.games.blackjack.ranks import Counts, is_natural


def evaluate(
    hand: Sequence[int], upcard: int, unseen: Counts, legal: Sequence[Play], house: HouseRules, hands: int
) -> tuple[dict[Play, float], float]:
    """The values of the legal plays, and how often the dealer busts if the player stands."""
    reachable = hands_from(hand)
    shoe = np.array(unseen) + reachable.counts[0]
    values = value_hands(reachable, shoe, np.zeros_like(shoe)[None], upcard, house.dealer)
    no_blackjack = float(values.no_blackjack[0, 0])
    if no_blackjack == 0:
        raise Malformed("Every card left in the shoe gives the dealer a blackjack.", "certain_blackjack")

    ev: dict[Play, float] = {
        "stand": house.blackjack_pays if is_natural(hand) else float(values.stand[0, 0]) / no_blackjack,
        "hit": float(values.hit[0, 0]) / no_blackjack,
        "double": float(values.double[0, 0]) / no_blackjack,
        "surrender": SURRENDER_VALUE,
    }
    if "split" in legal:
        ev["split"] = split_value(hand[0], upcard, shoe, house, house.max_hands - hands + 1) / no_blackjack
    return {play: ev[play] for play in legal}, float(values.dealer_busts[0, 0]) / no_blackjack
