"""Cards, in lines of text."""

from collections.abc import Sequence

_SUITS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
_CARDS_IN_A_ROW = 9  # What fits 80 columns, with a caption.


def card_names(cards: Sequence[str]) -> str:
    return " ".join(card[0].replace("T", "10") + _SUITS[card[1]] for card in cards)


def _face(card: str | None) -> list[str]:
    inside = ["░" * 5] * 3
    if card:
        inside = [f"{card_names([card]):<5}", f"{_SUITS[card[1]]:^5}", f"{card_names([card]):>5}"]
    return ["┌─────┐", *(f"│{line}│" for line in inside), "└─────┘"]


def card_row(cards: Sequence[str | None], *caption: str) -> list[str]:
    """None is face down. The caption's lines stand beside the cards."""
    rows = [cards[start : start + _CARDS_IN_A_ROW] for start in range(0, len(cards), _CARDS_IN_A_ROW)]
    lines = ["".join(parts) for row in rows for parts in zip(*map(_face, row), strict=True)]
    return beside(lines, ["", *caption])


def beside(picture: Sequence[str], text: Sequence[str]) -> list[str]:
    width = max(map(len, picture), default=0)
    padded = [*text, *[""] * len(picture)]
    return [f"  {line:<{width}}  {words}" for line, words in zip(picture, padded, strict=False)]
