"""Against the house: it throws first and seals its throw, and the player's throw opens it."""

from collections.abc import Sequence

from tapete.engine.frozen import replace
from tapete.engine.offers import Offer
from tapete.engine.rules import Luck
from tapete.engine.steps import Step
from tapete.engine.waits import Decision, Draw, Over, Wait
from tapete.games.rps.actions import RpsAction, Throw
from tapete.games.rps.coach import RpsAdvice, advise
from tapete.games.rps.commitment import OpenedCommitment, commit, draw_salt
from tapete.games.rps.events import HouseCommitted
from tapete.games.rps.rounds import end_on_score, show_throws
from tapete.games.rps.rules import THROW_OFFERS, RpsRules
from tapete.games.rps.state import Match
from tapete.games.rps.view import RpsView

PLAYER, HOUSE = 0, 1
_TURN_OF = {seat: Decision((seat,)) for seat in (PLAYER, HOUSE)}


class AgainstHouse(RpsRules):
    def waits_for(self, state: Match) -> Wait:
        if state.ending:
            return Over()
        if state.commitment:
            return _TURN_OF[PLAYER]
        return Draw() if state.ready[HOUSE] else _TURN_OF[HOUSE]

    def legal_actions(self, state: Match, seat: int) -> Sequence[Offer]:
        return THROW_OFFERS if self.waits_for(state) is _TURN_OF[seat] else ()

    def apply(self, state: Match, seat: int, action: RpsAction) -> Step[Match]:
        assert isinstance(action, Throw)
        if seat == HOUSE:
            return Step(replace(state, ready=(False, True), throws=(None, action.choice)))
        sealed = state.throws[HOUSE]
        assert sealed
        assert state.salt
        assert state.commitment
        opened = OpenedCommitment(sealed, state.salt, state.commitment)
        step = show_throws(state, (action.choice, sealed), opened)
        return end_on_score(step, self.first_to, self.plan.rounds)

    def draw(self, state: Match, luck: Luck) -> str:
        return draw_salt(luck.random)

    def apply_draw(self, state: Match, drawn: str) -> Step[Match]:
        sealed = state.throws[HOUSE]
        assert sealed
        commitment = commit(sealed, drawn)
        return Step(
            replace(state, salt=drawn, commitment=commitment), (HouseCommitted(commitment=commitment),)
        )

    def in_round(self, state: Match, seat: int) -> bool:
        return False  # A throw is settled as it is made, so leaving neither costs nor saves anything.

    def advice(self, view: RpsView, offers: Sequence[Offer]) -> RpsAdvice:
        return advise(view.history, house_learns=False)
