"""The course of a round. Each function moves the table on to the next thing that it must wait for."""

from collections.abc import Sequence
from dataclasses import replace

from tapete.engine.cards import Card
from tapete.engine.steps import Event
from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.events import (
    BetsSettled,
    BlackjackBetPlaced,
    BlackjackCardDealt,
    CoinFlipped,
    DealerPeeked,
    HoleCardTurned,
    PlayMade,
    ShoeShuffled,
)
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.payouts import has_natural, round_net
from tapete.games.blackjack.plays import legal_plays
from tapete.games.blackjack.ranks import ACE, TEN, Counts, count_hand, is_natural, rank_of, ranks_of
from tapete.games.blackjack.shoe import cards_in, full_shoe, needs_shuffle, take
from tapete.games.blackjack.state import BlackjackState, Choice, Hand


class Flow:
    """One step in the making: it collects the events on the way from one state to the next."""

    def __init__(self, house: HouseRules) -> None:
        self.house = house
        self.events: list[Event] = []

    def bet(self, state: BlackjackState, amount: int) -> BlackjackState:
        shoe = state.shoe
        self.events.append(BlackjackBetPlaced(amount=amount))
        if needs_shuffle(shoe, self.house):
            shoe = full_shoe(self.house.decks)
            self.events.append(ShoeShuffled())
        return BlackjackState(shoe, state.chips - amount, "deal", bet=amount, hands=(Hand((), amount),))

    def deal(self, state: BlackjackState, cards: Sequence[Card]) -> BlackjackState:
        first, upcard, second, hole = cards
        self._announce(0, first, (first,))
        self._announce(None, upcard, (upcard,))
        self._announce(0, second, (first, second))
        self._announce(None, None, (upcard,))
        hands = (Hand((first, second), state.bet),)
        state = replace(state, shoe=take(state.shoe, cards), hands=hands, dealer=(upcard, hole))
        if self.house.insurance and rank_of(upcard) == ACE and state.chips >= state.bet // 2:
            return replace(state, phase="insurance")
        return self._peek(state)

    def play(self, state: BlackjackState, play: Play, seen: Counts | None) -> BlackjackState:
        hand = state.hand
        staked = {"double": state.bet, "split": state.bet, "insure": state.bet // 2}.get(play, 0)
        choice = Choice(hand.cards, legal_plays(state, self.house), play, seen)
        state = replace(state, chips=state.chips - staked, choices=(*state.choices, choice))
        self.events.append(PlayMade(hand=state.active, play=play, staked=staked))
        match play:
            case "insure" | "decline_insurance":
                return self._peek(replace(state, insurance=staked))
            case "stand":
                return self._next_hand(state)
            case "surrender":
                return self._next_hand(replace(state, hands=(replace(hand, surrendered=True),)))
            case "double":
                hands = state.hands_with(Hand(hand.cards, hand.bet + staked, doubled=True))
            case "split":
                hands = state.hands_with(*(Hand((card,), hand.bet) for card in hand.cards))
            case "hit":
                hands = state.hands
        return self._restock(replace(state, hands=hands, phase="player_card"))

    def player_card(self, state: BlackjackState, card: Card) -> BlackjackState:
        hand = replace(state.hand, cards=(*state.hand.cards, card))
        self._announce(state.active, card, hand.cards)
        state = replace(state, shoe=take(state.shoe, [card]), hands=state.hands_with(hand), phase="playing")
        split_ace = len(state.hands) > 1 and rank_of(hand.cards[0]) == ACE
        return self._next_hand(state) if hand.doubled or split_ace or hand.total >= 21 else state

    def dealer_card(self, state: BlackjackState, card: Card) -> BlackjackState:
        state = replace(state, shoe=take(state.shoe, [card]), dealer=(*state.dealer, card))
        self._announce(None, card, state.dealer)
        return self._dealer_decides(state)

    def dealer_coin(self, state: BlackjackState, hits: bool) -> BlackjackState:
        self.events.append(CoinFlipped(hits=hits))
        return self._restock(replace(state, phase="dealer_card")) if hits else self._settle(state)

    def _announce(self, hand: int | None, card: Card | None, showing: Sequence[Card]) -> None:
        total, soft = count_hand(ranks_of(showing))
        self.events.append(BlackjackCardDealt(hand=hand, card=card, total=total, soft=soft))

    def _peek(self, state: BlackjackState) -> BlackjackState:
        dealer = ranks_of(state.dealer)
        if dealer[0] in (ACE, TEN):
            self.events.append(DealerPeeked(blackjack=is_natural(dealer)))
        if is_natural(dealer) or has_natural(state):
            self._turn_hole_card(state)
            return self._settle(state)
        return replace(state, phase="playing")

    def _next_hand(self, state: BlackjackState) -> BlackjackState:
        if state.active + 1 < len(state.hands):
            return self._restock(replace(state, active=state.active + 1, phase="player_card"))
        self._turn_hole_card(state)
        if all(hand.surrendered or hand.total > 21 for hand in state.hands):
            return self._settle(state)
        return self._dealer_decides(state)

    def _turn_hole_card(self, state: BlackjackState) -> None:
        total, soft = count_hand(ranks_of(state.dealer))
        self.events.append(HoleCardTurned(card=state.dealer[1], total=total, soft=soft))

    def _dealer_decides(self, state: BlackjackState) -> BlackjackState:
        chance = self.house.dealer.chance_of_hitting(*count_hand(ranks_of(state.dealer)))
        if chance == 0:
            return self._settle(state)
        if chance < 1:
            return replace(state, phase="dealer_coin")
        return self._restock(replace(state, phase="dealer_card"))

    def _restock(self, state: BlackjackState) -> BlackjackState:
        """A card is about to be drawn. If the round has emptied the shoe, the discards go back in."""
        if cards_in(state.shoe) > 0:
            return state
        self.events.append(ShoeShuffled())
        on_table = [*state.dealer, *(card for hand in state.hands for card in hand.cards)]
        return replace(state, shoe=take(full_shoe(self.house.decks), on_table))

    def _settle(self, state: BlackjackState) -> BlackjackState:
        net = round_net(state, self.house)
        self.events.append(BetsSettled(chips=net))
        return replace(state, chips=state.chips + state.on_table + net, phase="betting")
