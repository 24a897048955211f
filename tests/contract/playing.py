"""Plays any game's rules at random, with no service or database, and records each step."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any

import orjson

from tapete.engine.game import Occasion
from tapete.engine.loop import Loop, take_step
from tapete.engine.waits import Decision, Over
from tests.support.players import random_action

MAX_STEPS = 2000


def plain(value):
    return orjson.loads(orjson.dumps(value))


@cache
def _study(game, name):
    return plain(game.study(name))


def rules_for(game, asked):
    settings = game.settings_type.model_validate_json(orjson.dumps(asked))
    name = game.study_name(settings)
    return game.rules(settings, Occasion(date(2030, 1, 16), study=name and _study(game, name)))


@dataclass(frozen=True)
class Played:
    kind: str  # sit, deal, draw or action.
    seat: int | None
    given: Any  # What was drawn, or the action as JSON.
    before: Any  # The state.
    step: Any


class Play(Loop):
    """`rounds` of random play, by the house's bots in their seats and by a monkey in the others."""

    def __init__(self, game, settings, random, rounds):
        rules = rules_for(game, settings)
        super().__init__(rules, rules.opening(), random, b"key")
        self.game = game
        self.random = random
        self.seats = range(rules.plan.seats)
        self.players = range(rules.plan.seats - rules.plan.house_bots)
        self.steps = []
        self.rounds = 0
        for seat in self.seats:
            self.sit(seat, house=seat not in self.players)
        if rules.plan.shared and rules.plan.host_starts:
            self.deal()
        self.started = len(self.steps)
        while not isinstance(wait := self.play_on(), Over) and self.rounds < rounds:
            assert len(self.steps) < MAX_STEPS, "random play does not end"
            self._play_the_monkey(wait)

    def apply(self, state, kind, seat, given):
        given = self.game.actions.validate_python(given) if kind == "action" else given
        return take_step(self.rules, state, kind, seat, given)

    def record(self, kind, seat, given, step):
        given = given.model_dump() if kind == "action" else plain(given)
        self.steps.append(Played(kind, seat, given, self.state, step))
        self.rounds += bool(step.results)

    def _play_the_monkey(self, wait):
        offers = {seat: self.rules.legal_actions(self.state, seat) for seat in self.players}
        seats = wait.seats if isinstance(wait, Decision) else [seat for seat in offers if offers[seat]]
        if not seats:
            assert wait.seconds is not None, "the table is stuck"
            self.deal()
            return
        seat = self.random.choice(seats)
        self.act(seat, self.game.actions.validate_python(random_action(plain(offers[seat]), self.random)))
