"""A Hold'em table: who sits where, and the latest hand."""

from dataclasses import dataclass, field
from typing import Literal

from tapete.engine.frozen import quick_init, replace
from tapete.games.holdem.hand.state import Hand, Player, Stakes


@quick_init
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
    small_bets: int = 0  # Of `bets`. `habits.py` has the sizes.
    large_bets: int = 0


@dataclass(frozen=True)
class Chair:
    """A taken seat. Whoever sits down gets a new one, and so nothing of the last holder's."""

    seat: int
    house: bool
    stack: int  # As the last hand ended. A hand in play keeps the stacks of its own players.
    habits: Habits = field(default_factory=Habits)
    dealt_in: bool = False  # Whether the latest hand's cards at this seat are this holder's.
    autoplay: Literal["call_down", "check_or_fold"] | None = None  # For the rest of this hand.
    sitting_out: bool = False
    time_outs: int = 0  # In a row.
    owes_blind: bool = False  # The big blind passed while the seat was out.
    place: int | None = None
    top_up: int = 0  # Chips that come when the hand in play is over.


@quick_init
@dataclass(frozen=True)
class HoldemState:
    chairs: tuple[Chair, ...] = ()  # By seat.
    hand: Hand | None = None  # In play, or else the last one.
    hands_dealt: int = 0
    stakes: Stakes | None = None  # For the next hand, once they have been changed from the settings' own.

    @property
    def hand_in_play(self) -> Hand | None:
        return self.hand if self.hand and self.hand.phase != "over" else None

    def chair(self, seat: int | None) -> Chair | None:
        for chair in self.chairs:
            if chair.seat == seat:
                return chair
        return None

    def player(self, seat: int | None) -> Player | None:
        """The seat's part in the latest hand, if its present holder had one."""
        chair = self.chair(seat)
        return self.hand.player(chair.seat) if self.hand and chair and chair.dealt_in else None

    def with_chair(self, changed: Chair) -> "HoldemState":
        others = [chair for chair in self.chairs if chair.seat != changed.seat]
        return replace(self, chairs=tuple(sorted([*others, changed], key=lambda chair: chair.seat)))
