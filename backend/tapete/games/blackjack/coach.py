"""Exact advice, from what the player can see."""

from collections.abc import Sequence
from contextlib import suppress

from tapete.engine.refusals import Malformed
from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.advice import BlackjackAdvice, explain
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.odds import insurance_values
from tapete.games.blackjack.ranks import Counts, full_counts, without


def analyse(
    hand: Sequence[int],
    upcard: int,
    unseen: Counts,
    legal: Sequence[Play],
    house: HouseRules,
    hands: int = 1,
    counted: bool = False,
) -> BlackjackAdvice:
    """`unseen` is the shoe and the hole card together; `hands` is how many the player already has."""
    if "insure" in legal:
        return explain(insurance_values(unseen), hand, upcard, unseen, None, counted)

    # NumPy is loaded only by the processes that analyse.
    from tapete.games.blackjack.analysis.position import evaluate

    values, dealer_busts = evaluate(hand, upcard, unseen, legal, house, hands)
    return explain(values, hand, upcard, unseen, dealer_busts, counted)


def advise(
    hand: Sequence[int],
    upcard: int,
    legal: Sequence[Play],
    house: HouseRules,
    hands: int,
    seen: Counts | None,
) -> BlackjackAdvice:
    """`seen` has the cards shown since the shuffle, at a table where the coach counts them."""
    shoe = full_counts(house.decks)
    if seen is not None:
        unseen = tuple(held - shown for held, shown in zip(shoe, seen, strict=True))
        # With so few cards left that the discards may come back in, a full shoe is the better guess.
        with suppress(Malformed):
            return analyse(hand, upcard, unseen, legal, house, hands, counted=True)
    return analyse(hand, upcard, without(shoe, (*hand, upcard)), legal, house)
