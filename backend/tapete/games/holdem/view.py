"""What one seat, or a spectator, sees of a Hold'em table. Bots and the coach get nothing else."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.cards import Card
from tapete.engine.frozen import quick_init
from tapete.games.holdem.hand.betting import to_call
from tapete.games.holdem.hand.pots import gathered_pots
from tapete.games.holdem.hand.showdown import named_hand
from tapete.games.holdem.hand.state import Hand, Player, Stakes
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
    hand, in_play = table.hand, table.hand_in_play
    chair, own = table.chair(seat), table.player(seat)
    players = {player.seat: player for player in hand.players} if hand else {}
    board = hand.board if hand else ()
    return HoldemView(
        seat=seat,
        hole_cards=own.cards if own else (),
        board=board,
        pot=in_play.pot if in_play else 0,
        street=in_play.street if in_play else None,
        to_act=in_play.to_act if in_play else None,
        to_call=to_call(in_play, own) if in_play and own and own.can_act else 0,
        small_blind=stakes.small_blind,
        big_blind=stakes.big_blind,
        ante=stakes.ante,
        button=hand.players[-1].seat if hand else None,
        small_blind_seat=hand.small_blind_seat if hand else None,
        big_blind_seat=hand.big_blind_seat if hand else None,
        order=tuple(players),
        seats=tuple(
            _dealt_seat(taken, players[taken.seat], hand) if hand and taken.dealt_in else _waiting_seat(taken)
            for taken in table.chairs
        ),
        moves=hand.moves if hand else (),
        hand=named_hand(own, board) if own else None,
        pots=gathered_pots(in_play.players) if in_play else (),
        awards=hand.awards if hand else (),
        calling_down=chair is not None and chair.autoplay == "call_down",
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
    return HoldemSeat(
        seat=chair.seat,
        status=_status(player, hand),
        stack=chair.stack if hand.phase == "over" else player.stack,
        bet=player.bet,
        total=player.total,
        habits=chair.habits,
        cards=player.cards if player.shown else (),
        hand=named_hand(player, hand.board) if player.shown else None,
        won=player.won,
        top_up=chair.top_up,
        sitting_out=chair.sitting_out,
        place=chair.place,
    )


def _status(player: Player, hand: Hand) -> SeatStatus:
    if player.folded or player.seat in hand.mucked:
        return "folded"
    return "all_in" if player.stack == player.won else "playing"
