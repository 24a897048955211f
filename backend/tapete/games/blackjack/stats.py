"""A round's result, and the statistics made from many: net chips = house edge + skill + luck."""

from collections.abc import Mapping, Sequence
from typing import Any

from tapete.engine.game import Ranking
from tapete.engine.steps import SeatResult, outcome_of
from tapete.games.blackjack.grading import BlackjackGrade
from tapete.games.blackjack.house import MAX_BET
from tapete.games.blackjack.payouts import has_natural, round_net
from tapete.games.blackjack.ranks import total_of
from tapete.games.blackjack.state import BlackjackState
from tapete.games.blackjack.strategy import Strategy

_MILLS = 1000  # Expected chips are summed as whole thousandths, which add up the same in any order.


def _if_lost(state: BlackjackState, seat: int) -> SeatResult:
    """Every chip on the table, and every decision wrong: those made, and one for each that is still owed."""
    owed = len(state.hands) - state.active + (state.phase == "insurance")
    return SeatResult(seat, "lost", chips=-state.on_table, trials=len(state.choices) + owed)


RANKING = Ranking(
    metric="accuracy",
    kind="share",
    established=100,
    has_chips=True,
    chip_spread=1.15 * MAX_BET,  # Of the highest bet, so that no way of betting outruns the mark-down.
    if_lost=_if_lost,
)


def result_of(
    state: BlackjackState, grades: Sequence[BlackjackGrade], strategy: Strategy, seat: int = 0
) -> SeatResult:
    net = round_net(state, strategy.house)
    correct = sum(grade.correct for grade in grades)
    mistake_mills = round(sum(grade.cost for grade in grades) * _MILLS)
    return SeatResult(
        seat=seat,
        outcome=outcome_of(net),
        chips=net,
        score=correct,
        trials=len(grades),
        counts={
            "net_chips": net,
            "wagered": state.bet,
            "decisions": len(grades),
            "correct": correct,
            "blackjacks": int(has_natural(state)),
            "mistake_mills": mistake_mills,
            "edge_mills": round(state.bet * strategy.house_edge * _MILLS),
        },
        peaks={"biggest_win": max(net, 0)},
        detail={
            "bet": state.bet,
            "totals": [hand.total for hand in state.hands],
            "dealer_total": total_of(state.dealer)[0],
            "mistakes": len(grades) - correct,
            "mistake_cost": mistake_mills / _MILLS,
        },
    )


def figures_of(counts: Mapping[str, float], peaks: Mapping[str, float]) -> dict[str, Any]:
    def total(name: str) -> int:
        return round(counts.get(name, 0))

    decisions, edge, skill = total("decisions"), -total("edge_mills"), -total("mistake_mills")
    return {
        "net_chips": total("net_chips"),
        "wagered": total("wagered"),
        "decisions": decisions,
        "mistakes": decisions - total("correct"),
        "accuracy": total("correct") / decisions if decisions else None,
        "house_edge_chips": edge / _MILLS,
        "skill_chips": skill / _MILLS,
        "luck_chips": (total("net_chips") * _MILLS - edge - skill) / _MILLS,
        "blackjacks": total("blackjacks"),
        "biggest_win": round(peaks.get("biggest_win", 0)),
    }
