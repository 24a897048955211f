"""A bounded cache."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

ValueT = TypeVar("ValueT")


class Recent(Generic[ValueT]):
    """Keeps the values used last, up to a total weight."""

    def __init__(self, capacity: int) -> None:
        self._room_left = capacity
        self._entries: OrderedDict[Hashable, tuple[ValueT, int]] = OrderedDict()

    def get(self, key: Hashable) -> ValueT | None:
        if key not in self._entries:
            return None
        self._entries.move_to_end(key)
        return self._entries[key][0]

    def put(self, key: Hashable, value: ValueT, weight: int = 1) -> ValueT:
        if key in self._entries:
            self._room_left += self._entries.pop(key)[1]
        self._entries[key] = (value, weight)
        self._room_left -= weight
        while self._room_left < 0:
            self._room_left += self._entries.popitem(last=False)[1][1]
        return value
