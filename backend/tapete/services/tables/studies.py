"""Slow work that tables share, such as a strategy table: worked out once, stored, and held in memory once."""

from collections.abc import Callable, MutableMapping
from dataclasses import dataclass
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import orjson
from cachetools import LRUCache

from tapete.engine.game import Game, GameSettings
from tapete.services.common.locks import Locks
from tapete.services.common.workers import QueueName, Workers
from tapete.store import statements
from tapete.store.database import Database

CACHED_STUDIES = 32  # About half a megabyte each.

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Study:
    """Hold this for as long as its `result`: while anyone does, nobody loads a second copy."""

    result: Any


class Studies:
    def __init__(self, database: Database, workers: Workers) -> None:
        self._database = database
        self._workers = workers
        self._recent: LRUCache[str, Study] = LRUCache(CACHED_STUDIES)
        self._in_use: WeakValueDictionary[str, Study] = WeakValueDictionary()
        self._studying = Locks()
        self._holders: list[Callable[[Study], None]] = []

    def held_in(self, cache: MutableMapping[Any, T], study_of: Callable[[T], Study | None]) -> None:
        """Entries of that cache go when their study does, so that the bound here is the real one."""

        def let_go(study: Study) -> None:
            for key in [key for key, entry in cache.items() if study_of(entry) is study]:
                del cache[key]

        self._holders.append(let_go)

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
            study = self._in_use.get(fact)
            if study is None:
                text = await self._stored(fact, game, name, queue)
                study = self._in_use.setdefault(fact, Study(orjson.loads(text)))
        if fact not in self._recent and len(self._recent) == self._recent.maxsize:
            _, dropped = self._recent.popitem()
            for let_go in self._holders:
                let_go(dropped)
        self._recent[fact] = study
        return study

    async def _stored(self, fact: str, game: Game[Any], name: str, queue: QueueName) -> str:
        if rows := await self._database.peek(statements.FACT, name=fact):
            return str(rows[0][0])
        text = orjson.dumps(await self._workers.run(game.study, name, queue=queue)).decode()
        row = {"name": fact, "value": text}
        await self._database.write(lambda connection: statements.ADD_FACT.run(connection, row))
        return text
