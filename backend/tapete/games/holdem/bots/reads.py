"""What a rival's habits say about them: how much likelier than a typical player they are to do each thing."""

from typing import NamedTuple

from tapete.games.holdem.table.habits import LARGE_BET, SMALL_BET
from tapete.games.holdem.table.state import Habits

_BENEFIT_OF_DOUBT = 12  # Everyone starts as if seen to play typically this many times.


class Read(NamedTuple):
    """Odds ratios, for `lean`: 1 is typical."""

    enters: float = 1  # Before the flop...
    opens: float = 1
    gives_up: float = 1
    reraises: float = 1
    bets: float = 1  # ...and after it.
    real_bets: float = 1  # Leaving out the small ones.
    large_bets: float = 1
    folds: float = 1
    raises: float = 1
    shoves: float = 0  # Not ratios: the share of hands that they move all in with before the flop...
    jams: float = 0  # ...and the share of their moves after it that are all-in bets.

    def bets_of(self, size: float) -> float:
        """For a bet of that share of the pot. Many small bets earn no calls of a large one."""
        return self.bets if size < SMALL_BET else self.real_bets if size <= LARGE_BET else self.large_bets

    def before_the_flop(self) -> "Read":
        if self is TYPICAL:
            return self
        return self._replace(bets=1, real_bets=1, large_bets=1, folds=1, raises=1, jams=0)


TYPICAL = Read()


def read(habits: Habits, players: int) -> Read:
    """Fewer players make everyone looser, so the same habits read differently at different tables."""
    bets_faced = habits.folds + habits.calls + habits.raises
    opens, reraises, bets, raises = _aggression(habits, players)
    gives_up = _odds_ratio(habits.raises_folded, habits.raises_faced, 0.95 - 1.25 / players)
    return Read(
        enters=_odds_ratio(habits.played, habits.hands, 0.04 + 1.35 / players),
        opens=opens,
        gives_up=gives_up,
        reraises=reraises,
        bets=bets,
        real_bets=_odds_ratio(habits.bets - habits.small_bets, habits.bets + habits.checks, 0.33),
        large_bets=_odds_ratio(habits.large_bets, habits.bets + habits.checks, 0.33),
        # Whoever never folds before the flop is expected to call after it, or a bot might never bet to see.
        folds=_odds_ratio(habits.folds, bets_faced, 0.42, expected=min(1, 2 * gives_up) ** 2),
        raises=raises,
        shoves=habits.shoved / (habits.hands + 4),
        jams=habits.all_ins / (habits.bets + habits.checks + bets_faced + 4),
    )


def glance(habits: Habits, players: int) -> Read:
    """Takes a player for typical, unless they bet or raise far more than that."""
    ratios = _aggression(habits, players)
    if max(ratios) < 3:
        return TYPICAL
    opens, reraises, bets, raises = (1 if ratio < 3 else 4 if ratio < 8 else 16 for ratio in ratios)
    return Read(opens=opens, reraises=reraises, bets=bets, real_bets=bets, large_bets=bets, raises=raises)


def lean(chance: float, odds_ratio: float) -> float:
    """Multiply the odds of something. The result is still a chance, however large the ratio."""
    return chance * odds_ratio / (chance * odds_ratio + 1 - chance)


def wildness(odds_ratio: float) -> float:
    """The share of a player's moves of one kind that are made with any two cards."""
    return max(0, 1 - 1.5 / odds_ratio)


def _aggression(habits: Habits, players: int) -> tuple[float, float, float, float]:
    """The odds ratios that a player opens, reraises, bets and raises."""
    return (
        _odds_ratio(habits.raised, habits.hands, 0.02 + 1 / players),
        _odds_ratio(habits.reraises, habits.raises_faced, 0.04 + 0.22 / players),
        _odds_ratio(habits.bets, habits.bets + habits.checks, 0.33),
        _odds_ratio(habits.raises, habits.folds + habits.calls + habits.raises, 0.07),
    )


def _odds_ratio(times: int, chances: int, typical: float, expected: float = 1) -> float:
    """`expected` is the ratio before any of those chances."""
    at_first = lean(typical, expected)
    did = times + _BENEFIT_OF_DOUBT * at_first
    did_not = max(chances - times, 0) + _BENEFIT_OF_DOUBT * (1 - at_first)
    return did / did_not * (1 - typical) / typical
