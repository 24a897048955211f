"""What happens at a Hold'em table. Events carry the stack and pot that follow, so a page needs no rules."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.cards import Card
from tapete.engine.frozen import quick_init
from tapete.engine.sitting import CameBack, SatOut, ToppedUp, TopUpOrdered
from tapete.engine.steps import Event, PlaceEarned, Private
from tapete.games.holdem.terms import HoldemPot, MoveKind, NamedHand, Street

PostKind = Literal["ante", "small_blind", "big_blind", "straddle", "missed_blind"]
Events = tuple[Event | Private, ...]


@quick_init
@dataclass(frozen=True, kw_only=True)
class HandStarted(Event):
    """A hand begins. `order` runs from the button's left, and `stacks` go with it."""

    type: Literal["hand_started"] = "hand_started"
    order: tuple[int, ...]
    stacks: tuple[int, ...]
    button: int
    small_blind_seat: int | None
    big_blind_seat: int | None
    small_blind: int
    big_blind: int
    ante: int


@quick_init
@dataclass(frozen=True, kw_only=True)
class Posted(Event):
    """A seat pays an ante or a blind, or as much of it as it has."""

    type: Literal["posted"] = "posted"
    seat: int
    kind: PostKind
    paid: int
    bet: int
    stack: int
    pot: int


@quick_init
@dataclass(frozen=True, kw_only=True)
class HoleCardsDealt(Event):
    """Your two cards. Nobody else gets this event."""

    type: Literal["hole_cards_dealt"] = "hole_cards_dealt"
    seat: int
    cards: tuple[Card, ...]


@quick_init
@dataclass(frozen=True, kw_only=True)
class Acted(Event):
    """A seat folds, checks, calls, bets or raises. `bet` is its bet on the street afterwards."""

    type: Literal["acted"] = "acted"
    seat: int
    kind: MoveKind
    paid: int
    bet: int
    stack: int
    pot: int
    all_in: bool


@dataclass(frozen=True, kw_only=True)
class BetReturned(Event):
    """The part of a bet that nobody matched goes back."""

    type: Literal["bet_returned"] = "bet_returned"
    seat: int
    chips: int
    bet: int
    stack: int
    pot: int


@quick_init
@dataclass(frozen=True, kw_only=True)
class BetsGathered(Event):
    """A street's betting is over, and the bets join the pots."""

    type: Literal["bets_gathered"] = "bets_gathered"
    pots: tuple[HoldemPot, ...]


@quick_init
@dataclass(frozen=True, kw_only=True)
class BoardDealt(Event):
    """The flop, the turn or the river."""

    type: Literal["board_dealt"] = "board_dealt"
    street: Street
    cards: tuple[Card, ...]


@quick_init
@dataclass(frozen=True, kw_only=True)
class CardsShown(Event):
    """A seat's cards turn face up. `hand` is what they make with the board so far."""

    type: Literal["cards_shown"] = "cards_shown"
    seat: int
    cards: tuple[Card, ...]
    hand: NamedHand | None


@dataclass(frozen=True, kw_only=True)
class Mucked(Event):
    """A seat gives up at the showdown without showing. Only hand histories have this."""

    type: Literal["mucked"] = "mucked"
    seat: int


@quick_init
@dataclass(frozen=True, kw_only=True)
class PotAwarded(Event):
    """A pot is paid. `side_pot` is 0 for the main pot; `shares` and `stacks` go with `winners`."""

    type: Literal["pot_awarded"] = "pot_awarded"
    side_pot: int
    chips: int
    winners: tuple[int, ...]
    shares: tuple[int, ...]
    stacks: tuple[int, ...]
    hand: NamedHand | None


@quick_init
@dataclass(frozen=True, kw_only=True)
class HandEnded(Event):
    """The hand is over. `stacks` go with `order`."""

    type: Literal["hand_ended"] = "hand_ended"
    order: tuple[int, ...]
    stacks: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class HoldemRebought(Event):
    """A broke seat takes a fresh stack."""

    type: Literal["rebought"] = "rebought"
    seat: int
    chips: int


@dataclass(frozen=True, kw_only=True)
class BlindsRose(Event):
    """The blinds go up with this hand."""

    type: Literal["blinds_rose"] = "blinds_rose"
    small_blind: int
    big_blind: int
    ante: int


@dataclass(frozen=True, kw_only=True)
class Placed(PlaceEarned):
    """A seat finishes a game with rising blinds. Place 1 is the winner."""

    type: Literal["placed"] = "placed"


HoldemEvent = (
    HandStarted
    | Posted
    | HoleCardsDealt
    | Acted
    | BetReturned
    | BetsGathered
    | BoardDealt
    | CardsShown
    | Mucked
    | PotAwarded
    | HandEnded
    | HoldemRebought
    | TopUpOrdered
    | ToppedUp
    | SatOut
    | CameBack
    | BlindsRose
    | Placed
)
