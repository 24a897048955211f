"""The table between two steps."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.cards import Card
from tapete.engine.frozen import quick_init
from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.ranks import Counts, ranks_of, total_of, without
from tapete.games.blackjack.shoe import Shoe, dealt_from

# Players are waited for in the first three, and chance in the next four. Only a shared table rests.
Phase = Literal[
    "betting", "insurance", "playing", "deal", "player_card", "dealer_card", "dealer_coin", "resting"
]

# A seat's part in a shared round. It has none in the first two; `late` came after the round's first bet.
Part = Literal["idle", "late", "to_bet", "to_insure", "to_play", "played"]


@quick_init
@dataclass(frozen=True)
class Hand:
    cards: tuple[Card, ...]
    bet: int
    doubled: bool = False
    surrendered: bool = False

    @property
    def total(self) -> int:
        return total_of(self.cards)[0]


@quick_init
@dataclass(frozen=True)
class Choice:
    """A decision of this round, kept to be graded when it ends."""

    cards: tuple[Card, ...]
    legal: tuple[Play, ...]
    played: Play
    seen: Counts | None = None  # Where the coach counts cards, those shown since the shuffle.


@dataclass(frozen=True)
class Chair:
    """A taken seat at a shared table. It keeps its finished hands until it bets or the next cards come."""

    seat: int
    chips: int
    part: Part = "idle"
    bet: int = 0
    insurance: int = 0
    hands: tuple[Hand, ...] = ()
    active: int = 0
    choices: tuple[Choice, ...] = ()
    sitting_out: bool = False
    away: bool = False  # Its clock ran out, so it sits out, and stands on whatever it still holds.
    top_up: int = 0  # Chips that come when the round is over.

    @property
    def has_bet(self) -> bool:
        return self.part in ("to_insure", "to_play", "played")


@quick_init
@dataclass(frozen=True)
class BlackjackState:
    """Between rounds it still holds the finished one.

    A shared table has its players in `chairs`, and uses only `shoe`, `phase` and `dealer` of the rest.
    """

    shoe: Shoe
    chips: int = 0
    phase: Phase = "betting"
    bet: int = 0  # The round's first.
    insurance: int = 0
    hands: tuple[Hand, ...] = ()
    active: int = 0
    dealer: tuple[Card, ...] = ()  # The up-card, the hole card, then any drawn.
    choices: tuple[Choice, ...] = ()
    chairs: tuple[Chair, ...] = ()  # By seat.

    @property
    def hand(self) -> Hand:
        return self.hands[self.active]

    @property
    def on_table(self) -> int:
        return self.insurance + sum(hand.bet for hand in self.hands)

    @property
    def hole_is_hidden(self) -> bool:
        return self.phase in ("insurance", "playing", "player_card")

    def changed(self, **fields: object) -> "BlackjackState":
        """As `dataclasses.replace`, which a move calls often enough for its cost to show."""
        state = object.__new__(BlackjackState)
        vars(state).update(vars(self), **fields)
        return state

    def seen(self, decks: int) -> Counts:
        """The cards shown since the shuffle."""
        dealt = dealt_from(self.shoe, decks)
        return without(dealt, ranks_of(self.dealer[1:])) if self.hole_is_hidden else dealt

    def hands_with(self, *hands: Hand) -> tuple[Hand, ...]:
        """The hands, with these in place of the active one."""
        return self.hands[: self.active] + hands + self.hands[self.active + 1 :]
