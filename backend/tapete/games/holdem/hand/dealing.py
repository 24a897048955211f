"""The start of a hand, with its forced bets, and the cards that are dealt in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tapete.engine.cards import DECK, Card
from tapete.engine.frozen import quick_init, replace
from tapete.engine.steps import Private
from tapete.games.holdem.events import BoardDealt, Events, HandStarted, HoleCardsDealt, Posted, PostKind
from tapete.games.holdem.hand.betting import open_street, seats_after
from tapete.games.holdem.hand.state import Hand, Player, Stakes

_WHOLE_DECK = dict.fromkeys(DECK)


@quick_init
@dataclass(frozen=True)
class Post:
    """A forced bet."""

    seat: int
    kind: PostKind
    due: int
    dead: bool = False  # A missed small blind goes to the pot, and counts toward no bet.

    @property
    def is_bet(self) -> bool:
        return self.kind != "ante" and not self.dead


def start_hand(
    stacks: Mapping[int, int], posts: Sequence[Post], stakes: Stakes, min_bet: int
) -> tuple[Hand, Events]:
    """`stacks` are by seat, from the button's left. `posts` are paid in the order given: antes first."""
    players = {seat: Player(seat, stack) for seat, stack in stacks.items()}
    antes = [post.due for post in posts if post.kind == "ante"]
    everyone_antes = len(antes) == len(players) and len(set(antes)) == 1
    events = []
    pot = 0
    for post in posts:
        player = players[post.seat]
        paid = min(post.due, player.stack)
        if not paid:
            continue
        pot += paid
        dead = post.dead or (post.kind == "ante" and not everyone_antes)
        player = players[post.seat] = replace(
            player,
            stack=player.stack - paid,
            total=player.total + paid,
            bet=player.bet + (paid if post.is_bet else 0),
            dead=player.dead + (paid if dead else 0),
        )
        events.append(
            Posted(seat=post.seat, kind=post.kind, paid=paid, bet=player.bet, stack=player.stack, pot=pot)
        )

    seated = tuple(players.values())
    seat_of = {post.kind: post.seat for post in posts}
    last_to_act = seat_of.get("straddle", seat_of.get("big_blind", seated[-1].seat))
    hand = Hand(
        players=seated,
        stakes=stakes,
        small_blind_seat=seat_of.get("small_blind"),
        big_blind_seat=seat_of.get("big_blind"),
        min_bet=min_bet,
        price=max((post.due for post in posts if post.is_bet), default=0),
        full_raise=min_bet,
        queue=seats_after(seated, last_to_act),
    )
    return hand, (_started(hand, tuple(stacks.values())), *events)


def _started(hand: Hand, stacks: tuple[int, ...]) -> HandStarted:
    return HandStarted(
        order=hand.order,
        stacks=stacks,
        button=hand.players[-1].seat,
        small_blind_seat=hand.small_blind_seat,
        big_blind_seat=hand.big_blind_seat,
        small_blind=hand.stakes.small_blind,
        big_blind=hand.stakes.big_blind,
        ante=hand.stakes.ante,
    )


def cards_due(hand: Hand) -> int:
    if hand.phase == "hole_cards":
        return 2 * len(hand.players)
    return 1 if hand.board else 3


def undealt(hand: Hand) -> list[Card]:
    """No deck is kept: each card is drawn from these when it is due, so the future exists nowhere."""
    left = _WHOLE_DECK.copy()
    for card in hand.board:
        left.pop(card, None)
    for player in hand.players:
        for card in player.cards:
            left.pop(card, None)
    return list(left)


def deal_hole_cards(hand: Hand, cards: Sequence[Card]) -> tuple[Hand, Events]:
    """Two cards to each player in turn, from the button's left."""
    players, dealt = [], []
    for place, player in enumerate(hand.players):
        two = tuple(cards[2 * place : 2 * place + 2])
        players.append(replace(player, cards=two))
        dealt.append(Private(player.seat, HoleCardsDealt(seat=player.seat, cards=two)))
    hand, events = open_street(replace(hand, players=tuple(players)))
    return hand, (*dealt, *events)


def deal_board(hand: Hand, cards: Sequence[Card]) -> tuple[Hand, Events]:
    queue = hand.seats_to_act
    hand = replace(hand, board=(*hand.board, *cards), queue=queue, phase="betting")
    dealt = BoardDealt(street=hand.street, cards=tuple(cards))
    if len(queue) > 1:  # With no bets out yet, each of them has a decision.
        return hand, (dealt,)
    hand, events = open_street(hand)
    return hand, (dealt, *events)
