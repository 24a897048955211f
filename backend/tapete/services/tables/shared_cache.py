"""A bounded cache of big things that many tables share, each held in memory once."""

from collections.abc import Callable, MutableMapping
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

T = TypeVar("T")
Entry = TypeVar("Entry")


class SharedCache(Generic[T]):
    def __init__(self, bound: int, size_of: Callable[[T], int] = lambda _: 1) -> None:
        self._recent: LRUCache[str, T] = LRUCache(bound, lambda value: min(size_of(value), bound))
        self._in_use: WeakValueDictionary[str, T] = WeakValueDictionary()
        self._holders: list[Callable[[T], None]] = []

    def held_in(self, cache: MutableMapping[Any, Entry], part_of: Callable[[Entry], T | None]) -> None:
        """Entries of that cache go when their part does, so that the bound here is the real one."""

        def let_go(value: T) -> None:
            for key in [key for key, entry in cache.items() if part_of(entry) is value]:
                del cache[key]

        self._holders.append(let_go)

    def get(self, key: str) -> T | None:
        """It is found for as long as anyone holds it."""
        return self._in_use.get(key)

    def keep(self, key: str, value: T) -> T:
        """Gives the copy to use, which is an earlier one if anyone holds that."""
        value, recent = self._in_use.setdefault(key, value), self._recent
        while key not in recent and recent.currsize + recent.getsizeof(value) > recent.maxsize:
            _, dropped = recent.popitem()
            for let_go in self._holders:
                let_go(dropped)
        recent[key] = value
        return value
