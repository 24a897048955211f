"""Before the flop, when nobody has raised: a share of hands that grows with position and the antes."""

from functools import cache, lru_cache

import numpy as np

from tapete.games.holdem.bots.betting import wagers
from tapete.games.holdem.bots.combos import Floats
from tapete.games.holdem.bots.holdings import between_0_and_1
from tapete.games.holdem.bots.reads import lean
from tapete.games.holdem.bots.situation import Situation
from tapete.games.holdem.bots.starting_hands import starting_hands

# The share of hands that a sound player raises first in, by how many seats are still to act.
_OPENING = (0.5, 0.44, 0.43, 0.27, 0.21, 0.17, 0.145, 0.125, 0.11)
_OPENING_HEADS_UP = 0.82
_SHORT = 12  # With this many big blinds or fewer, a raise is all in.
_ORDINARY = 3.5  # A larger raise than this many big blinds, and one for each limper, takes a better hand.
_TRAPS = 0.12  # The share of raising hands that check or limp, where weak hands do.


def opening_amount(situation: Situation) -> int:
    spot = situation.spot
    if situation.depth <= _SHORT * spot.price:
        return situation.depth
    blinds = 2.5 if situation.in_position or not situation.me.bet else 3
    blinds *= min(1.5, max(1, 0.5 / max(situation.reads[rival.seat].gives_up for rival in situation.active)))
    return situation.amount(spot.price * blinds + max(0, spot.pot - 1.5 * spot.price) * 0.9)


def opens(situation: Situation, amount: int) -> tuple[Floats, Floats]:
    """The chance that each hand raises to `amount`, and that it checks or calls."""
    spot, style = situation.spot, situation.style
    limpers = sum(rival.acted for rival in situation.rivals)
    width = _width(situation, limpers)
    staying = lean(width, 1.4 if 2 * situation.to_call <= spot.price else 1) if situation.to_call else 2
    if amount >= situation.depth:
        raises = wagers(situation, amount)
        if situation.to_call and not (limpers and situation.me.bet):
            staying = 0  # A short stack has no chips to limp with.
    else:
        oversize = min(1, (_ORDINARY + limpers) * spot.price / amount)
        raises = _best(width * (1 - style.limping) * 0.7**limpers * oversize**0.5, style.whim)
        if style.limping or not situation.to_call:
            raises = raises * (1 - _TRAPS)
        elif not limpers:
            staying = 0
    return raises, np.maximum(_best(staying, style.whim) - raises, 0)


def _width(situation: Situation, limpers: int) -> float:
    spot = situation.spot
    # It takes everyone's fold to steal the blinds, so the most stubborn rival counts.
    stealing = min(max(min(situation.reads[rival.seat].gives_up for rival in situation.rivals), 0.5), 4)
    keenness = situation.style.looseness * stealing
    if spot.dealt == 2 and situation.to_call:
        return lean(_OPENING_HEADS_UP, keenness)
    behind = min(len(situation.rivals) - limpers, len(_OPENING) - 1)
    antes = (spot.pot - sum(one.bet for one in spot.contenders)) / spot.price
    return lean(_OPENING[behind], keenness * (1 + min(1, antes / 2)))


@lru_cache(maxsize=256)
def _best(width: float, whim: float) -> Floats:
    """The best `width` of starting hands. The edge is soft, so close hands are mixed."""
    return between_0_and_1(0.5 + (width - standings()) / (16 * whim * min(width, 1.02 - width % 1) + 1e-4))


@cache
def standings() -> Floats:
    return np.array([hand.standing for hand in starting_hands().values()], np.float32)
