"""A Blackjack table for tests, dealt from a script or by a seeded generator."""

import json
from dataclasses import replace
from datetime import date
from random import Random

from tapete.engine.cards import SUITS
from tapete.engine.game import Occasion
from tapete.engine.offers import require_offered
from tapete.engine.rules import Luck
from tapete.engine.waits import Draw
from tapete.games.blackjack.game import Blackjack
from tapete.games.blackjack.shoe import take

GAME = Blackjack()


def settings_of(**settings):
    return GAME.settings_type.model_validate_json(json.dumps(settings))


def rules_of(**settings):
    return GAME.rules(settings_of(**settings), Occasion(date(2030, 1, 1)))


class Table:
    def __init__(self, chips=None, luck=0, **settings):
        self.rules = rules_of(**settings)
        self.state = self.rules.sit(self.rules.opening(), 0, False).state
        if chips is not None:
            self.state = replace(self.state, chips=chips)
        self.luck = Luck(Random(luck))
        self.script = None
        self.events, self.result, self.memory = [], None, None

    def deal(self, hand, dealer, then="", bet=10):
        """Cards are bare ranks; in `then`, `heads` makes the dealer hit and `tails` stand."""
        (first, second), (upcard, hole) = hand.split(), dealer.split()
        self.script = [first, upcard, second, hole, *then.split()]
        return self.play("bet", amount=bet)

    def play(self, *types, **parameters):
        for type in types:
            action = GAME.actions.validate_python({"type": type, **parameters})
            require_offered(action, self.rules.legal_actions(self.state, 0))
            self.events = []
            self._take(self.rules.apply(self.state, 0, action))
            while isinstance(self.rules.waits_for(self.state), Draw):
                drawn = self.rules.draw(self.state, self.luck) if self.script is None else self._scripted()
                self._take(self.rules.apply_draw(self.state, drawn))
        return self

    @property
    def view(self):
        return self.rules.view(self.state, 0)

    @property
    def legal(self):
        return [offer["type"] for offer in self.rules.legal_actions(self.state, 0)]

    @property
    def advice(self):
        return self.rules.advice(self.view, self.rules.legal_actions(self.state, 0))

    @property
    def outcomes(self):
        return [hand.outcome for hand in self.view.hands]

    def _take(self, step):
        self.state = step.state
        self.events += step.events
        if step.results:
            (self.result,) = step.results
        if step.memo:
            self.memory = self.rules.remember(self.memory, step.memo)

    def _scripted(self):
        if self.state.phase == "dealer_coin":
            return {"heads": True, "tails": False}[self.script.pop(0)]
        cards = []
        for _ in range(4 if self.state.phase == "deal" else 1):
            rank, shoe = self.script.pop(0), take(self.state.shoe, cards)
            cards.append(next(rank + suit for suit in SUITS if _holds(shoe, rank + suit)))
        return cards if self.state.phase == "deal" else cards[0]


def _holds(shoe, card):
    try:
        take(shoe, [card])
    except ValueError:
        return False
    return True
