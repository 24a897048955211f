"""Between two players: both throw at once, in secret, on a clock."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NoReturn

from tapete.engine.offers import Offer, offer
from tapete.engine.rules import Luck
from tapete.engine.steps import Step
from tapete.engine.waits import Decision, Interval, Over, Wait
from tapete.games.rps.actions import Concede, RpsAction
from tapete.games.rps.choices import Choice
from tapete.games.rps.events import ThrowMade
from tapete.games.rps.rounds import end_match, end_on_score, show_throws
from tapete.games.rps.rules import THROW_OFFERS, RpsRules
from tapete.games.rps.state import SEATS, Match, Throws

_CONCEDE_OFFERS = (offer("concede"),)


class BetweenPlayers(RpsRules):
    def sit(self, state: Match, seat: int, house: bool) -> Step[Match]:
        return Step(replace(state, seated=state.seated + 1))

    def vacate(self, state: Match, seat: int) -> Step[Match]:
        step = Step(replace(state, seated=state.seated - 1))
        return end_match(step, 1 - seat, "left") if _under_way(state) else step

    def leaving_decides(self, state: Match, seat: int) -> bool:
        return _under_way(state)

    def close(self, state: Match) -> Step[Match]:
        """Nobody wins a match that is cut short, and a throw that waits for its answer is void."""
        if not _under_way(state):
            return Step(state)
        return end_match(Step(replace(state, ready=(False, False), throws=(None, None))), None, "called_off")

    def deal(self, state: Match) -> Step[Match]:
        return Step(replace(state, resting=False))

    def waits_for(self, state: Match) -> Wait:
        if state.resting and not state.ending:
            return Interval(self.plan.deal_seconds)
        return Over() if state.ending else Decision(tuple(seat for seat in SEATS if not state.ready[seat]))

    def legal_actions(self, state: Match, seat: int) -> Sequence[Offer]:
        return THROW_OFFERS if _under_way(state) and not (state.ready[seat] or state.resting) else ()

    def side_actions(self, state: Match, seat: int) -> Sequence[Offer]:
        return _CONCEDE_OFFERS if self.legal_actions(state, seat) else ()

    def apply(self, state: Match, seat: int, action: RpsAction) -> Step[Match]:
        if isinstance(action, Concede):
            return _concede(state, seat)
        return self._play(state, seat, action.choice)

    def time_out(self, state: Match, seat: int) -> Step[Match]:
        return self._play(state, seat, None)

    def in_round(self, state: Match, seat: int) -> bool:
        return any(state.ready)

    def draw(self, state: Match, luck: Luck) -> NoReturn:
        raise AssertionError("Nothing is left to chance between two players.")

    def apply_draw(self, state: Match, drawn: Any) -> NoReturn:
        raise AssertionError("Nothing is left to chance between two players.")

    def _play(self, state: Match, seat: int, choice: Choice | None) -> Step[Match]:
        throws = _with_throw(state.throws, seat, choice)
        if not any(state.ready):
            waiting = replace(state, ready=(seat == 0, seat == 1), throws=throws)
            # Filed under the round before, this throw could be read in that round's replay.
            return Step(waiting, (ThrowMade(seat=seat),) if choice else (), starts_round=True)
        step = show_throws(state, throws)
        if self.plan.deal_seconds:
            step = replace(step, state=replace(step.state, resting=True))
        return _end_on_absence(step) or end_on_score(step, self.first_to, self.plan.rounds)


def _under_way(state: Match) -> bool:
    return state.seated == len(SEATS) and not state.ending


def _with_throw(throws: Throws, seat: int, choice: Choice | None) -> Throws:
    return (choice, throws[1]) if seat == 0 else (throws[0], choice)


def _concede(state: Match, seat: int) -> Step[Match]:
    """If the other player has thrown, that round is theirs too."""
    step = show_throws(state, state.throws) if any(state.ready) else Step(state)
    return end_match(step, 1 - seat, "conceded")


def _end_on_absence(step: Step[Match]) -> Step[Match] | None:
    """Two throws missed running lose the match, so a deserted table stops by itself."""
    last_two = step.state.history[:2]
    present = [seat for seat in SEATS if len(last_two) < 2 or any(throws[seat] for throws in last_two)]
    if len(present) == len(SEATS):
        return None
    return end_match(step, present[0], "timed_out") if present else end_match(step, None, "abandoned")
