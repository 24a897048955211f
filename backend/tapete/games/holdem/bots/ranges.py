"""The hands that a rival is likely to hold, judging by what they did before the flop."""

from dataclasses import dataclass

from tapete.games.holdem.bots.reads import Read, lean
from tapete.games.holdem.bots.spot import Spot
from tapete.games.holdem.bots.starting_hands import StartingHand, starting_hands
from tapete.games.holdem.view import HoldemView

# The share of hands that a sound player raises first in, by how many seats are still to act.
_OPENING = (0.35, 0.42, 0.41, 0.26, 0.2, 0.165, 0.145, 0.125, 0.11)
_OPENING_HEADS_UP = 0.8
_NARROWEST = 0.02
_TRAPS = 0.3  # The share of raising hands with which a player only calls.
_SHORT_STACK = 15  # In big blinds. Moving all in with more is a statement of its own.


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
    ranges = dict.fromkeys(spot.reads, ANY_TWO)
    raised: set[int] = set()
    raiser_width = 1.0
    for move in view.moves:
        if move.street != "preflop" or move.kind == "fold":
            continue
        before, read = ranges.get(move.seat, ANY_TWO), spot.reads.get(move.seat, Read())
        if not raised:
            raising = lean(opening_width(view, move.seat), read.opens)
        elif move.seat in raised:
            raising = before.width * lean(0.22, read.reraises)
        else:
            raising = before.width * lean(0.02 + 0.22 * raiser_width, read.reraises)

        if move.kind == "raise":
            reach = spot.me.total + spot.me.stack
            width = _by_size(
                raising, min(move.bet, reach) / view.big_blind, move.all_in or move.bet >= reach, read
            )
            after = Range(max(_NARROWEST, min(width, before.width)))
            raiser_width = after.width
            raised.add(move.seat)
        else:
            if move.kind == "check":
                width = 1.0
            elif not raised:
                width = lean(min(0.9, 0.2 + opening_width(view, move.seat)), read.enters)
            else:
                staying = _staying(view, move.seat, raiser_width, move.seat in raised)
                width = max(_NARROWEST, before.width * lean(staying, 1 / read.gives_up))
            after = Range(width, 0 if move.all_in else min(raising, 0.4 * width))
        if move.seat in ranges:
            ranges[move.seat] = after
    return ranges


def _by_size(width: float, blinds: float, all_in: bool, read: Read) -> float:
    if not all_in or blinds <= _SHORT_STACK:
        return width
    return max(width * (_SHORT_STACK / blinds) ** 0.8, read.shoves)


def _staying(view: HoldemView, seat: int, raiser_width: float, has_raised: bool) -> float:
    """The share of their hands with which a typical player goes on against a raise."""
    if has_raised:
        return 0.55
    if seat == view.big_blind_seat:
        return 0.25 + 0.6 * raiser_width
    return 0.06 + 0.4 * raiser_width
