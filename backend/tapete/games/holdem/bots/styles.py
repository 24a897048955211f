"""The character of each level."""

from dataclasses import dataclass

from tapete.games.holdem.settings import BotLevel

_ANY_HAND_WILL_DO = 5  # Big blinds.


@dataclass(frozen=True)
class Style:
    adapts: bool  # Whether it reads each rival's habits, or takes everyone for a typical player.
    looseness: float  # Multiplies the odds that it enters a pot nobody has raised.
    limping: float  # The share of those hands, weakest first, that it calls with rather than raises.
    widest: tuple[float, float]  # The most hands that it plays from outside the blinds, and against a raise.
    caution: float  # Equity that it wants beyond a sound player's before it bets or raises for value.
    stubbornness: float  # Multiplies the odds that it stays in against a bet of an ordinary size.
    bluffing: float  # Multiplies how often it bluffs.
    sizing: float  # Multiplies its bets after the flop.
    whim: float  # Within this much equity of a close decision, it mixes its play.

    def most_played(self, raised: bool, bet: int, stack: int, big_blind: int) -> float:
        """Before the flop, the share of hands beyond which a seat with no chips in always folds."""
        return 1 if bet or stack < _ANY_HAND_WILL_DO * big_blind else self.widest[raised]


STYLES: dict[BotLevel, Style] = {
    "easy": Style(
        adapts=False,
        looseness=2.2,
        limping=0.7,
        widest=(0.65, 0.45),
        caution=0.14,
        stubbornness=3,
        bluffing=0.3,
        sizing=0.7,
        whim=0.08,
    ),
    "medium": Style(
        adapts=False,
        looseness=0.9,
        limping=0.1,
        widest=(0.45, 0.17),
        caution=0.07,
        stubbornness=1.1,
        bluffing=0.8,
        sizing=0.8,
        whim=0.04,
    ),
    "hard": Style(
        adapts=True,
        looseness=1,
        limping=0,
        widest=(0.8, 0.45),
        caution=0,
        stubbornness=1,
        bluffing=1,
        sizing=1,
        whim=0.015,
    ),
}
