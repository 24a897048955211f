"""The chances that need only a look at the unseen cards."""

from collections.abc import Sequence

from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.ranks import ACE, RANKS, TEN, Counts

SURRENDER_VALUE = -0.5
BLACKJACK_HOLE = {ACE: TEN, TEN: ACE}  # By up-card, the hole card that a peek rules out.


def dealer_blackjack(unseen: Counts, upcard: int) -> float:
    return unseen[BLACKJACK_HOLE[upcard] - 1] / sum(unseen) if upcard in BLACKJACK_HOLE else 0.0


def insurance_values(unseen: Counts) -> dict[Play, float]:
    """Per unit of the first bet: insurance stakes a half and pays 2 to 1."""
    return {"decline_insurance": 0.0, "insure": (3 * dealer_blackjack(unseen, ACE) - 1) / 2}


def hit_busts(hand: Sequence[int], upcard: int, unseen: Counts) -> float:
    """How often one more card busts the hand, given that the hole card makes no blackjack."""
    busting = [rank for rank in RANKS if sum(hand) + rank > 21]
    holes = [rank for rank in RANKS if rank != BLACKJACK_HOLE.get(upcard)]
    busting_cards = sum(unseen[rank - 1] for rank in busting)
    hole_cards = sum(unseen[rank - 1] for rank in holes)
    in_the_hole = sum(unseen[rank - 1] for rank in holes if rank in busting) / hole_cards
    return (busting_cards - in_the_hole) / (sum(unseen) - 1)
