"""Main and side pots, and how a pot is split."""

from collections.abc import Sequence

from tapete.games.holdem.hand.state import Player
from tapete.games.holdem.terms import HoldemPot


def gathered_pots(players: Sequence[Player]) -> tuple[HoldemPot, ...]:
    """The pots made of earlier streets. A player can win from each rival no more than they put in."""
    stakes = [player.total - player.bet - player.dead for player in players]
    contending = [
        (player.seat, stake) for player, stake in zip(players, stakes, strict=True) if not player.folded
    ]
    levels = sorted({stake for _, stake in contending})
    dead = sum(player.dead for player in players)
    pots = []
    below = 0
    for level in levels:
        # The last pot also takes whatever a folded player put in above it.
        up_to = dead + (sum(stakes) if level == levels[-1] else sum(min(stake, level) for stake in stakes))
        if up_to > below:
            pots.append(HoldemPot(up_to - below, tuple(seat for seat, stake in contending if stake >= level)))
        below = up_to
    return tuple(pots)


def split(chips: int, ways: int) -> tuple[int, ...]:
    """Equal shares. Odd chips go one each to the first winners."""
    share, odd = divmod(chips, ways)
    return tuple(share + (place < odd) for place in range(ways))
