"""The whole application in this process, with a clock that the test moves and draws that it can script."""

import copy
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from random import Random

from starlette.testclient import TestClient

from tapete.app import create_app
from tapete.games import all_games
from tapete.services.room import World
from tapete.settings import Settings
from tests.support.players import Player, Visitor

NOON_ON_A_WEDNESDAY = datetime(2030, 1, 16, 12, tzinfo=UTC).timestamp()


def _scripted(game, draws):
    def rules_of(settings, occasion):
        real = game.rules(settings, occasion)
        rules = copy.copy(real)
        vars(rules)["draw"] = lambda state, luck: draws.popleft() if draws else real.draw(state, luck)
        return rules

    stand_in = copy.copy(game)
    stand_in.rules = rules_of
    return stand_in


class Api(Visitor):
    """`draws` holds answers for the next draws, in the form that the game's `draw` gives."""

    def __init__(self, database_url, registry=None, seed=1, **settings):
        self.settings = Settings(**{"database_url": database_url, "rate_limits": False} | settings)
        self.draws = deque()
        self._random = Random()
        games = registry or all_games(self.settings.words_file)
        world = World(lambda: self.now, self._random, lambda: ThreadPoolExecutor(1), lambda: self.real_now)
        self.app = create_app(
            self.settings, {id: _scripted(game, self.draws) for id, game in games.items()}, world
        )
        self.start_afresh(database_url, seed)

    def start_afresh(self, database_url, seed=1):
        """A new room behind the same routes, which take longer to build than most tests to run."""
        self.settings.database_url = database_url
        self.now = NOON_ON_A_WEDNESDAY
        self.real_now = 0
        self.draws.clear()
        self._random.seed(seed)
        super().__init__(TestClient(self.app))
        self.http.__enter__()
        return self

    @property
    def room(self):
        return self.app.state.room

    def player(self, name=None, bot=False):
        return Player(self.http, name, bot)

    def call(self, function, *arguments):
        """Await a service on the application's own loop."""
        return self.http.portal.call(function, *arguments)

    def sql(self, statement):
        """Reach behind the services. Gives the rows, if there are any."""

        def run(connection):
            result = connection.exec_driver_sql(statement)
            return [tuple(row) for row in result] if result.returns_rows else None

        return self.call(self.room.database.write, run)

    def advance(self, seconds):
        """Let time pass, and fire what has come due."""
        self.now += seconds
        self.call(self.room.clocks.sweep)

    def suspend(self, seconds):
        """Let time pass in which the server does not run."""

        async def wake():  # On its loop, so that no sweep sees one clock moved without the other.
            self.now += seconds
            self.real_now += seconds
            await self.room.clocks.sweep()

        self.call(wake)

    def run_out(self, session):
        """Let the deadline of this game session pass."""
        self.advance(datetime.fromisoformat(session["deadline"]).timestamp() - self.now + 0.01)

    def differences(self):
        """What `tapete check` would report."""
        return self.call(self.room.audit.differences)

    def restart(self, down_for=0):
        self.close()
        self.now += down_for
        self.http.__enter__()
        self.call(self.room.clocks.grant_extra_time)

    def close(self):
        self.http.__exit__(None, None, None)
