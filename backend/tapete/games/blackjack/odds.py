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
    safe = max(21 - sum(hand), 0)  # How many ranks, from the ace up, do not bust it.
    holes = [0 if rank == BLACKJACK_HOLE.get(upcard) else unseen[rank - 1] for rank in RANKS]
    in_the_hole = sum(holes[safe:]) / sum(holes)
    return (sum(unseen[safe:]) - in_the_hole) / (sum(unseen) - 1)
