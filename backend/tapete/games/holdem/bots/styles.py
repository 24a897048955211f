"""The character of each level."""

from dataclasses import dataclass

from tapete.games.holdem.settings import BotLevel


@dataclass(frozen=True)
class Style:
    adapts: bool  # Whether it reads each rival's habits, or takes everyone for a typical player.
    looseness: float  # Multiplies the odds that it enters a pot nobody has raised.
    limping: float  # The share of those hands, weakest first, that it calls with rather than raises.
    caution: float  # Equity that it wants beyond a sound player's before it bets or raises for value.
    curiosity: float  # Equity that it will go without in order to call. Below zero, it folds too much.
    bluffing: float  # Multiplies how often it bluffs.
    belief: float  # How far it lets an ordinary bet after the flop narrow a rival's range, from 0 to 1.
    whim: float  # The most by which it misjudges its equity, either way. This mixes its close decisions.


STYLES: dict[BotLevel, Style] = {
    "easy": Style(
        adapts=False,
        looseness=1.9,
        limping=0.7,
        caution=0.1,
        curiosity=0.05,
        bluffing=0.35,
        belief=0.5,
        whim=0.06,
    ),
    "medium": Style(
        adapts=False,
        looseness=0.9,
        limping=0.2,
        caution=0.06,
        curiosity=-0.01,
        bluffing=0.55,
        belief=1,
        whim=0.04,
    ),
    "hard": Style(
        adapts=True, looseness=1, limping=0, caution=0, curiosity=0, bluffing=1, belief=1, whim=0.015
    ),
}
