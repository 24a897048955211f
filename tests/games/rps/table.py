"""Plays the rules against the house as the play service does, with nothing stored."""

from datetime import date
from random import Random

from tapete.engine.game import Occasion
from tapete.engine.rules import Luck
from tapete.games.rps.actions import Throw
from tapete.games.rps.choices import NET
from tapete.games.rps.game import RockPaperScissors
from tapete.games.rps.settings import RpsSettings

GAME = RockPaperScissors()
TODAY = date(2026, 1, 1)


def rules_for(**settings):
    return GAME.rules(RpsSettings(**settings), Occasion(TODAY))


class Player:
    """Holds what outlives a game session."""

    def __init__(self, seed=0, memory=None):
        self.random = Random(seed)
        self.memory = memory


class HouseTable:
    def __init__(self, player=None, **settings):
        self.player = player or Player()
        self.rules = rules_for(**settings)
        self.state = self.rules.opening()
        self.events = []
        self.house_moves()

    @property
    def view(self):
        return self.rules.view(self.state, 0)

    @property
    def sealed(self):
        """The house's secret."""
        return self.state.throws[1]

    def throw(self, choice):
        """Gives the player's net win."""
        self.events = []
        step = self.take(self.rules.apply(self.state, 0, Throw(choice=choice)))
        if not self.state.ending:
            self.house_moves()
        return NET[step.results[0].outcome]

    def house_moves(self):
        rules, luck = self.rules, Luck(self.player.random, self.player.memory)
        action = rules.house_action(rules.view(self.state, 1), rules.legal_actions(self.state, 1), luck)
        self.take(rules.apply(self.state, 1, action))
        self.take(rules.apply_draw(self.state, rules.draw(self.state, luck)))

    def take(self, step):
        self.state = step.state
        self.events += step.events
        if step.memo is not None:
            self.player.memory = self.rules.remember(self.player.memory, step.memo)
        return step
