"""Locks by name, which exist only while someone holds or wants them, or lately did."""

import asyncio
from functools import lru_cache
from weakref import WeakValueDictionary

KEPT_LOCKS = 1024  # A table in play then needs no new one for each move.


class Locks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._recent = lru_cache(KEPT_LOCKS)(self._find)

    def __call__(self, name: str) -> asyncio.Lock:
        return self._recent(name)

    def _find(self, name: str) -> asyncio.Lock:
        lock = self._locks.get(name)
        if lock is None:
            lock = self._locks[name] = asyncio.Lock()
        return lock
