"""Slow work that tables share, such as a strategy table: worked out once, stored, and held in memory once."""

from dataclasses import dataclass
from typing import Any

import orjson

from tapete.engine.game import Game, GameSettings
from tapete.services.common.locks import Locks
from tapete.services.common.workers import QueueName, Workers
from tapete.services.tables.shared_cache import SharedCache
from tapete.store import statements
from tapete.store.database import Database

CACHED_STUDIES = 32  # About half a megabyte each.


@dataclass(frozen=True, eq=False)
class Study:
    """Hold this for as long as its `result`: while anyone does, nobody loads a second copy."""

    result: Any


class Studies:
    def __init__(self, database: Database, workers: Workers) -> None:
        self._database = database
        self._workers = workers
        self.cache: SharedCache[Study] = SharedCache(CACHED_STUDIES)
        self._studying = Locks()

    async def of(
        self, game: Game[Any], settings: GameSettings, queue: QueueName = "calculations"
    ) -> Study | None:
        """The game's study for these settings, worked out only the first time that anyone needs it."""
        name = game.study_name(settings)
        if name is None:
            return None
        fact = f"study/{game.id}/{game.rules_version}/{name}"
        # A lock for each queue, or a table would wait behind the slow one for a study that both want.
        async with self._studying(f"{queue}/{fact}"):
            study = self.cache.get(fact) or Study(orjson.loads(await self._stored(fact, game, name, queue)))
            return self.cache.keep(fact, study)

    async def _stored(self, fact: str, game: Game[Any], name: str, queue: QueueName) -> str:
        if rows := await self._database.peek(statements.FACT, name=fact):
            return str(rows[0][0])
        text = orjson.dumps(await self._workers.run(game.study, name, queue=queue)).decode()
        row = {"name": fact, "value": text}
        await self._database.write(lambda connection: statements.ADD_FACT.run(connection, row))
        return text
