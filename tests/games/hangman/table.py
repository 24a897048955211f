"""A Hangman table driven through the rules alone, as the play service would."""

from datetime import date
from random import Random

import orjson

from tapete.engine.game import Occasion
from tapete.engine.offers import require_offered
from tapete.engine.rules import Luck
from tapete.engine.waits import Draw
from tapete.games.hangman.game import Hangman
from tapete.games.hangman.settings import HangmanSettings

GAME = Hangman()
TODAY = date(2031, 3, 30)


class Player:
    """What lasts from one game session to the next."""

    def __init__(self, seed=0):
        self.random = Random(seed)
        self.memories = {}


class Table:
    def __init__(self, player=None, *, game=GAME, today=TODAY, challenge=False, key=b"key", **settings):
        self.game, self.key = game, key
        self.player = player or Player()
        self.rules = game.rules(HangmanSettings(**settings), Occasion(today, challenge))
        self.state = self.rules.opening()
        self.results, self.events = [], []
        self._deal()

    @property
    def view(self):
        return self.rules.view(self.state, 0)

    @property
    def offers(self):
        return {offer["type"]: offer for offer in self.rules.legal_actions(self.state, 0)}

    @property
    def shown(self):
        return "".join(character or "_" for character in self.view.pattern)

    def act(self, type, **fields):
        action = self.game.actions.validate_json(orjson.dumps({"type": type, **fields}))
        require_offered(action, list(self.offers.values()))
        self.events = []
        self._take(self.rules.apply(self.state, 0, action))
        self._deal()

    def guess(self, letters):
        for letter in letters:
            self.act("guess_letter", letter=letter)
        return self

    def solve(self):
        self.act("guess_word", word=self.state.word)
        return self

    def words(self, count):
        """Gives up on this word and the next few, and names them."""
        seen = []
        for _ in range(count):
            self.act("give_up")
            seen.append(self.view.word)
            if "next" in self.offers:
                self.act("next")
        return seen

    def leave(self):
        if self.rules.in_round(self.state, 0):
            self._take(self.rules.apply(self.state, 0, self.rules.forfeit_action(self.state, 0)))
        self._take(self.rules.close(self.state))

    def advice(self):
        return self.rules.advice(self.view, list(self.offers.values()))

    def _deal(self):
        if isinstance(self.rules.waits_for(self.state), Draw):
            luck = Luck(self.player.random, self.player.memories.get(self.rules.plan.memory), self.key)
            drawn = orjson.loads(orjson.dumps(self.rules.draw(self.state, luck)))
            self._take(self.rules.apply_draw(self.state, drawn))

    def _take(self, step):
        self.state = step.state
        self.results += step.results
        self.events += step.events
        if step.memo is not None:
            name, memories = self.rules.plan.memory, self.player.memories
            memories[name] = self.rules.remember(memories.get(name), step.memo)
