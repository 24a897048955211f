"""What `tapete bot` tells its author of a competition as it goes."""

from collections.abc import Callable

from tapete.client import CompetitionState
from tapete.client.models import Json

_UNITS = {"bb_per_100": "bb/100", "net_wins": "net wins a throw"}
_FORFEITS = {
    "absent": "was absent",
    "timed_out": "let the clock run out twice in a row",
    "too_slow": "used up the thinking time",
    "conceded": "conceded",
    "left": "left",
    "disqualified": "was disqualified",
}


class Commentary:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._pending = False
        self._told: dict[int, str] = {}  # By pairing. A replay or a disqualification changes its result.

    def arrive(self, state: CompetitionState) -> None:
        self._say(f"Entered {state.raw['title'] or 'the ' + state.raw['format']}, which is {state.status}.")

    def follow(self, state: CompetitionState) -> None:
        pending = state.standing is not None and state.standing.status == "pending"
        if pending != self._pending:
            self._say("The entry waits for the director's approval." if pending else "The entry is approved.")
        self._pending = pending
        for pairing in state.raw["league"]["pairings"] if state.raw["league"] else ():
            if (line := _result(state, pairing)) and self._told.get(pairing["number"]) != line:
                self._told[pairing["number"]] = line
                self._say(line)

    def close(self, state: CompetitionState) -> None:
        if (own := state.standing) and own.place and state.status == "finished":
            score = "" if own.score is None else f", with a score of {_score(state, own.score)}"
            self._say(f"Finished in place {own.place} of {len(state.standings)}{score}.")
        else:
            self._say("It is over." if state.status == "finished" else "This entry is no longer in it.")


def _result(state: CompetitionState, pairing: Json) -> str | None:
    """Only for a finished pairing of the caller's."""
    sides = {side["standing"]: side for side in pairing["sides"]}
    own = sides.pop(state.raw["you"]["standing"], None)
    if own is None or pairing["status"] != "finished" or own["score"] is None:
        return None
    causes = [
        f" {state.standings[side['standing']].name} {_FORFEITS.get(side['forfeit'], side['forfeit'])}."
        for side in pairing["sides"]
        if side["forfeit"]
    ]
    score = f"Against {state.standings[min(sides)].name}: {_score(state, own['score'])}"
    return f"{score}{', by forfeit' if causes else ''}.{''.join(causes)}"


def _score(state: CompetitionState, score: float) -> str:
    if not (league := state.raw["league"]):
        return f"{score:g}"
    return f"{round(score, 3):+g} {_UNITS.get(league['unit'], league['unit'])}"
