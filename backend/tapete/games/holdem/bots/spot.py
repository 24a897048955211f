"""A decision as a bot sizes it up: the price, the stacks, its position, and what it may do."""

from collections.abc import Iterable, Sequence
from random import Random

from tapete.engine.offers import Offer, find_offer
from tapete.games.holdem.actions import BettingAction, Call, Check, Fold, HoldemBet, Raise
from tapete.games.holdem.bots.reads import TYPICAL, read
from tapete.games.holdem.bots.styles import Style
from tapete.games.holdem.odds.pot_odds import pot_odds, rivals_of, winnable_pot
from tapete.games.holdem.view import HoldemView

_COMMITTED = 0.45  # After betting this share of a stack there is no folding, so the rest goes in too.


class Spot:
    def __init__(self, view: HoldemView, offers: Sequence[Offer], style: Style, random: Random) -> None:
        self.view = view
        self.style = style
        self.random = random
        self.me = next(seat for seat in view.seats if seat.seat == view.seat)
        self.rivals = rivals_of(view)
        self.active = [rival for rival in self.rivals if rival.stack]  # Those who can still bet or fold.
        self.reads = {
            rival.seat: read(rival.habits, len(view.order)) if style.adapts else TYPICAL
            for rival in self.rivals
        }
        self.pot = winnable_pot(view)
        self.price = pot_odds(view)
        self.level = self.me.bet + view.to_call  # The bet to match.
        # The most that this seat's bet on the street can come to and still be called.
        self.depth = min(self.me.bet + self.me.stack, max(rival.bet + rival.stack for rival in self.rivals))
        self.in_position = all(
            view.order.index(rival.seat) < view.order.index(self.me.seat) for rival in self.active
        )
        self.whim = random.uniform(-style.whim, style.whim)
        self._wager = find_offer(offers, "bet") or find_offer(offers, "raise")

    @property
    def can_raise(self) -> bool:
        return self._wager is not None and bool(self.active)

    @property
    def play_left(self) -> float:
        """How much betting can follow a call: from 0, when it ends the betting, to 1 with deep stacks."""
        behind = min(self.me.stack - self.view.to_call, max(rival.stack for rival in self.rivals))
        return min(1, behind / (2 * (self.pot + self.view.to_call)))

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def check_or_fold(self) -> BettingAction:
        return Fold() if self.view.to_call else Check()

    def check_or_call(self) -> BettingAction:
        return Call() if self.view.to_call else Check()

    def pot_raise(self, size: float) -> float:
        """The amount that bets or raises by `size` times the pot."""
        return self.level + size * (self.pot + self.view.to_call)

    def commits(self, amount: float) -> bool:
        return amount >= _COMMITTED * self.depth

    def raise_to(self, amount: float) -> BettingAction:
        """The legal bet or raise nearest to `amount`, in round chips; a check or call if there is none."""
        if self._wager is None or not self.active:
            return self.check_or_call()
        unit = max(1, self.view.big_blind // 4)
        bounds = self._wager["amount"]
        chips = min(max(round(amount / unit) * unit, bounds.min), self.depth)
        chips = min(max(chips, bounds.min), bounds.max)
        return HoldemBet(amount=chips) if self._wager["type"] == "bet" else Raise(amount=chips)


def against_all(equities: Iterable[float]) -> float:
    """Equity against several rivals from that against each, while most of the board is still to come."""
    return 1 / (1 + sum((1 - equity) / max(equity, 1e-6) for equity in equities))
