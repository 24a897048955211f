"""Shared Blackjack behind the game protocol."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from tapete.engine.offers import Action, Amounts, Offer, offer
from tapete.engine.refusals import NotNow
from tapete.engine.rules import Plan
from tapete.engine.sitting import CameBack, ComeBack, SitOut, TopUp
from tapete.engine.steps import Step
from tapete.engine.waits import Decision, Draw, Interval, Wait
from tapete.games.blackjack.actions import BlackjackAction, BlackjackBet, BlackjackRebuy
from tapete.games.blackjack.flow import Flow
from tapete.games.blackjack.grading import grade_round
from tapete.games.blackjack.house import MIN_BET
from tapete.games.blackjack.plays import bet_offer, legal_plays
from tapete.games.blackjack.progress import MEMORY_NAME
from tapete.games.blackjack.rules import BlackjackRules
from tapete.games.blackjack.settings import BlackjackSettings
from tapete.games.blackjack.shared import seating
from tapete.games.blackjack.shared.chairs import (
    as_solo,
    bettors,
    chair_at,
    deciding,
    find_chair,
    without_chair,
)
from tapete.games.blackjack.shared.flow import SharedFlow
from tapete.games.blackjack.shared.seating import TableStep
from tapete.games.blackjack.shared.view import shared_view
from tapete.games.blackjack.state import BlackjackState
from tapete.games.blackjack.stats import result_of
from tapete.games.blackjack.strategy import Study
from tapete.games.blackjack.view import BlackjackView

REST_SECONDS = 3.0
REST_SECONDS_A_CARD = 1.0  # For each of the dealer's, which the page is still turning over.


class SharedRules(BlackjackRules):
    def __init__(self, settings: BlackjackSettings, study: Study) -> None:
        super().__init__(settings, study)
        self.plan = Plan(
            seats=settings.seats,
            host_starts=True,
            turn_seconds=settings.turn_seconds,
            memory=MEMORY_NAME,
            rounds=settings.rounds,
            deal_seconds=settings.deal_seconds,
            returns_stacks=True,
        )

    def opening(self) -> BlackjackState:
        return replace(super().opening(), phase="resting")

    def sit(self, state: BlackjackState, seat: int, house: bool) -> TableStep:
        if house:
            raise NotNow("This game has no house bots.")
        return seating.sit(state, seat, self.settings.stack)

    def sit_with_chips(self, state: BlackjackState, seat: int, chips: int) -> TableStep:
        return seating.sit(state, seat, self.settings.stack if self.settings.reset_stacks else chips)

    def vacate(self, state: BlackjackState, seat: int) -> TableStep:
        return Step(replace(state, chairs=without_chair(state, seat)))

    def deal(self, state: BlackjackState) -> TableStep:
        return seating.open_bets(state, self.settings) if state.phase == "resting" else Step(state)

    def waits_for(self, state: BlackjackState) -> Wait:
        if state.phase == "resting":
            return Interval(REST_SECONDS + REST_SECONDS_A_CARD * len(state.dealer))
        if state.phase not in ("betting", "insurance", "playing"):
            return Draw()
        seats = tuple(chair.seat for chair in deciding(state))
        return Decision(seats) if seats else Interval()

    def legal_actions(self, state: BlackjackState, seat: int) -> Sequence[Offer]:
        chair = chair_at(state, seat)
        if chair.has_bet:
            plays = legal_plays(as_solo(state, chair), self.house) if chair in deciding(state) else ()
            return [offer(play) for play in plays]
        # Whoever ran out of time is not waited for, but a bet brings them back.
        welcome = chair.part != "late" and (chair.away or not chair.sitting_out)
        broke = chair.chips < MIN_BET and not self.settings.reset_stacks
        return [bet_offer(chair.chips)] if broke or (welcome and state.phase == "betting") else []

    def side_actions(self, state: BlackjackState, seat: int) -> Sequence[Offer]:
        chair = chair_at(state, seat)
        offers = [offer("come_back" if chair.sitting_out else "sit_out")]
        if room := seating.room_to_top_up(state, self.settings, chair):
            offers.append(offer("top_up", amount=Amounts(1, room)))
        return offers

    def explain_refusal(self, state: BlackjackState, seat: int, action: Action) -> None:
        if isinstance(action, TopUp):
            if self.settings.reset_stacks:
                raise NotNow("There is no top-up where every hand starts from the same stack.")
            raise NotNow(f"A top-up fills a stack to {self.settings.stack}, and yours lacks nothing.")

    def apply(self, state: BlackjackState, seat: int, action: BlackjackAction) -> TableStep:
        chair, flow = chair_at(state, seat), self._flow()
        match action:
            case BlackjackRebuy():
                return seating.rebuy(state, self.settings, chair)
            case TopUp():
                return seating.top_up(state, self.settings, chair, action.amount)
            case ComeBack():
                return seating.come_back(state, chair)
            case SitOut():
                return self._carry_on(seating.sit_out(state, chair))
            case BlackjackBet():
                flow.events += [CameBack(seat=seat)] * chair.sitting_out
                step = self._step(flow.place_bet(state, chair, action.amount, self.settings.seats), flow)
                return replace(step, starts_round=not bettors(state))
            case _:
                return self._step(flow.play_for(state, chair, action.type), flow)

    def time_out(self, state: BlackjackState, seat: int) -> TableStep:
        return self._carry_on(seating.sit_out(state, chair_at(state, seat), timed_out=True))

    def forfeit_action(self, state: BlackjackState, seat: int) -> BlackjackAction:
        return SitOut() if state.phase == "betting" else super().forfeit_action(state, seat)

    def in_round(self, state: BlackjackState, seat: int) -> bool:
        chair = find_chair(state, seat)
        # Once a bet is down, those still to bet have the round to answer too, if only by sitting out.
        return chair is not None and (chair.has_bet or (chair.part == "to_bet" and bool(bettors(state))))

    def chips(self, state: BlackjackState, seat: int) -> int:
        chair = find_chair(state, seat)
        return chair.chips if chair else 0

    def staked(self, state: BlackjackState, seat: int) -> int:
        chair = find_chair(state, seat)
        return seating.staked(state, chair) if chair else 0

    def view(self, state: BlackjackState, seat: int | None) -> BlackjackView:
        return shared_view(state, seat, self.strategy, self.settings.seats)

    def _flow(self) -> SharedFlow:
        return SharedFlow(self.house)

    def _carry_on(self, step: TableStep) -> TableStep:
        later = self._step(step.state, self._flow())
        return replace(later, events=step.events + later.events)

    def _step(self, state: BlackjackState, flow: Flow) -> TableStep:
        flow = cast("SharedFlow", flow)
        table = flow.carry_on(state)
        if not flow.paid:
            return Step(table, tuple(flow.events))
        results, memos = [], []
        for seat in flow.paid:
            own = as_solo(table, chair_at(table, seat))
            grades = grade_round(own, self.strategy)
            results.append(result_of(own, grades, self.strategy, seat))
            memos += [(seat, grades)] if grades else []
        step = Step(table, tuple(flow.events), results=tuple(results), memos=tuple(memos))
        return seating.deliver_top_ups(step, self.settings)
