"""What happens at the table, in enough detail to draw it card by card."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.cards import Card
from tapete.engine.frozen import quick_init
from tapete.engine.sitting import CameBack, SatOut, ToppedUp, TopUpOrdered
from tapete.engine.steps import Event
from tapete.games.blackjack.actions import Play


@quick_init
@dataclass(frozen=True, kw_only=True)
class BlackjackBetPlaced(Event):
    """A seat bets. The first bet begins a round."""

    type: Literal["bet_placed"] = "bet_placed"
    seat: int
    amount: int


@dataclass(frozen=True, kw_only=True)
class ShoeShuffled(Event):
    """Every card that is not on the table goes back into the shoe."""

    type: Literal["shoe_shuffled"] = "shoe_shuffled"


@quick_init
@dataclass(frozen=True, kw_only=True)
class BlackjackCardDealt(Event):
    """A card for a hand, or for the dealer if `seat` and `hand` are null.

    A face-down `card` is null and not counted.
    """

    type: Literal["card_dealt"] = "card_dealt"
    seat: int | None
    hand: int | None
    card: Card | None
    total: int
    soft: bool


@quick_init
@dataclass(frozen=True, kw_only=True)
class PlayMade(Event):
    """A seat decides for a hand. `staked` is what that adds to the table."""

    type: Literal["play_made"] = "play_made"
    seat: int
    hand: int
    play: Play
    staked: int


@quick_init
@dataclass(frozen=True, kw_only=True)
class DealerPeeked(Event):
    """Under an ace or a ten, the dealer looks for a blackjack."""

    type: Literal["dealer_peeked"] = "dealer_peeked"
    blackjack: bool


@quick_init
@dataclass(frozen=True, kw_only=True)
class HoleCardTurned(Event):
    """The dealer shows the second card."""

    type: Literal["hole_card_turned"] = "hole_card_turned"
    card: Card
    total: int
    soft: bool


@dataclass(frozen=True, kw_only=True)
class CoinFlipped(Event):
    """The maverick dealer leaves 17 or 18 to a coin."""

    type: Literal["coin_flipped"] = "coin_flipped"
    hits: bool


@quick_init
@dataclass(frozen=True, kw_only=True)
class BetsSettled(Event):
    """The round is over. `chips` is the net of the seat's hands and insurance."""

    type: Literal["bets_settled"] = "bets_settled"
    seat: int
    chips: int


@dataclass(frozen=True, kw_only=True)
class BlackjackRebought(Event):
    """A seat takes free chips."""

    type: Literal["rebought"] = "rebought"
    seat: int
    chips: int


BlackjackEvent = (
    BlackjackBetPlaced
    | ShoeShuffled
    | BlackjackCardDealt
    | PlayMade
    | DealerPeeked
    | HoleCardTurned
    | CoinFlipped
    | BetsSettled
    | BlackjackRebought
    | SatOut
    | CameBack
    | TopUpOrdered
    | ToppedUp
)
