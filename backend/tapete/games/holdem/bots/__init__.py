"""House bots. One way of thinking serves all three levels, which differ in `styles`."""

from collections.abc import Sequence
from random import Random

from tapete.engine.offers import Offer
from tapete.games.holdem.actions import BettingAction
from tapete.games.holdem.bots import postflop, preflop
from tapete.games.holdem.bots.spot import Spot
from tapete.games.holdem.bots.styles import STYLES
from tapete.games.holdem.settings import BotLevel
from tapete.games.holdem.view import HoldemView


def choose(level: BotLevel, view: HoldemView, offers: Sequence[Offer], random: Random) -> BettingAction:
    """One of the offered actions. Nothing is simulated or searched, so the work is bounded."""
    spot = Spot(view, offers, STYLES[level], random)
    return postflop.decide(spot) if view.board else preflop.decide(spot)
