"""Plays any game's rules at random, with no service or database, and records each step."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any

import orjson

from tapete.engine.game import Occasion
from tapete.engine.rules import Luck
from tapete.engine.waits import Decision, Draw, Over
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


class Play:
    """`rounds` of random play, by the house's bots in their seats and by a monkey in the others."""

    def __init__(self, game, settings, random, rounds):
        self.game = game
        self.rules = rules = rules_for(game, settings)
        self.seats = range(rules.plan.seats)
        self.players = range(rules.plan.seats - rules.plan.house_bots)
        self.state = rules.opening()
        self.steps = []
        self._random = random
        self._memory = None
        for seat in self.seats:
            self._take("sit", seat, seat not in self.players)
        if rules.plan.shared and rules.plan.host_starts:
            self._take("deal", None, None)
        self.started = len(self.steps)
        while rounds and not isinstance(rules.waits_for(self.state), Over):
            assert len(self.steps) < MAX_STEPS, "random play does not end"
            rounds -= bool(self._take(*self._next()).results)

    def apply(self, state, kind, seat, given):
        match kind:
            case "sit":
                return self.rules.sit(state, seat, given)
            case "deal":
                return self.rules.deal(state)
            case "draw":
                return self.rules.apply_draw(state, given)
        return self.rules.apply(state, seat, self.game.actions.validate_python(given))

    def _next(self):
        rules, state, random = self.rules, self.state, self._random
        wait, luck = rules.waits_for(state), Luck(random, self._memory, b"key")
        if isinstance(wait, Draw):
            return "draw", None, plain(rules.draw(state, luck))
        seats = (
            wait.seats
            if isinstance(wait, Decision)
            else [s for s in self.players if rules.legal_actions(state, s)]
        )
        if not seats:
            assert wait.seconds is not None, "the table is stuck"
            return "deal", None, None
        seat = next((seat for seat in seats if seat not in self.players), None)
        if seat is not None:
            action = rules.house_action(rules.view(state, seat), rules.legal_actions(state, seat), luck)
            return "action", seat, action.model_dump()
        seat = random.choice(seats)
        return "action", seat, random_action(plain(rules.legal_actions(state, seat)), random)

    def _take(self, kind, seat, given):
        step = self.apply(self.state, kind, seat, given)
        self.steps.append(Played(kind, seat, given, self.state, step))
        self.state = step.state
        if step.memo is not None and self.rules.plan.memory:
            self._memory = self.rules.remember(self._memory, step.memo)
        return step
