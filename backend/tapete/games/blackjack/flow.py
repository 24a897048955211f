"""The course of a round. Each function moves the table on to the next thing that it must wait for."""

from collections.abc import Sequence

from tapete.engine.cards import Card
from tapete.engine.frozen import replace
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
from tapete.games.blackjack.payouts import has_natural, needs_dealer, round_net
from tapete.games.blackjack.plays import legal_plays, may_insure
from tapete.games.blackjack.ranks import ACE, TEN, Counts, is_natural, rank_of, ranks_of, total_of
from tapete.games.blackjack.shoe import Shoe, cards_in, full_shoe, needs_shuffle, restocked, take
from tapete.games.blackjack.state import BlackjackState, Choice, Hand


class Flow:
    """One step in the making: it collects the events on the way from one state to the next.

    `shared.flow` plays each of its seats through these same functions.
    """

    seat = 0  # Whose chips and hands the state holds.

    def __init__(self, house: HouseRules) -> None:
        self.house = house
        self.events: list[Event] = []

    def bet(self, state: BlackjackState, amount: int) -> BlackjackState:
        self.events.append(BlackjackBetPlaced(seat=self.seat, amount=amount))
        shoe = self._shoe_for_round(state.shoe)
        return BlackjackState(shoe, state.chips - amount, "deal", bet=amount, hands=(Hand((), amount),))

    def deal(self, state: BlackjackState, cards: Sequence[Card]) -> BlackjackState:
        first, upcard, second, hole = cards
        self._announce(0, first, (first,))
        self._announce(None, upcard, (upcard,))
        self._announce(0, second, (first, second))
        self._announce(None, None, (upcard,))
        hands = (Hand((first, second), state.bet),)
        state = state.changed(shoe=take(state.shoe, cards), hands=hands, dealer=(upcard, hole))
        if may_insure(state, self.house):
            return state.changed(phase="insurance")
        return self._insured(state)

    def play(self, state: BlackjackState, play: Play, seen: Counts | None) -> BlackjackState:
        hand = state.hand
        staked = {"double": state.bet, "split": state.bet, "insure": state.bet // 2}.get(play, 0)
        choice = Choice(hand.cards, legal_plays(state, self.house), play, seen)
        state = state.changed(chips=state.chips - staked, choices=(*state.choices, choice))
        self.events.append(PlayMade(seat=self.seat, hand=state.active, play=play, staked=staked))
        match play:
            case "insure" | "decline_insurance":
                return self._insured(state.changed(insurance=staked))
            case "stand":
                return self._next_hand(state)
            case "surrender":
                return self._next_hand(state.changed(hands=(replace(hand, surrendered=True),)))
            case "double":
                hands = state.hands_with(Hand(hand.cards, hand.bet + staked, doubled=True))
            case "split":
                hands = state.hands_with(*(Hand((card,), hand.bet) for card in hand.cards))
            case "hit":
                hands = state.hands
        return self._restock(state.changed(hands=hands, phase="player_card"))

    def player_card(self, state: BlackjackState, card: Card) -> BlackjackState:
        hand = replace(state.hand, cards=(*state.hand.cards, card))
        self._announce(state.active, card, hand.cards)
        state = state.changed(shoe=take(state.shoe, [card]), hands=state.hands_with(hand), phase="playing")
        split_ace = len(state.hands) > 1 and rank_of(hand.cards[0]) == ACE
        return self._next_hand(state) if hand.doubled or split_ace or hand.total >= 21 else state

    def dealer_card(self, state: BlackjackState, card: Card) -> BlackjackState:
        state = state.changed(shoe=take(state.shoe, [card]), dealer=(*state.dealer, card))
        self._announce(None, card, state.dealer)
        return self._dealer_decides(state)

    def dealer_coin(self, state: BlackjackState, hits: bool) -> BlackjackState:
        self.events.append(CoinFlipped(hits=hits))
        return self._restock(state.changed(phase="dealer_card")) if hits else self._settle(state)

    def _shoe_for_round(self, shoe: Shoe, seats: int = 1) -> Shoe:
        if not needs_shuffle(shoe, self.house, seats):
            return shoe
        self.events.append(ShoeShuffled())
        return full_shoe(self.house.decks)

    def _announce(self, hand: int | None, card: Card | None, showing: tuple[Card, ...]) -> None:
        total, soft = total_of(showing)
        seat = None if hand is None else self.seat
        self.events.append(BlackjackCardDealt(seat=seat, hand=hand, card=card, total=total, soft=soft))

    def _peek_finds_blackjack(self, state: BlackjackState) -> bool:
        dealer = ranks_of(state.dealer)
        if dealer[0] in (ACE, TEN):
            self.events.append(DealerPeeked(blackjack=is_natural(dealer)))
        return is_natural(dealer)

    def _insured(self, state: BlackjackState) -> BlackjackState:
        """Insurance has been taken or declined, or was not on offer."""
        if self._peek_finds_blackjack(state) or has_natural(state):
            return self._dealer_plays(state, draws=False)
        return state.changed(phase="playing")

    def _next_hand(self, state: BlackjackState) -> BlackjackState:
        if state.active + 1 < len(state.hands):
            return self._restock(state.changed(active=state.active + 1, phase="player_card"))
        return self._hands_played(state)

    def _hands_played(self, state: BlackjackState) -> BlackjackState:
        return self._dealer_plays(state, draws=needs_dealer(state))

    def _dealer_plays(self, state: BlackjackState, draws: bool) -> BlackjackState:
        total, soft = total_of(state.dealer)
        self.events.append(HoleCardTurned(card=state.dealer[1], total=total, soft=soft))
        return self._dealer_decides(state) if draws else self._settle(state)

    def _dealer_decides(self, state: BlackjackState) -> BlackjackState:
        chance = self.house.dealer.chance_of_hitting(*total_of(state.dealer))
        if chance == 0:
            return self._settle(state)
        if chance < 1:
            return state.changed(phase="dealer_coin")
        return self._restock(state.changed(phase="dealer_card"))

    def _restock(self, state: BlackjackState) -> BlackjackState:
        """A card is about to be drawn. If the round has emptied the shoe, the discards go back in."""
        if cards_in(state.shoe) > 0:
            return state
        self.events.append(ShoeShuffled())
        hands = [*state.hands, *(hand for chair in state.chairs for hand in chair.hands)]
        on_table = [*state.dealer, *(card for hand in hands for card in hand.cards)]
        return state.changed(shoe=restocked(self.house.decks, on_table))

    def _settle(self, state: BlackjackState) -> BlackjackState:
        net = round_net(state, self.house)
        self.events.append(BetsSettled(seat=self.seat, chips=net))
        return state.changed(chips=state.chips + state.on_table + net, phase="betting")
