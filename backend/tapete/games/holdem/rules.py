"""Hold'em in the protocol that every game speaks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tapete.engine.cards import Card
from tapete.engine.offers import Action, Amounts, Offer, offer
from tapete.engine.refusals import NotNow
from tapete.engine.rules import Luck, Plan, Rules
from tapete.engine.steps import Step
from tapete.engine.waits import Decision, Draw, Interval, Over, Wait
from tapete.games.holdem import actions, bots, coach
from tapete.games.holdem.actions import HoldemAction
from tapete.games.holdem.events import Events
from tapete.games.holdem.hand import betting, dealing
from tapete.games.holdem.hand.state import STREETS, Hand
from tapete.games.holdem.settings import MAX_SEATS, HoldemSettings
from tapete.games.holdem.table import blinds, dealer, seating, stacks
from tapete.games.holdem.table.state import Chair, HoldemState
from tapete.games.holdem.table.tournament import is_decided, is_decided_without
from tapete.games.holdem.view import HoldemView, view_of

# How long a shared table rests between hands.
SECONDS_AFTER_FOLD = 4.0
SECONDS_AFTER_SHOWDOWN = 7.0
SECONDS_FOR_A_STREET = 1.5  # More, for each that was dealt with everyone all in.
TIME_BANK_SECONDS = 30

_BETTING = frozenset({"fold", "check", "call", "bet", "raise"})
_LAST_STREET_FIRST = tuple(reversed(STREETS.values()))
_DRAW, _TURNS = Draw(), [Decision((seat,)) for seat in range(MAX_SEATS)]


class HoldemRules(Rules[HoldemState, HoldemAction, HoldemView]):
    def __init__(self, settings: HoldemSettings) -> None:
        self.settings = settings
        self.plan = Plan(
            seats=settings.seats,
            house_bots=settings.bots,
            host_starts=settings.shared,
            turn_seconds=settings.turn_seconds,
            board="default" if settings.model_dump() == HoldemSettings().model_dump() else None,
            coached=settings.practice and not settings.shared,
            rounds=settings.rounds,
            deal_seconds=settings.deal_seconds,
            time_bank=TIME_BANK_SECONDS if settings.shared else 0,
            terms=("small_blind", "big_blind", "ante"),
            returns_stacks=True,
            for_places=bool(settings.blinds_rise_every),
        )

    def opening(self) -> HoldemState:
        return HoldemState()

    def waits_for(self, state: HoldemState) -> Wait:
        if (hand := state.hand) and hand.phase != "over":
            return _TURNS[hand.queue[0]] if hand.phase == "betting" else _DRAW
        if is_decided(state):
            return Over()
        if self.settings.shared and state.hand and dealer.next_players(state, self.settings):
            return Interval(seconds_after(state.hand))
        return Interval()

    def legal_actions(self, state: HoldemState, seat: int) -> Sequence[Offer]:
        if state.hand and state.hand.to_act == seat:
            return betting.offers(state.hand)
        chair, hand = state.chair(seat), state.hand_in_play
        if chair is None or chair.house or chair.place or self.in_round(state, seat):
            return ()
        if not chair.stack and not self.settings.reset_stacks:
            return (offer("rebuy"),)
        alone = all(other.house for other in state.chairs if other is not chair)
        between_hands = not hand and (state.hands_dealt or not self.plan.host_starts)
        return (
            (offer("next"),) if alone and between_hands and dealer.next_players(state, self.settings) else ()
        )

    def side_actions(self, state: HoldemState, seat: int) -> Sequence[Offer]:
        chair, player = state.chair(seat), state.player(seat)
        if not self.settings.shared or not state.hand or chair is None or chair.house:
            return ()
        offers = [] if chair.place else [offer("come_back" if chair.sitting_out else "sit_out")]
        if player and not player.shown and not state.hand_in_play:
            offers.append(offer("show"))
        if room := stacks.room_to_top_up(self.settings, chair):
            offers.append(offer("top_up", amount=Amounts(1, room)))
        return offers

    def explain_refusal(self, state: HoldemState, seat: int, action: Action) -> None:
        if isinstance(action, actions.TopUp):
            full = f"A top-up fills a stack to {self.settings.stack}, and yours lacks nothing."
            raise NotNow(stacks.why_no_top_ups(self.settings) or full)

    def change_terms(self, state: HoldemState, terms: Mapping[str, Any]) -> Step[HoldemState]:
        return Step(replace(state, stakes=replace(blinds.next_stakes(state, self.settings), **terms)))

    def require_playable(self, state: HoldemState, terms: Mapping[str, Any]) -> None:
        held = [chair.stack for chair in state.chairs if chair.stack and not self.settings.reset_stacks]
        most = max(held, default=self.settings.stack)
        for name in self.plan.terms:
            if name in terms and self.settings.blinds_rise_every:
                raise NotNow(f"{name}: at this table the blinds rise by themselves.", "blinds_rise")
            if terms.get(name, 0) > most:
                detail = f"{name}: {terms[name]} is above every stack. The largest is {most}."
                raise NotNow(detail, "blinds_too_high", limit=most)

    def apply(self, state: HoldemState, seat: int, action: HoldemAction) -> Step[HoldemState]:
        chair = _chair(state, seat)
        if action.type in _BETTING and not chair.time_outs:  # A class pattern on a Pydantic model is slow.
            hand, events = _bet(_hand(state), action)
            return dealer.carry_on(state, self.settings, hand, events)
        match action:
            case actions.NextHand():
                return dealer.start(state, self.settings)
            case actions.HoldemRebuy():
                return seating.rebuy(state, self.settings, chair)
            case actions.TopUp():
                return stacks.top_up(state, self.settings, chair, action.amount)
            case actions.SitOut():
                return seating.sit_out(state, chair)
            case actions.ComeBack():
                return seating.come_back(state, chair)
            case actions.Show():
                return seating.show(state, chair)
            case actions.CallDown():
                state = state.with_chair(replace(chair, autoplay="call_down", time_outs=0))
            case _ if chair.time_outs:
                state = state.with_chair(replace(chair, time_outs=0))
        return dealer.carry_on(state, self.settings, *_bet(_hand(state), action))

    def time_out(self, state: HoldemState, seat: int) -> Step[HoldemState]:
        hand, events = dealer.check_or_fold(_hand(state))
        if self.settings.shared:
            state, sat_out = seating.count_time_out(state, _chair(state, seat))
            events += sat_out
        return dealer.carry_on(state, self.settings, hand, events)

    def forfeit_action(self, state: HoldemState, seat: int) -> HoldemAction:
        return actions.Fold()

    def draw(self, state: HoldemState, luck: Luck) -> list[Card]:
        hand = _hand(state)
        deck, due = dealing.undealt(hand), dealing.cards_due(hand)
        return [luck.random.choice(deck)] if due == 1 else luck.random.sample(deck, due)

    def apply_draw(self, state: HoldemState, drawn: Sequence[Card]) -> Step[HoldemState]:
        hand = _hand(state)
        deal = dealing.deal_hole_cards if hand.phase == "hole_cards" else dealing.deal_board
        return dealer.carry_on(state, self.settings, *deal(hand, drawn))

    def deal(self, state: HoldemState) -> Step[HoldemState]:
        if dealer.next_players(state, self.settings):
            return dealer.start(state, self.settings)
        if not state.hands_dealt:
            raise NotNow("A hand needs two players. Invite someone, or add a bot.", "too_few_players")
        return Step(state)

    def require_entry(self, state: HoldemState) -> None:
        seating.require_entry(state, self.settings)

    def sit(self, state: HoldemState, seat: int, house: bool) -> Step[HoldemState]:
        return seating.sit(state, self.settings, seat, house)

    def sit_with_chips(self, state: HoldemState, seat: int, chips: int) -> Step[HoldemState]:
        return seating.sit(state, self.settings.model_copy(update={"stack": chips}), seat, house=False)

    def vacate(self, state: HoldemState, seat: int) -> Step[HoldemState]:
        return seating.vacate(state, self.settings, _chair(state, seat))

    def leaving_decides(self, state: HoldemState, seat: int) -> bool:
        return bool(self.settings.blinds_rise_every) and is_decided_without(state, seat)

    def in_round(self, state: HoldemState, seat: int) -> bool:
        # Also after a fold, so that the hand's result goes to whoever played it.
        return state.hand_in_play is not None and state.player(seat) is not None

    def chips(self, state: HoldemState, seat: int) -> int:
        chair, hand = state.chair(seat), state.hand_in_play
        if hand and chair and chair.dealt_in:
            return hand.player(seat).stack
        return chair.stack if chair else 0

    def staked(self, state: HoldemState, seat: int) -> int:
        return _hand(state).player(seat).total if self.in_round(state, seat) else 0

    def view(self, state: HoldemState, seat: int | None) -> HoldemView:
        stakes = state.hand.stakes if state.hand else blinds.next_stakes(state, self.settings)
        rising = self.settings.blinds_rise_every and not is_decided(state)
        rise = blinds.next_rise(self.settings, state.hands_dealt) if rising else None
        return view_of(state, seat, stakes, rise)

    def house_action(self, view: HoldemView, offers: Sequence[Offer], luck: Luck) -> HoldemAction:
        return bots.choose(self.settings.bot_level, view, offers, luck.random)

    def advice(self, view: HoldemView, offers: Sequence[Offer]) -> coach.HoldemAdvice:
        if view.to_act is None or view.to_act != view.seat:
            raise NotNow("The coach speaks when you have a bet to decide on.", "no_advice")
        return coach.advise(view, offers)


def _bet(hand: Hand, action: HoldemAction) -> tuple[Hand, Events]:
    if action.type == "bet" or action.type == "raise":
        return betting.bet_or_raise(hand, action.amount)
    return betting.fold(hand) if action.type == "fold" else betting.check_or_call(hand)


def seconds_after(hand: Hand) -> float:
    if len(hand.contenders) == 1:
        return SECONDS_AFTER_FOLD
    last_bet_on = hand.moves[-1].street if hand.moves else "preflop"
    return SECONDS_AFTER_SHOWDOWN + SECONDS_FOR_A_STREET * _LAST_STREET_FIRST.index(last_bet_on)


def _hand(table: HoldemState) -> Hand:
    assert table.hand
    return table.hand


def _chair(table: HoldemState, seat: int) -> Chair:
    chair = table.chair(seat)
    assert chair
    return chair
