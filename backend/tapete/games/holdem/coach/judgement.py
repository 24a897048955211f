"""The coach's move. Each is chosen by the very comparison that explains it, so the two cannot disagree."""

from collections.abc import Sequence

from tapete.engine.offers import Offer, find_offer
from tapete.games.holdem.bots.betting import planned_amount
from tapete.games.holdem.bots.opening import standings
from tapete.games.holdem.coach.estimates import Estimates
from tapete.games.holdem.coach.reasons import Measure, Reason, ReasonCode, SuggestedMove, reason_for
from tapete.games.holdem.odds.pot_odds import pot_odds
from tapete.games.holdem.odds.range_text import hand_name
from tapete.games.holdem.view import HoldemView

FOLD, CHECK, CALL = SuggestedMove("fold", None), SuggestedMove("check", None), SuggestedMove("call", None)

_VALUE_BET, _VALUE_RAISE = 0.55, 0.67  # Equity when called. It is over a half, since they may raise back.
_VALUE_RERAISE = 0.52  # Before the flop, where more of the gain comes from folds.
_FOR_EACH_RIVAL = 0.03
_SOUND_MIX = 0.3  # A check or call that the house makes this often with a hand is no mistake.
_SAME_SIZE = 1.4  # Bets within this factor of each other are too close for an estimate to tell apart.

Verdict = tuple[SuggestedMove, ReasonCode, Measure, float, float]


class Judgement:
    def __init__(self, view: HoldemView, offers: Sequence[Offer]) -> None:
        self.estimates = estimates = Estimates(view)
        self._view, self._situation = view, estimates.situation
        self._house = estimates.reading.strategy(estimates.seat, view.board)
        self.stay = CALL if view.to_call else CHECK
        self.wager: SuggestedMove | None = None
        offered = find_offer(offers, "bet") or find_offer(offers, "raise")
        if offered and self._situation.can_raise:
            wanted = self._house.amount or planned_amount(self._situation)
            amount = min(max(wanted, offered["amount"].min), offered["amount"].max)
            self.wager = SuggestedMove(offered["type"], amount)
        verdict = self._verdict()
        self.move = verdict[0]
        self.reason: Reason = reason_for(*verdict)

    def cost(self, move: SuggestedMove) -> float:
        """The chips that another move gives up, on average."""
        if move == self.move or self._as_good(move):
            return 0
        best = max(self._value(self.move), 0)
        if self.move.amount and self._view.board:
            best = max(best, self._value(self.stay))
        return max(0, best - self._value(move))

    def _as_good(self, move: SuggestedMove) -> bool:
        if not self.move.amount or self.reason.code == "push":
            return False
        if move.amount:
            return 1 / _SAME_SIZE <= move.amount / self.move.amount <= _SAME_SIZE
        return move == self.stay and bool(self._house.calls[self.estimates.kind] >= _SOUND_MIX)

    def _value(self, move: SuggestedMove) -> float:
        if not move.amount:
            return 0 if move == FOLD else self.estimates.staying
        short = self.estimates.short_stack
        if short and short.first and move.amount >= self._situation.depth:
            gain = short.chart.shove_values[hand_name(self._view.hole_cards)]
            return (gain - short.chart.small_blind_fold_value) * self._view.big_blind
        return self.estimates.wagering(move.amount).value

    def _verdict(self) -> Verdict:
        if not self.wager:
            return self._by_price() if self._view.to_call else (CHECK, "no_bet", "equity", self._equity, 0)
        if not self._view.board and not self._situation.spot.raises:
            all_in = (self.wager.amount or 0) >= self._situation.depth
            return self._push_or_not(self.wager) if all_in else self._by_chart(self.wager)
        return self._by_wager(self.wager)

    @property
    def _equity(self) -> float:
        return self.estimates.equity

    def _by_chart(self, wager: SuggestedMove) -> Verdict:
        house, standing = self._house, float(standings()[self.estimates.kind])
        raised = float(standings()[house.raises >= 0.5].max(initial=0))
        played = float(standings()[house.raises + house.calls >= 0.5].max(initial=raised))
        if standing <= raised:
            return wager, "open", "standing", standing, raised
        if not self._view.to_call:
            return CHECK, "free_flop", "standing", standing, raised
        if standing <= played:
            return CALL, "limp", "standing", standing, played
        return FOLD, "outside_chart", "standing", standing, played

    def _push_or_not(self, wager: SuggestedMove) -> Verdict:
        other = FOLD if self._view.to_call else CHECK
        pushing, otherwise = (self._value(move) / self._view.big_blind for move in (wager, other))
        if pushing >= otherwise:
            return wager, "push", "big_blinds", pushing, otherwise
        if other == FOLD and self._situation.me.bet and any(one.acted for one in self._situation.rivals):
            return self._by_price()  # Behind a limper, the rest of a blind may be worth paying.
        return other, "no_push", "big_blinds", pushing, otherwise

    def _by_wager(self, wager: SuggestedMove) -> Verdict:
        estimates, view = self.estimates, self._view
        wagered = estimates.wagering(wager.amount or 0)
        mark = (_VALUE_RAISE if view.to_call else _VALUE_BET) if view.board else _VALUE_RERAISE
        mark += _FOR_EACH_RIVAL * (len(estimates.rivals) - 1)
        if wagered.folds < 0.999 and wagered.equity_called >= mark and self._equity >= estimates.needed:
            return wager, "value", "equity_called", wagered.equity_called, mark
        even = 1 / (len(estimates.rivals) + 1)
        if self._equity < even and self._house.raises[estimates.kind] >= 0.5:
            lost = max(estimates.staying, 0) - wagered.value_called
            folds = lost / max(estimates.pot - wagered.value_called, 1)
            if 0 < folds <= wagered.folds:
                return wager, "bluff", "folds", wagered.folds, folds
        if view.to_call and wagered.equity_called < mark <= self._equity and self._equity >= estimates.needed:
            return CALL, "no_raise", "equity", self._equity, estimates.needed
        if view.to_call:
            return self._by_price()
        if self._equity < even:
            return CHECK, "behind", "equity", self._equity, even
        if wagered.equity_called >= mark:
            return wager, "value", "equity_called", wagered.equity_called, mark
        return CHECK, "thin", "equity_called", wagered.equity_called, mark

    def _by_price(self) -> Verdict:
        equity, needed = self._equity, self.estimates.needed
        has_the_odds = equity >= pot_odds(self._view)
        if equity >= needed:
            return CALL, "good_price" if has_the_odds else "implied_odds", "equity", equity, needed
        return FOLD, "later_bets" if has_the_odds else "bad_price", "equity", equity, needed
