"""Playing cards, written as rank then suit: `As`, `Td`, `7c`."""

from tapete.engine.refusals import Malformed

Card = str

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)

_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def plain_cards(text: str) -> str:
    return text.translate(_SUIT_SIGNS).replace("10", "T")


def parse_card(text: str) -> Card:
    """Read one card as people type it: `Td`, `10d`, `10♦`, in any letter case."""
    card = plain_cards(text).strip().capitalize()
    if card not in DECK:
        raise Malformed(
            f"{text[:20]!r} is not a card. Write a rank and a suit, such as As or Td.", "unknown_card"
        )
    return card


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read a run of cards, with or without spaces and commas between them."""
    packed = "".join(plain_cards(text).replace(",", " ").split())
    return tuple(parse_card(packed[start : start + 2]) for start in range(0, len(packed), 2))
