"""A table of rules alone, with scripted cards, and short ways to write a hand history."""

from dataclasses import replace
from random import Random

import orjson

from tapete.engine.cards import parse_cards
from tapete.engine.offers import find_offer, require_offered
from tapete.engine.rules import Luck
from tapete.engine.steps import Private
from tapete.engine.waits import Draw
from tapete.games.holdem.game import Holdem
from tapete.games.holdem.histories.reading import read_hand
from tapete.games.holdem.histories.replay import replay
from tapete.games.holdem.rules import HoldemRules
from tapete.games.holdem.settings import HoldemSettings

GAME = Holdem()


class Night:
    """Seat 0 has the first big blind, so with three players seat 1 has the button and acts first."""

    def __init__(self, stacks=(2000, 2000, 2000), house=(), seed=0, **settings):
        self.rules = HoldemRules(HoldemSettings(**{"seats": 9, "bots": 0} | settings))
        self.state = self.rules.opening()
        self.luck = Luck(Random(seed))
        self.script = []
        self.events = []
        self.results = ()
        self.buy_ins = []
        for seat, stack in enumerate(stacks):
            self.sit(seat, house=seat in house)
            self.state = self.state.with_chair(replace(self.state.chair(seat), stack=stack))

    def take(self, step):
        self.state = step.state
        self.events = [*([] if step.starts_round else self.events), *step.events]
        self.results = step.results or self.results
        self.buy_ins += step.buy_ins
        if isinstance(self.wait, Draw):
            drawn = parse_cards(self.script.pop(0)) if self.script else self.rules.draw(self.state, self.luck)
            self.take(self.rules.apply_draw(self.state, drawn))
        return self

    def sit(self, seat, house=False):
        return self.take(self.rules.sit(self.state, seat, house))

    def vacate(self, seat):
        assert not self.rules.in_round(self.state, seat)
        return self.take(self.rules.vacate(self.state, seat))

    def deal(self, *draws):
        """Hole cards come from the button's left."""
        self.script = list(draws)
        return self.take(self.rules.deal(self.state))

    def act(self, seat, type, **parameters):
        action = GAME.actions.validate_python({"type": type, **parameters})
        require_offered(action, [*self.rules.legal_actions(self.state, seat), *self.side_offers(seat)])
        return self.take(self.rules.apply(self.state, seat, action))

    def play(self, *moves):
        """Each move is made by the seat to act: "call", or ("raise", 60)."""
        for move in moves:
            type, parameters = (move, {}) if isinstance(move, str) else (move[0], {"amount": move[1]})
            self.act(self.to_act, type, **parameters)
        return self

    def time_out(self):
        return self.take(self.rules.time_out(self.state, self.to_act))

    def fold_round(self):
        while self.state.hand_in_play:
            self.play("fold")
        return self

    def check_down(self):
        while self.state.hand_in_play:
            self.play("showdown")
        return self

    def play_at_random(self, random):
        offers = orjson.loads(orjson.dumps(self.rules.legal_actions(self.state, self.to_act)))
        self.act(self.to_act, **random_bet(offers, random))

    @property
    def wait(self):
        return self.rules.waits_for(self.state)

    @property
    def to_act(self):
        return self.view().to_act

    @property
    def stacks(self):
        return [self.rules.chips(self.state, chair.seat) for chair in self.state.chairs]

    def view(self, seat=None):
        return self.rules.view(self.state, seat)

    def offers(self, seat):
        return [offer["type"] for offer in self.rules.legal_actions(self.state, seat)]

    def side_offers(self, seat):
        return self.rules.side_actions(self.state, seat)

    def told(self, seat):
        """The latest hand's events as a seat gets them."""
        seen = [event for event in self.events if not isinstance(event, Private) or event.seat == seat]
        return orjson.loads(orjson.dumps([getattr(event, "event", event) for event in seen]))


def random_bet(offers, random):
    """Mostly calls, with least raises and all-ins often enough to make side pots and short raises."""
    raising = find_offer(offers, "raise") or find_offer(offers, "bet")
    chance = random.random()
    if raising and chance < 0.25:
        least, most = raising["amount"]["min"], raising["amount"]["max"]
        return {"type": raising["type"], "amount": random.choice([least, most, random.randint(least, most)])}
    if find_offer(offers, "check"):
        return {"type": "check"}
    return {"type": "fold" if chance > 0.8 else "call"}


def history(stacks, actions, hands=None, blinds=(1, 2), **fields):
    """`actions` are apart by commas. Hands that are not given are unknown."""
    count = len(stacks)
    hands = hands.split() if hands else ["????"] * count
    dealt = [f"d dh p{place} {cards}" for place, cards in enumerate(hands, start=1)]
    return {
        "variant": "NT",
        "antes": [0] * count,
        "blinds_or_straddles": [*blinds, *[0] * (count - len(blinds))],
        "min_bet": blinds[1],
        "starting_stacks": list(stacks),
        "actions": dealt + [action.strip() for action in actions.split(",")],
    } | fields


def replayed(*arguments, **fields):
    return replay(read_hand(history(*arguments, **fields)))
