"""What a bot would do with every hand that it could hold, given only what is public."""

from typing import NamedTuple

import numpy as np

from tapete.games.holdem.bots.betting import defers, planned_amount, wagers
from tapete.games.holdem.bots.combos import Floats, Indices
from tapete.games.holdem.bots.defence import Defence
from tapete.games.holdem.bots.opening import opening_amount, opens, standings
from tapete.games.holdem.bots.situation import Situation


class Strategy(NamedTuple):
    """Chances for each kind of holding. What neither raises nor calls, folds."""

    kind_of: Indices  # For each combo.
    amount: int  # What a bet or raise comes to.
    raises: Floats  # Or bets.
    calls: Floats  # Or checks.


def strategy_in(situation: Situation, amount: int | None = None) -> Strategy:
    """With an `amount`, the strategy of a player who would bet or raise to that instead."""
    chosen, raises, calls = _chances(situation, amount)
    if not situation.board and situation.to_call:
        spot, me = situation.spot, situation.me
        played = standings() < situation.style.most_played(spot.raises > 0, me.bet, me.stack, spot.big_blind)
        raises, calls = raises * played, calls * played
    return Strategy(situation.holdings.kind_of, chosen, raises, calls)


def _chances(situation: Situation, amount: int | None) -> tuple[int, Floats, Floats]:
    if situation.can_raise and not situation.board and not situation.spot.raises:
        amount = amount or opening_amount(situation)
        return amount, *opens(situation, amount)

    defence = Defence(situation) if situation.to_call else None
    if situation.can_raise and (amount or not defers(situation)):
        amount = amount or planned_amount(situation)
        raises = wagers(situation, amount, defence.calling if defence else None)
    else:
        amount, raises = 0, np.zeros_like(situation.holdings.any_two)
    return amount, raises, defence.calls(raises) if defence else 1 - raises
