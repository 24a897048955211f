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
    """One betting action in this hand. Blinds and antes are not moves.

    It cost `paid`, and left the seat with `bet` on the street. `pot` is every chip in the middle before it.
    """

    seat: int
    street: Street
    kind: MoveKind
    bet: int
    paid: int
    pot: int
    all_in: bool


@dataclass(frozen=True)
class Habits:
    """How a seat's holder has played here. All are halved now and then, so recent play counts most.

    `hands` to `shoved` count hands, and `raises_faced` to `reraises` count decisions, all before the flop.
    The rest count moves after it.
    """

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
    """A taken seat.

    `stack` is behind, `bet` is on this street, and `total` is all that it has put into this hand. `cards`,
    and the `hand` that they make, come only once they are face up for everyone. `won` was taken from the pots
    of the finished hand, and `place` is where the seat finished when blinds rise.
    """

    seat: int
    status: SeatStatus
    stack: int
    bet: int
    total: int
    habits: Habits = Habits()
    cards: tuple[Card, ...] = ()
    hand: NamedHand | None = None
    won: int = 0
    sitting_out: bool = False
    place: int | None = None


@dataclass(frozen=True)
class BlindRise:
    """The next level of rising blinds."""

    in_hands: int
    small_blind: int
    big_blind: int
    ante: int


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
