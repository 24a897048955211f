"""A decision as a bot sizes it up for all its hands at once: the price, the stacks and everyone's range."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from tapete.engine.cards import Card
from tapete.games.holdem.bots.combos import Floats
from tapete.games.holdem.bots.holdings import TINY, between_0_and_1, holdings_on
from tapete.games.holdem.bots.reads import Read
from tapete.games.holdem.bots.spot import Spot
from tapete.games.holdem.bots.styles import Style

_COMMITTED = 0.45  # After betting this share of a stack there is no folding, so the rest goes in too.
# What an offsuit hand of even equity loses of it to later bets, out of position and in it.
_BEFORE_THE_FLOP, _AFTER_THE_FLOP = (-0.24, -0.12), (-0.14, -0.04)


class Ranges(NamedTuple):
    """What a seat may hold, as a weight for each combo."""

    played: Floats  # Exactly, if it is a house bot of this level. A bot balances its own play on this.
    suggested: Floats  # As a rival should take it, since people stray from any plan.
    earlier: Floats  # What was suggested before its latest move.


class Situation:
    def __init__(
        self,
        spot: Spot,
        board: tuple[Card, ...],
        seat: int,
        ranges: Mapping[int, Ranges],
        reads: Mapping[int, Read],
        style: Style,
    ) -> None:
        self.spot, self.board, self.ranges, self.reads, self.style = spot, board, ranges, reads, style
        self.holdings = holdings_on(board)
        self.me = me = spot.contender(seat)
        self.rivals = [one for one in spot.contenders if one is not me]
        self.active = [rival for rival in self.rivals if rival.stack]  # Those who can still bet or fold.
        # The most that this seat's bet on the street can come to and still be called.
        self.depth = min(me.bet + me.stack, max([rival.bet + rival.stack for rival in self.rivals]))
        self.to_call = max(0, min(spot.price, self.depth) - me.bet)
        most = me.total + me.stack
        self.pot = spot.pot - sum([rival.total - most for rival in self.rivals if rival.total > most])
        self.can_raise = bool(self.active) and self.depth > spot.price
        self.in_position = not any(one.stack for one in spot.contenders[spot.contenders.index(me) + 1 :])
        self._own: Floats | None = None
        self._theirs: dict[int, Floats] = {}
        self._equities: dict[int, Floats] = {}

    @property
    def own(self) -> Floats:
        if self._own is None:
            self._own = self.holdings.shares(self.ranges[self.me.seat].played)
        return self._own

    def theirs(self, seat: int) -> Floats:
        if seat not in self._theirs:
            self._theirs[seat] = self.holdings.shares(self.ranges[seat].suggested)
        return self._theirs[seat]

    def equity_against(self, seat: int) -> Floats:
        if seat not in self._equities:
            self._equities[seat] = self.holdings.equity(self.theirs(seat))
        return self._equities[seat]

    def realised(self, equity: Floats, in_position: bool) -> Floats:
        """How much of its equity each hand collects after a check or call, given the bets still to come."""
        behind = self.depth - self.me.bet - self.to_call
        play_left = min(1, behind / (2 * (self.pot + self.to_call))) * (len(self.board) < 5)
        position = (_AFTER_THE_FLOP if self.board else _BEFORE_THE_FLOP)[in_position]
        return np.asarray(
            (self.holdings.promise + 0.6 * equity) * play_left + (1 + play_left * (position - 0.3))
        )

    def against_all(self, equities: Iterable[Floats]) -> Floats:
        """Equity against several rivals from that against each."""
        first, *others = equities
        if not others:
            return first
        each = np.array([first, *others])
        # On the river a hand must simply beat everyone. Earlier, one good card beats them all at once.
        unsettled = (5 - len(self.board)) / 4 if self.board else 1
        shared = 1 / (1 + (1 / (each + TINY) - 1).sum(axis=0))
        return np.asarray(each.prod(axis=0) * (1 - unsettled) + shared * unsettled)

    def above(self, values: Floats, line: float) -> Floats:
        """1 for the hands clearly above a line, 0 for those clearly below, and a mix near it."""
        return between_0_and_1((values - (line - self.style.whim)) / (2 * self.style.whim))

    def amount(self, wanted: float) -> int:
        """A bet or raise near to this, in round chips, or all in if little would be left."""
        unit = max(1, self.spot.big_blind // 4)
        chips = max(round(wanted / unit) * unit, self.spot.price + self.spot.big_blind)
        return self.depth if chips >= (0.65 if self.board else _COMMITTED) * self.depth else chips

    def pot_raise(self, size: float) -> int:
        """The amount that bets or raises by `size` times the pot."""
        return self.amount(self.spot.price + size * (self.pot + self.to_call))
