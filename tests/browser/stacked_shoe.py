"""`tapete`, with Blackjack dealing the ranks in `TAPETE_TEST_SHOE` before it leaves anything to chance."""

import os

from tapete.cli import main
from tapete.engine.cards import DECK
from tapete.games.blackjack import rules, shoe

ranks = list(os.environ.pop("TAPETE_TEST_SHOE", "").replace(" ", ""))
by_chance = shoe.pick


def pick(left, decks, random):
    if not ranks:
        return by_chance(left, decks, random)
    rank = ranks.pop(0)
    return max((count, card) for card, count in zip(DECK, left, strict=True) if card[0] == rank)[1]


if __name__ == "__main__":
    rules.pick = shoe.pick = pick
    main()
