"""Solo Blackjack behind the game protocol."""

from collections.abc import Sequence
from typing import Any, cast

from tapete.engine.frozen import replace
from tapete.engine.offers import Offer, offer
from tapete.engine.refusals import NotNow
from tapete.engine.rules import Luck, Plan, Rules
from tapete.engine.steps import BuyIn, Step
from tapete.engine.waits import Decision, Draw, Interval, Wait
from tapete.games.blackjack import coach
from tapete.games.blackjack.actions import (
    BlackjackAction,
    BlackjackBet,
    BlackjackRebuy,
    DeclineInsurance,
    Play,
    Stand,
)
from tapete.games.blackjack.advice import BlackjackAdvice
from tapete.games.blackjack.events import BlackjackRebought
from tapete.games.blackjack.flow import Flow
from tapete.games.blackjack.grading import BlackjackGrade, grade_round
from tapete.games.blackjack.house import PRESETS, STARTING_CHIPS
from tapete.games.blackjack.plays import bet_offer, legal_plays
from tapete.games.blackjack.progress import MEMORY_NAME, remember
from tapete.games.blackjack.ranks import ranks_of
from tapete.games.blackjack.settings import BlackjackSettings
from tapete.games.blackjack.shoe import full_shoe, pick, pick_several
from tapete.games.blackjack.state import BlackjackState
from tapete.games.blackjack.stats import result_of
from tapete.games.blackjack.strategy import Strategy, Study
from tapete.games.blackjack.view import BlackjackView, view_of

_BETWEEN_ROUNDS, _PLAYER, _CHANCE = Interval(), Decision((0,)), Draw()


class BlackjackRules(Rules[BlackjackState, BlackjackAction, BlackjackView]):
    def __init__(self, settings: BlackjackSettings, study: Study) -> None:
        self.settings = settings
        self.house = settings.house
        self.strategy = Strategy(self.house, study)
        ranked = self.house == PRESETS["casino"] and not settings.practice and not settings.rounds
        self.plan = Plan(
            board="default" if ranked else None,
            coached=settings.practice,
            memory=MEMORY_NAME,
            rounds=settings.rounds,
        )

    def opening(self) -> BlackjackState:
        return BlackjackState(full_shoe(self.house.decks))

    def sit(self, state: BlackjackState, seat: int, house: bool) -> Step[BlackjackState]:
        return self.sit_with_chips(state, seat, STARTING_CHIPS)

    def sit_with_chips(self, state: BlackjackState, seat: int, chips: int) -> Step[BlackjackState]:
        return Step(replace(state, chips=chips), buy_ins=(BuyIn(seat, chips),))

    def waits_for(self, state: BlackjackState) -> Wait:
        if state.phase == "betting":
            return _BETWEEN_ROUNDS
        return _PLAYER if state.phase in ("insurance", "playing") else _CHANCE

    def legal_actions(self, state: BlackjackState, seat: int) -> Sequence[Offer]:
        if state.phase != "betting":
            return list(map(offer, legal_plays(state, self.house)))
        return [bet_offer(state.chips)]

    def apply(self, state: BlackjackState, seat: int, action: BlackjackAction) -> Step[BlackjackState]:
        if isinstance(action, BlackjackRebuy):
            return Step(
                replace(state, chips=state.chips + STARTING_CHIPS),
                (BlackjackRebought(seat=seat, chips=STARTING_CHIPS),),
                buy_ins=(BuyIn(seat, STARTING_CHIPS, rebuy=True),),
            )
        flow = Flow(self.house)
        if isinstance(action, BlackjackBet):
            return Step(flow.bet(state, action.amount), tuple(flow.events), starts_round=True)
        seen = state.seen(self.house.decks) if self.settings.count_cards else None
        return self._step(flow.play(state, cast("Play", action.type), seen), flow)

    def draw(self, state: BlackjackState, luck: Luck) -> Any:
        """The deal's cards in order, whether the coin says hit, or else one card."""
        if state.phase == "dealer_coin":
            return luck.random.random() < 0.5
        if state.phase != "deal":
            return pick(state.shoe, self.house.decks, luck.random)
        players = sum(chair.has_bet for chair in state.chairs) or 1
        return pick_several(state.shoe, self.house.decks, luck.random, 2 * players + 2)

    def apply_draw(self, state: BlackjackState, drawn: Any) -> Step[BlackjackState]:
        flow = self._flow()
        match state.phase:
            case "deal":
                state = flow.deal(state, drawn)
            case "player_card":
                state = flow.player_card(state, drawn)
            case "dealer_card":
                state = flow.dealer_card(state, drawn)
            case _:
                state = flow.dealer_coin(state, drawn)
        return self._step(state, flow)

    def _flow(self) -> Flow:
        return Flow(self.house)

    def _step(self, state: BlackjackState, flow: Flow) -> Step[BlackjackState]:
        if state.phase != "betting":
            return Step(state, tuple(flow.events))
        grades = grade_round(state, self.strategy)
        result = result_of(state, grades, self.strategy)
        return Step(state, tuple(flow.events), results=(result,), memo=grades or None)

    def view(self, state: BlackjackState, seat: int | None) -> BlackjackView:
        return view_of(state, self.strategy, self.settings.count_cards)

    def in_round(self, state: BlackjackState, seat: int) -> bool:
        return state.phase != "betting"

    def forfeit_action(self, state: BlackjackState, seat: int) -> BlackjackAction:
        return DeclineInsurance() if state.phase == "insurance" else Stand()

    def chips(self, state: BlackjackState, seat: int) -> int:
        return state.chips

    def staked(self, state: BlackjackState, seat: int) -> int:
        return state.on_table if self.in_round(state, seat) else 0

    def advice(self, view: BlackjackView, offers: Sequence[Offer]) -> BlackjackAdvice:
        if view.active_hand is None:
            raise NotNow("The coach advises on a hand in play. Place a bet first.", "no_advice")
        hand = ranks_of(view.hands[view.active_hand].cards)
        (upcard,) = ranks_of(card for card in view.dealer.cards if card)
        legal = [offered["type"] for offered in offers]
        return coach.advise(hand, upcard, legal, self.house, len(view.hands), view.shoe.seen)

    def remember(self, memory: bytes | None, memo: Sequence[BlackjackGrade]) -> bytes:
        return remember(memory, memo, self.settings)
