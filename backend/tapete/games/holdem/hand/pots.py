"""Main and side pots, and how a pot is split."""

from collections.abc import Sequence
from functools import lru_cache

from tapete.games.holdem.hand.state import Player
from tapete.games.holdem.terms import HoldemPot


def gathered_pots(players: Sequence[Player]) -> tuple[HoldemPot, ...]:
    """The pots made of earlier streets. A player can win from each rival no more than they put in."""
    stakes, seats, dead = [], [], 0
    for player in players:
        stakes.append(player.total - player.bet - player.dead)
        dead += player.dead
        if not player.folded:
            seats.append(player.seat)
    if not dead and len(set(stakes)) == 1:  # One pot, as nearly always heads-up.
        return _one_pot(sum(stakes), *seats) if stakes[0] and seats else ()
    contending = [
        (player.seat, stake) for player, stake in zip(players, stakes, strict=True) if not player.folded
    ]
    levels = sorted({stake for _, stake in contending})
    pots = []
    below = 0
    for level in levels:
        # The last pot also takes whatever a folded player put in above it.
        up_to = dead + (sum(stakes) if level == levels[-1] else sum(min(stake, level) for stake in stakes))
        if up_to > below:
            pots.append(HoldemPot(up_to - below, tuple(seat for seat, stake in contending if stake >= level)))
        below = up_to
    return tuple(pots)


@lru_cache(maxsize=1024)  # Every view of a street asks again.
def _one_pot(chips: int, *seats: int) -> tuple[HoldemPot]:
    return (HoldemPot(chips, seats),)


def split(chips: int, ways: int) -> tuple[int, ...]:
    """Equal shares. Odd chips go one each to the first winners."""
    share, odd = divmod(chips, ways)
    return (share + 1,) * odd + (share,) * (ways - odd)
