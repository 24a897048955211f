"""House bots. One way of thinking serves all three levels, which differ in `styles`."""

from collections.abc import Sequence
from random import Random

from tapete.engine.offers import Offer
from tapete.games.holdem.actions import BettingAction, Fold
from tapete.games.holdem.bots.starting_hands import starting_hand
from tapete.games.holdem.bots.styles import STYLES
from tapete.games.holdem.settings import BotLevel
from tapete.games.holdem.view import HoldemView

_FOLD = Fold()


def choose(level: BotLevel, view: HoldemView, offers: Sequence[Offer], random: Random) -> BettingAction:
    """One of the offered actions. The work is bounded, and chance only mixes the play."""
    if not view.board and view.to_call and _never_played(level, view):
        return _FOLD  # Many decisions are this plain, and need no ranges.
    from tapete.games.holdem.bots.options import pick  # NumPy would slow the start.

    return pick(level, view, offers, random.random())


def warm_up() -> None:
    """Load NumPy and fill the tables, which the first decision would otherwise wait for."""
    from tapete.games.holdem.bots import combos, holdings, options  # noqa: F401

    combos.tables()
    holdings.holdings_on(())


def _never_played(level: BotLevel, view: HoldemView) -> bool:
    (me,) = [seat for seat in view.seats if seat.seat == view.seat]
    raised = "raise" in [move.kind for move in view.moves]
    most = STYLES[level].most_played(raised, me.bet, me.stack, view.big_blind)
    return starting_hand(view.hole_cards).standing >= most
