"""The character of each level."""

from dataclasses import dataclass
from typing import Literal

from tapete.games.holdem.settings import BotLevel

_ANY_HAND_WILL_DO = 5  # Big blinds.


@dataclass(frozen=True)
class Style:
    notices: Literal["nothing", "bullies", "everything"]  # Of its rivals' habits.
    looseness: float  # Multiplies the odds that it enters a pot nobody has raised.
    limping: float  # The share of those hands, weakest first, that it calls with rather than raises.
    widest: tuple[float, float]  # The most hands that it plays from outside the blinds, and against a raise.
    caution: float  # Equity that it wants beyond a sound player's before it bets or raises for value.
    # Before the flop and after it, multiplies the odds that it stays in against a bet of an ordinary size.
    stubbornness: tuple[float, float]
    bluffing: float  # Multiplies how often it bluffs.
    sizing: float  # Multiplies its bets after the flop.
    whim: float  # Within this much equity of a close decision, it mixes its play.

    def most_played(self, raised: bool, bet: int, stack: int, big_blind: int) -> float:
        """Before the flop, the share of hands beyond which a seat with no chips in always folds."""
        return 1 if bet or stack < _ANY_HAND_WILL_DO * big_blind else self.widest[raised]


STYLES: dict[BotLevel, Style] = {
    "easy": Style(
        notices="nothing",
        looseness=2.2,
        limping=0.7,
        widest=(0.65, 0.45),
        caution=0.2,
        stubbornness=(4, 4),
        bluffing=0.25,
        sizing=0.55,
        whim=0.08,
    ),
    "medium": Style(
        notices="bullies",
        looseness=0.85,
        limping=0.1,
        widest=(0.45, 0.17),
        caution=0.13,
        stubbornness=(1.8, 1.8),
        bluffing=1.1,
        sizing=0.62,
        whim=0.055,
    ),
    "hard": Style(
        notices="everything",
        looseness=1,
        limping=0,
        widest=(0.8, 0.45),
        caution=0.03,
        stubbornness=(1, 1.5),
        bluffing=0.8,
        sizing=1.15,
        whim=0.015,
    ),
}
