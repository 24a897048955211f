"""Exact advice, from the view alone."""

from collections.abc import Sequence
from contextlib import suppress

from tapete.engine.refusals import Malformed
from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.advice import BlackjackAdvice, explain
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.odds import insurance_values
from tapete.games.blackjack.ranks import Counts, full_counts, ranks_of, without
from tapete.games.blackjack.view import BlackjackView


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


def advise(view: BlackjackView, legal: Sequence[Play]) -> BlackjackAdvice:
    hand = ranks_of(view.hands[view.active_hand or 0].cards)
    (upcard,) = ranks_of(card for card in view.dealer.cards if card)
    shoe = full_counts(view.rules.decks)
    if view.shoe.seen is not None:
        unseen = tuple(held - seen for held, seen in zip(shoe, view.shoe.seen, strict=True))
        # With so few cards left that the discards may come back in, a full shoe is the better guess.
        with suppress(Malformed):
            return analyse(hand, upcard, unseen, legal, view.rules, len(view.hands), counted=True)
    return analyse(hand, upcard, without(shoe, (*hand, upcard)), legal, view.rules)
