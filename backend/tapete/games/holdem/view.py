"""What one seat, or a spectator, sees of a Hold'em table. Bots and the coach get nothing else."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.cards import Card
from tapete.engine.frozen import quick_init
from tapete.games.holdem.hand.betting import to_call
from tapete.games.holdem.hand.pots import gathered_pots
from tapete.games.holdem.hand.showdown import named_hand
from tapete.games.holdem.hand.state import STREETS, Hand, Player, Stakes
from tapete.games.holdem.table.blinds import BlindRise
from tapete.games.holdem.table.state import Chair, Habits, HoldemState
from tapete.games.holdem.terms import HoldemMove, HoldemPot, NamedHand, PotAward, Street

SeatStatus = Literal["playing", "all_in", "folded", "waiting"]  # A waiting seat was not dealt in.
NO_HABITS = Habits()


@quick_init
@dataclass(frozen=True)
class HoldemSeat:
    """A taken seat.

    `stack` is behind, `bet` is on this street, and `total` is all that it has put into this hand. `cards`,
    and the `hand` that they make, come only once they are face up for everyone. `won` was taken from the pots
    of the finished hand, and `place` is where the seat finished when blinds rise. `top_up` is the chips
    that it has ordered for the next hand.
    """

    seat: int
    status: SeatStatus
    stack: int
    bet: int
    total: int
    habits: Habits = NO_HABITS
    cards: tuple[Card, ...] = ()
    hand: NamedHand | None = None
    won: int = 0
    sitting_out: bool = False
    place: int | None = None
    top_up: int = 0


@quick_init
@dataclass(frozen=True)
class HoldemView:
    """The table from one seat. Between hands `street` is null, and the rest still shows the finished hand.

    `pot` is every chip put in during the hand in play, bets included, and 0 between hands. `pots` are those
    gathered from earlier streets and `awards` those paid, the main pot first. `to_call` is what a call would
    cost this seat, capped by its stack. `order` has the seats dealt in, from the button's left round to the
    button. `moves` is this hand's betting, oldest first: the latest 64 moves at most.
    """

    seat: int | None  # Whose view this is; None for a spectator.
    hole_cards: tuple[Card, ...]  # Empty when the seat was not dealt in.
    board: tuple[Card, ...]
    pot: int
    street: Street | None  # None between hands.
    to_act: int | None
    to_call: int
    small_blind: int
    big_blind: int
    ante: int
    button: int | None  # None, as are the next two, before the first hand.
    small_blind_seat: int | None
    big_blind_seat: int | None
    order: tuple[int, ...]
    seats: tuple[HoldemSeat, ...]  # The taken seats, by number.
    moves: tuple[HoldemMove, ...]
    hand: NamedHand | None = None  # What this seat holds, from the flop on.
    pots: tuple[HoldemPot, ...] = ()
    awards: tuple[PotAward, ...] = ()
    calling_down: bool = False  # Whether this seat has chosen `showdown` in this hand.
    rise: BlindRise | None = None


def view_of(
    table: HoldemState, seat: int | None, stakes: Stakes, rise: BlindRise | None = None
) -> HoldemView:
    """Hole cards enter a view here and nowhere else."""
    hand, chair = table.hand, table.chair(seat)
    if hand is None:
        return _before_the_first_hand(table, seat, stakes, rise)
    players = {player.seat: player for player in hand.players}
    own = players[chair.seat] if chair and chair.dealt_in else None
    in_play, to_act = hand.phase != "over", hand.to_act
    # A house bot reads neither the name of its hand nor the pots, which are half the cost of a view.
    for_house = chair is not None and chair.house and to_act == seat
    return HoldemView(  # In the order of its fields: so many keywords would be a third of the cost.
        seat,
        own.cards if own else (),
        hand.board,
        hand.pot if in_play else 0,
        STREETS[len(hand.board)] if in_play else None,
        to_act,
        to_call(hand, own) if in_play and own and hand.price and own.can_act else 0,
        stakes.small_blind,
        stakes.big_blind,
        stakes.ante,
        hand.players[-1].seat,
        hand.small_blind_seat,
        hand.big_blind_seat,
        tuple(players),
        _seats_of(table, hand, players),
        hand.moves,
        named_hand(own, hand.board) if own and not for_house else None,
        gathered_pots(hand.players) if in_play and not for_house else (),
        hand.awards,
        chair is not None and chair.autoplay == "call_down",
        rise,
    )


_latest_seats: tuple[HoldemState | None, tuple[HoldemSeat, ...]] = None, ()


def _seats_of(table: HoldemState, hand: Hand, players: dict[int, Player]) -> tuple[HoldemSeat, ...]:
    """They are the same to all, and a table's readers ask one after another."""
    global _latest_seats
    of, seats = _latest_seats
    if of is not table:
        seats = tuple(
            [
                _dealt_seat(taken, players[taken.seat], hand) if taken.dealt_in else _waiting_seat(taken)
                for taken in table.chairs
            ]
        )
        _latest_seats = table, seats
    return seats


def _before_the_first_hand(
    table: HoldemState, seat: int | None, stakes: Stakes, rise: BlindRise | None
) -> HoldemView:
    return HoldemView(
        seat=seat,
        hole_cards=(),
        board=(),
        pot=0,
        street=None,
        to_act=None,
        to_call=0,
        small_blind=stakes.small_blind,
        big_blind=stakes.big_blind,
        ante=stakes.ante,
        button=None,
        small_blind_seat=None,
        big_blind_seat=None,
        order=(),
        seats=tuple(map(_waiting_seat, table.chairs)),
        moves=(),
        rise=rise,
    )


def _waiting_seat(chair: Chair) -> HoldemSeat:
    return HoldemSeat(
        chair.seat,
        "waiting",
        chair.stack,
        0,
        0,
        chair.habits,
        sitting_out=chair.sitting_out,
        place=chair.place,
    )


def _dealt_seat(chair: Chair, player: Player, hand: Hand) -> HoldemSeat:
    gave_up = player.folded or player.seat in hand.mucked
    return HoldemSeat(
        chair.seat,
        "folded" if gave_up else "all_in" if player.stack == player.won else "playing",
        chair.stack if hand.phase == "over" else player.stack,
        player.bet,
        player.total,
        chair.habits,
        player.cards if player.shown else (),
        named_hand(player, hand.board) if player.shown else None,
        player.won,
        chair.sitting_out,
        chair.place,
        chair.top_up,
    )
