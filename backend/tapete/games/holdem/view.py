"""What one seat, or a spectator, sees of a Hold'em table. Bots and the coach get nothing else."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.cards import Card

Street = Literal["preflop", "flop", "turn", "river"]
MoveKind = Literal["fold", "check", "call", "bet", "raise"]
SeatStatus = Literal["playing", "all_in", "folded", "waiting"]  # A waiting seat was not dealt in.
BotLevel = Literal["easy", "medium", "hard"]


@dataclass(frozen=True)
class HoldemMove:
    """One betting action in this hand. Blinds and antes are not moves."""

    seat: int
    street: Street
    kind: MoveKind
    bet: int  # The seat's bet on the street afterwards.
    paid: int  # What this move cost.
    pot: int  # Every chip in the middle before it.
    all_in: bool


@dataclass(frozen=True)
class Habits:
    """How a seat's holder has played here. All are halved now and then, so recent play counts most."""

    hands: int = 0  # Hands in which the seat had a decision.
    played: int = 0  # Hands in which it called or raised before the flop.
    raised: int = 0  # Hands in which it raised before the flop.
    shoved: int = 0  # Hands in which it raised all in before the flop.
    raises_faced: int = 0  # Decisions before the flop that faced a raise...
    raises_folded: int = 0  # ...those that were folds...
    reraises: int = 0  # ...and those that were raises.
    checks: int = 0  # From here on, moves after the flop.
    bets: int = 0
    folds: int = 0  # Facing a bet, as are calls and raises.
    calls: int = 0
    raises: int = 0
    all_ins: int = 0  # Bets and raises of the whole stack.


@dataclass(frozen=True)
class NamedHand:
    """The best five cards of a seat, and the ranks that name them, most telling first."""

    category: str
    cards: tuple[Card, ...]
    ranks: tuple[str, ...]


@dataclass(frozen=True)
class HoldemPot:
    """The main pot or a side pot, and the seats that can win it."""

    chips: int
    seats: tuple[int, ...]


@dataclass(frozen=True)
class PotAward:
    """A pot as it was paid: `shares` go to `winners`, in that order."""

    chips: int
    winners: tuple[int, ...]
    shares: tuple[int, ...]
    hand: NamedHand | None  # None when the pot was won without a showdown.


@dataclass(frozen=True)
class HoldemSeat:
    seat: int
    status: SeatStatus
    stack: int  # Behind.
    bet: int  # On this street.
    total: int  # Put in during this hand, with the ante and `bet`.
    habits: Habits = Habits()
    cards: tuple[Card, ...] = ()  # Only once they are face up for everyone.
    hand: NamedHand | None = None  # What those cards make with the board.
    won: int = 0  # Taken from the pots of the finished hand.
    sitting_out: bool = False
    place: int | None = None  # Where it finished, when blinds rise.


@dataclass(frozen=True)
class BlindRise:
    """The next level of rising blinds."""

    in_hands: int
    small_blind: int
    big_blind: int
    ante: int


@dataclass(frozen=True)
class HoldemView:
    """The table from one seat. Between hands it still shows the finished hand."""

    seat: int | None  # Whose view this is; None for a spectator.
    hole_cards: tuple[Card, ...]  # Empty when the seat was not dealt in.
    board: tuple[Card, ...]
    pot: int  # Every chip put in during the hand in play, bets included; 0 between hands.
    street: Street | None  # None between hands.
    to_act: int | None
    to_call: int  # What a call would cost this seat, capped by its stack.
    small_blind: int
    big_blind: int
    ante: int
    button: int | None  # None, as are the next two, before the first hand.
    small_blind_seat: int | None
    big_blind_seat: int | None
    order: tuple[int, ...]  # The seats dealt in, from the button's left round to the button.
    seats: tuple[HoldemSeat, ...]  # The taken seats, by number.
    moves: tuple[HoldemMove, ...]  # This hand's betting, oldest first: the latest 64 moves at most.
    hand: NamedHand | None = None  # What this seat holds, from the flop on.
    pots: tuple[HoldemPot, ...] = ()  # Gathered from earlier streets, the main pot first.
    awards: tuple[PotAward, ...] = ()  # Of the finished hand, the main pot first.
    calling_down: bool = False  # Whether this seat has chosen `showdown` in this hand.
    rise: BlindRise | None = None
