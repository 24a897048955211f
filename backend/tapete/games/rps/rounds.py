"""How a round and a match end, whoever is playing."""

from tapete.engine.frozen import replace
from tapete.engine.steps import Step
from tapete.games.rps.commitment import OpenedCommitment
from tapete.games.rps.events import MatchEnded, ThrowsShown
from tapete.games.rps.state import HISTORY_LENGTH, Ending, EndReason, Match, Throws
from tapete.games.rps.stats import result_of

_WINNING_SEAT = {"won": 0, "lost": 1, "drawn": None}


def show_throws(match: Match, throws: Throws, opened: OpenedCommitment | None = None) -> Step[Match]:
    """Ends the round. It starts it too, unless a player's secret throw already has."""
    first, second = throws
    results = (result_of(0, first, second), result_of(1, second, first))
    winner = _WINNING_SEAT[results[0].outcome]
    after = Match(
        seated=match.seated,
        opened=opened,
        score=(match.score[0] + (winner == 0), match.score[1] + (winner == 1)),
        ties=match.ties + (winner is None),
        history=(throws, *match.history[: HISTORY_LENGTH - 1]),
    )
    shown = ThrowsShown(throws=throws, winner=winner, opened=opened)
    begun = any(match.ready) and opened is None
    return Step(after, (shown,), starts_round=not begun, results=results)


def end_match(step: Step[Match], winner: int | None, reason: EndReason) -> Step[Match]:
    return replace(
        step,
        state=replace(step.state, ending=Ending(winner, reason)),
        events=(*step.events, MatchEnded(winner=winner, reason=reason)),
    )


def end_on_score(step: Step[Match], first_to: int | None, rounds: int | None) -> Step[Match]:
    if first_to is not None and first_to in step.state.score:
        return end_match(step, step.state.score.index(first_to), "score")
    first, second = step.state.score
    if first + second + step.state.ties == rounds:
        return end_match(step, None if first == second else int(second > first), "score")
    return step
