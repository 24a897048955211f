"""Counts of how each seat plays, from public moves alone. The hard bots adjust to them."""

from tapete.engine.frozen import replace
from tapete.games.holdem.hand.state import Hand, Player
from tapete.games.holdem.table.state import Habits

HALVED_AT = 200  # Hands.
SMALL_BET, LARGE_BET = 0.4, 0.8  # Of the pot.

_AFTER_THE_FLOP = {"check": "checks", "bet": "bets", "fold": "folds", "call": "calls", "raise": "raises"}


def habits_after(habits: Habits, hand: Hand, player: Player) -> Habits:
    counts = vars(habits).copy()
    if habits.hands >= HALVED_AT:
        counts = {name: count // 2 for name, count in counts.items()}
    _count_hand(counts, hand, player)
    return replace(habits, **counts)


def _count_hand(seen: dict[str, int], hand: Hand, player: Player) -> None:
    seen["played"] += player.played
    seen["raised"] += player.raised
    decided = False
    raised_on = None
    for move in hand.moves:
        aggressive = move.kind in ("bet", "raise")
        if move.seat == player.seat:
            decided = True
            facing = raised_on == move.street
            if move.street != "preflop":
                seen[_AFTER_THE_FLOP["check" if move.kind == "fold" and not facing else move.kind]] += 1
                seen["all_ins"] += aggressive and move.all_in
                if move.kind == "bet":
                    seen["small_bets"] += move.paid < SMALL_BET * move.pot
                    seen["large_bets"] += move.paid > LARGE_BET * move.pot
            else:
                seen["shoved"] += aggressive and move.all_in
                seen["raises_faced"] += facing
                seen["raises_folded"] += facing and move.kind == "fold"
                seen["reraises"] += facing and aggressive
        if aggressive:
            raised_on = move.street
    seen["hands"] += decided
