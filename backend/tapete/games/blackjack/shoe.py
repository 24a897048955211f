"""The shoe has no order to leak or to store: it is a count of each card, and a card is picked when needed."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from random import Random

from tapete.engine.cards import DECK, Card
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.ranks import Counts, rank_of

Shoe = str  # One digit for each card of `DECK`.

_ZERO = ord("0")
_PLACE = {card: place for place, card in enumerate(DECK)}


def full_shoe(decks: int) -> Shoe:
    return str(decks) * len(DECK)


@lru_cache(maxsize=256)  # Asked before each card, and for each view.
def cards_in(shoe: Shoe) -> int:
    return sum(shoe.encode()) - _ZERO * len(shoe)


def cut_card(house: HouseRules, seats: int = 1) -> int:
    """How many cards lie behind the cut card. A shoe that has not reached it can deal every seat in."""
    size = house.decks * len(DECK)
    return max(size - round(size * house.penetration), 2 * seats + 1)


def needs_shuffle(shoe: Shoe, house: HouseRules, seats: int = 1) -> bool:
    return cards_in(shoe) <= cut_card(house, seats)


def restocked(decks: int, on_table: Iterable[Card]) -> Shoe:
    """The discards. If there are none, as when seven seats split from one deck, new decks are opened."""
    out = Counter(on_table)
    discards = "".join(str(max(decks - out[card], 0)) for card in DECK)
    return discards if cards_in(discards) else full_shoe(decks)


def pick(shoe: Shoe, decks: int, random: Random) -> Card:
    """Any card left, all alike: try the places of a full shoe until one still has its card."""
    while True:
        copy, place = divmod(random.randrange(decks * len(DECK)), len(DECK))
        if copy < int(shoe[place]):
            return DECK[place]


def pick_several(shoe: Shoe, decks: int, random: Random, count: int) -> list[Card]:
    cards = []
    for _ in range(count):
        cards.append(pick(shoe, decks, random))
        shoe = take(shoe, cards[-1:])
    return cards


def take(shoe: Shoe, cards: Iterable[Card]) -> Shoe:
    digits = bytearray(shoe, "ascii")
    for card in cards:
        if digits[place := _PLACE[card]] == _ZERO:
            raise ValueError(f"The shoe has no {card} left.")
        digits[place] -= 1
    return digits.decode()


def dealt_from(shoe: Shoe, decks: int) -> Counts:
    """The cards that have left the shoe, by rank."""
    dealt = [0] * 10
    for card, left in zip(DECK, shoe, strict=True):
        dealt[rank_of(card) - 1] += decks - int(left)
    return tuple(dealt)
