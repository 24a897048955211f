"""The hands that a rival is likely to hold, judging by what they did before the flop."""

import math
from dataclasses import dataclass

from tapete.games.holdem.bots.reads import TYPICAL, Read, lean
from tapete.games.holdem.bots.spot import Spot
from tapete.games.holdem.bots.starting_hands import StartingHand, starting_hands
from tapete.games.holdem.terms import HoldemMove
from tapete.games.holdem.view import HoldemView

# The share of hands that a sound player raises first in, by how many seats are still to act.
_OPENING = (0.35, 0.42, 0.41, 0.26, 0.2, 0.165, 0.145, 0.125, 0.11)
_OPENING_HEADS_UP = 0.8
_NARROWEST = 0.02
_TRAPS = 0.3  # The share of raising hands with which a player only calls.
_SHORT_STACK = 15  # In big blinds. With no more than this, all in is the ordinary raise.


@dataclass(frozen=True)
class Range:
    """The best `width` of all hands, but for most of the best `cap`, which would have raised."""

    width: float = 1
    cap: float = 0

    def equity_of(self, hand: StartingHand) -> float:
        missing = (1 - _TRAPS) * self.cap
        whole = hand.equity_against(self.width) * self.width
        return (whole - hand.equity_against(self.cap) * missing) / (self.width - missing)

    def weights(self) -> list[float]:
        """How likely each starting hand is, best first. The edge is soft: nobody plays by the chart."""
        weights = [0.02 + 1 / (1 + (hand.standing / self.width) ** 6) for hand in starting_hands().values()]
        for hand in starting_hands().values():
            if hand.standing >= self.cap:
                break
            weights[hand.place] *= _TRAPS
        return weights


ANY_TWO = Range()


def seats_behind(view: HoldemView, seat: int) -> int:
    """How many seats act after this one before the flop."""
    assert view.big_blind_seat is not None
    return (view.order.index(view.big_blind_seat) - view.order.index(seat)) % len(view.order)


def opening_width(view: HoldemView, seat: int) -> float:
    if len(view.order) == 2 and seat == view.button:
        return _OPENING_HEADS_UP
    # Antes make the pot worth more, so more hands go after it.
    return lean(
        _OPENING[seats_behind(view, seat)], 1 + min(1, view.ante * len(view.order) / view.big_blind / 2)
    )


def read_ranges(spot: Spot) -> dict[int, Range]:
    """A range for every rival still in the hand."""
    view = spot.view
    ranges = dict.fromkeys(view.order, ANY_TWO)
    raisers: list[int] = []
    for move in view.moves:
        if move.street != "preflop" or move.kind == "fold":
            continue
        read, before = spot.reads.get(move.seat, TYPICAL), ranges[move.seat].width
        raising, staying = (before * share for share in _shares(view, move.seat, read, raisers, ranges))
        if move.kind == "raise":
            ranges[move.seat] = Range(max(_NARROWEST, min(before, _by_size(raising, move, spot, read))))
            raisers.append(move.seat)
        else:
            width = before if move.kind == "check" else max(_NARROWEST, staying)
            ranges[move.seat] = Range(width, 0 if move.all_in else min(raising, 0.4 * width))
    return {rival.seat: ranges[rival.seat] for rival in spot.rivals}


def _shares(
    view: HoldemView, seat: int, read: Read, raisers: list[int], ranges: dict[int, Range]
) -> tuple[float, float]:
    """The shares of their range with which a player raises here, and with which they stay in at all."""
    if not raisers:
        opening = opening_width(view, seat)
        return lean(opening, read.opens), lean(min(0.9, 0.2 + opening), read.enters)
    faced = ranges[raisers[-1]].width
    if seat in raisers:
        raising, staying = 0.22, 0.55
    elif seat == view.big_blind_seat:
        raising, staying = 0.02 + 0.22 * faced, 0.25 + 0.6 * faced
    else:
        raising, staying = 0.02 + 0.22 * faced, 0.06 + 0.4 * faced
    return lean(raising, read.reraises), lean(staying, 1 / read.gives_up)


def _by_size(width: float, move: HoldemMove, spot: Spot, read: Read) -> float:
    """A deep stack that goes all in is strong, unless it is in the habit of doing so."""
    reach = spot.me.total + spot.me.stack
    blinds = min(move.bet, reach) / spot.view.big_blind
    if blinds <= _SHORT_STACK or not (move.all_in or move.bet >= reach):
        return width
    return max(width * math.pow(_SHORT_STACK / blinds, 0.8), read.shoves)
