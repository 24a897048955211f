"""Counts of how each seat plays, from public moves alone. The hard bots adjust to them."""

from collections import defaultdict

from tapete.games.holdem.hand.state import Hand, Player
from tapete.games.holdem.table.state import Habits

HALVED_AT = 200  # Hands.

_AFTER_THE_FLOP = {"check": "checks", "bet": "bets", "fold": "folds", "call": "calls", "raise": "raises"}


def habits_after(habits: Habits, hand: Hand, player: Player) -> Habits:
    seen = _seen(hand, player)
    divisor = 2 if habits.hands >= HALVED_AT else 1
    return Habits(**{name: count // divisor + seen[name] for name, count in vars(habits).items()})


def _seen(hand: Hand, player: Player) -> defaultdict[str, int]:
    seen = defaultdict(int, played=int(player.played), raised=int(player.raised))
    raised_on = None
    for move in hand.moves:
        aggressive = move.kind in ("bet", "raise")
        if move.seat == player.seat:
            seen["hands"] = 1
            facing = raised_on == move.street
            if move.street != "preflop":
                seen[_AFTER_THE_FLOP["check" if move.kind == "fold" and not facing else move.kind]] += 1
                seen["all_ins"] += aggressive and move.all_in
            else:
                seen["shoved"] += aggressive and move.all_in
                seen["raises_faced"] += facing
                seen["raises_folded"] += facing and move.kind == "fold"
                seen["reraises"] += facing and aggressive
        if aggressive:
            raised_on = move.street
    return seen
