"""A toy for up to 60 seats, each with its own clock and memory: everyone taps, whenever they like."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.game import Game, GameSettings, Ranking
from tapete.engine.offers import Action, offer
from tapete.engine.rules import Plan, Rules
from tapete.engine.steps import Event, Step
from tapete.engine.waits import Decision


class Tap(Action):
    """Tap."""

    type: Literal["tap"] = "tap"


@dataclass(frozen=True, kw_only=True)
class Tapped(Event):
    type: Literal["tapped"] = "tapped"


@dataclass(frozen=True)
class Tappers:
    seats: tuple[int, ...] = ()


class TappingRules(Rules):
    plan = Plan(seats=60, host_starts=True, turn_seconds=20, memory="taps")

    def opening(self):
        return Tappers()

    def sit(self, state, seat, house):
        return Step(Tappers((*state.seats, seat)), memos=((seat, b"s"),))

    def vacate(self, state, seat):
        return Step(Tappers(tuple(other for other in state.seats if other != seat)))

    def waits_for(self, state):
        return Decision(state.seats)

    def legal_actions(self, state, seat):
        return [offer("tap")]

    def apply(self, state, seat, action):
        return Step(state, (Tapped(),), memos=((seat, b"t"),))

    def remember(self, memory, memo):
        return (memory or b"") + memo

    def view(self, state, seat):
        return state

    def in_round(self, state, seat):
        return False

    def forfeit_action(self, state, seat):
        return Tap()

    draw = apply_draw = None


class Tapping(Game):
    id = "tapping"
    rules_version = 1
    settings_type = GameSettings
    state_type = view_type = Tappers
    action_type = Tap
    event_type = Tapped
    ranking = Ranking("win_rate", "share", established=20)
    has_start = True

    def rules(self, settings, occasion):
        return TappingRules()
