"""One hand of Hold'em, as it stands. Live tables and hand histories both move it on.

`dealing` starts a hand and adds its cards, `betting` plays the streets, and `showdown` pays the pots.
Each of their moves takes a hand and gives back the next one, with its events.
"""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.cards import Card
from tapete.engine.frozen import quick_init, replace
from tapete.games.holdem.terms import HoldemMove, PotAward, Street

Phase = Literal["hole_cards", "betting", "board", "showdown", "over"]  # What the hand waits for.

UNKNOWN: Card = "??"  # A card that a hand history does not tell.
STREETS: dict[int, Street] = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}  # By cards on the board.


@quick_init
@dataclass(frozen=True)
class Stakes:
    small_blind: int
    big_blind: int
    ante: int


@quick_init
@dataclass(frozen=True)
class Player:
    """A seat that was dealt in."""

    seat: int
    stack: int
    bet: int = 0  # On this street.
    total: int = 0  # In this hand, with the ante and `bet`.
    dead: int = 0  # The part of `total` that rivals need not match, such as a big-blind ante.
    won: int = 0
    cards: tuple[Card, ...] = ()
    acted: bool = False  # On this street.
    folded: bool = False
    shown: bool = False
    played: bool = False  # Called or raised before the flop.
    raised: bool = False  # Raised before the flop.

    @property
    def can_act(self) -> bool:
        return self.stack > 0 and not self.folded

    @property
    def known(self) -> bool:
        return bool(self.cards) and UNKNOWN not in self.cards


@quick_init
@dataclass(frozen=True)
class Hand:
    players: tuple[Player, ...]  # From the button's left round to the button.
    stakes: Stakes
    small_blind_seat: int | None
    big_blind_seat: int | None
    min_bet: int
    price: int  # The bet to match on this street.
    full_raise: int  # The least that a raise must add to it.
    queue: tuple[int, ...]  # The seats that have yet to act on this street, the next one first.
    phase: Phase = "hole_cards"
    board: tuple[Card, ...] = ()
    moves: tuple[HoldemMove, ...] = ()
    mucked: tuple[int, ...] = ()  # In the order in which they gave up.
    awards: tuple[PotAward, ...] = ()

    @property
    def street(self) -> Street:
        return STREETS[len(self.board)]

    @property
    def order(self) -> tuple[int, ...]:
        return tuple([player.seat for player in self.players])

    @property
    def pot(self) -> int:
        pot = 0
        for player in self.players:  # Twice as quick as `sum`, for so few.
            pot += player.total
        return pot

    @property
    def to_act(self) -> int | None:
        return self.queue[0] if self.phase == "betting" else None

    @property
    def contenders(self) -> list[Player]:
        return [player for player in self.players if not player.folded]

    @property
    def seats_to_act(self) -> tuple[int, ...]:
        """On a new street."""
        return tuple([player.seat for player in self.players if player.stack and not player.folded])

    @property
    def betting_is_over(self) -> bool:
        """Whether nobody will bet again in this hand, though cards may be still to come."""
        if self.phase == "board":
            return len(self.seats_to_act) < 2
        return self.phase in ("showdown", "over")

    def player(self, seat: int) -> Player:
        for player in self.players:
            if player.seat == seat:
                return player
        raise ValueError(f"seat {seat} was not dealt in")

    def players_with(self, changed: Player) -> tuple[Player, ...]:
        return tuple([changed if player.seat == changed.seat else player for player in self.players])

    def with_player(self, changed: Player) -> "Hand":
        return replace(self, players=self.players_with(changed))
