"""The course of a shared round: who is asked, in which order, and when the dealer plays."""

from collections.abc import Sequence
from dataclasses import replace

from tapete.engine.cards import Card
from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.events import BlackjackBetPlaced
from tapete.games.blackjack.flow import Flow
from tapete.games.blackjack.payouts import has_natural, needs_dealer
from tapete.games.blackjack.plays import may_insure
from tapete.games.blackjack.shared.chairs import (
    as_solo,
    bettors,
    chairs_in,
    deciding,
    from_solo,
    with_chair,
    with_each,
)
from tapete.games.blackjack.shoe import take
from tapete.games.blackjack.state import BlackjackState, Chair, Hand, Part


class SharedFlow(Flow):
    """Where a solo round would go on to the dealer, a seat only ends its part. `carry_on` does the rest."""

    paid: tuple[int, ...] = ()  # The seats whose round has ended in this step.
    _part: Part  # Of the seat in play.

    def place_bet(self, table: BlackjackState, chair: Chair, amount: int, seats: int) -> BlackjackState:
        self.events.append(BlackjackBetPlaced(seat=chair.seat, amount=amount))
        if not bettors(table):
            table = replace(table, shoe=self._shoe_for_round(table.shoe, seats))
        return with_chair(
            table, Chair(chair.seat, chair.chips - amount, "to_play", amount, hands=(Hand((), amount),))
        )

    def deal(self, state: BlackjackState, cards: Sequence[Card]) -> BlackjackState:
        players = bettors(state)
        firsts, seconds = cards[: len(players) + 1], cards[len(players) + 1 :]
        upcard, hole = firsts[-1], seconds[-1]
        held = {chair.seat: (firsts[place], seconds[place]) for place, chair in enumerate(players)}
        for count, dealers_card in ((1, upcard), (2, None)):
            for self.seat, pair in held.items():
                self._announce(0, pair[count - 1], pair[:count])
            self._announce(None, dealers_card, (upcard,))
        table = replace(state, shoe=take(state.shoe, cards), dealer=(upcard, hole), phase="insurance")

        def dealt(chair: Chair) -> Chair:
            if not chair.has_bet:
                return replace(chair, bet=0, insurance=0, hands=(), active=0, choices=())
            part: Part = "to_insure" if may_insure(as_solo(table, chair), self.house) else "to_play"
            return replace(chair, part=part, hands=(Hand(held[chair.seat], chair.bet),))

        return with_each(table, dealt)

    def play_for(
        self, table: BlackjackState, chair: Chair, play: Play, graded: bool = True
    ) -> BlackjackState:
        self.seat, self._part = chair.seat, chair.part
        solo = self.play(as_solo(table, chair), play, None)
        return from_solo(
            solo if graded else replace(solo, choices=chair.choices), replace(chair, part=self._part)
        )

    def player_card(self, state: BlackjackState, card: Card) -> BlackjackState:
        (chair,) = deciding(state)
        self.seat, self._part = chair.seat, chair.part
        solo = super().player_card(as_solo(state, chair), card)
        return from_solo(solo, replace(chair, part=self._part))

    def carry_on(self, table: BlackjackState) -> BlackjackState:
        """Move on past every phase in which nobody who is present is left to decide."""
        while table.phase in ("insurance", "playing"):
            waited_for = deciding(table)
            if away := next((chair for chair in waited_for if chair.away), None):
                play: Play = "stand" if table.phase == "playing" else "decline_insurance"
                table = self.play_for(table, away, play, graded=False)
            elif waited_for:
                return table
            elif table.phase == "insurance":
                table = self._open_play(table)
            else:
                draws = any(needs_dealer(as_solo(table, chair)) for chair in bettors(table))
                table = self._dealer_plays(table, draws)
        if table.phase == "betting" and bettors(table) and not chairs_in(table, "to_bet"):
            return replace(table, phase="deal")
        return table

    def _open_play(self, table: BlackjackState) -> BlackjackState:
        if self._peek_finds_blackjack(table):
            return self._dealer_plays(table, draws=False)
        for chair in bettors(table):
            if has_natural(as_solo(table, chair)):
                table = with_chair(table, replace(chair, part="played"))
        return replace(table, phase="playing")

    def _insured(self, state: BlackjackState) -> BlackjackState:
        self._part = "to_play"
        return state

    def _hands_played(self, state: BlackjackState) -> BlackjackState:
        self._part = "played"
        return state

    def _settle(self, state: BlackjackState) -> BlackjackState:
        for chair in bettors(state):
            self.seat = chair.seat
            self.paid += (chair.seat,)
            state = from_solo(super()._settle(as_solo(state, chair)), chair)
        return with_each(replace(state, phase="resting"), lambda chair: replace(chair, part="idle"))
