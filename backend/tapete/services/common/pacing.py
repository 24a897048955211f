"""Big jobs that need the database go a slice at a time, so that moves get in between."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import TypeVar

T = TypeVar("T")

SLICE_SECONDS = 0.002
REST = 2  # Times as long as the slice took. A slice takes longer in a busy room, and so the jobs yield more.
MAX_REST_SECONDS = 0.02


class Pacer:
    """All of a process's big jobs take turns, so ten of them weigh on the players no more than one."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._rest_until = 0.0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """For a few milliseconds of work. Never wait for a client or a worker process inside it."""
        async with self._lock:
            await asyncio.sleep(max(0, self._rest_until - time.monotonic()))
            started = time.monotonic()
            yield
            now = time.monotonic()
            self._rest_until = now + min(REST * (now - started), MAX_REST_SECONDS)

    async def slices(self, items: Iterable[T]) -> AsyncIterator[list[T]]:
        """Runs a generator, giving as many of its items at a time as it makes in one turn."""
        remaining = iter(items)
        while True:
            made = []
            async with self.turn():
                until = time.monotonic() + SLICE_SECONDS
                for item in remaining:
                    made.append(item)
                    if time.monotonic() >= until:
                        break
            if not made:
                return
            yield made
