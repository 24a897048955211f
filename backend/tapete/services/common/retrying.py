"""Work that reads, decides, and writes under a version check is simply done again when it loses a race."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import TypeVar

from tapete.services.common.refusals import Overloaded
from tapete.store.errors import Conflict

T = TypeVar("T")
ATTEMPTS = 12


async def retrying(attempt: Callable[[], Awaitable[T]]) -> T:
    for failures in range(ATTEMPTS):
        try:
            return await attempt()
        except Conflict:
            await asyncio.sleep(random.random() * 0.005 * failures)
    raise Overloaded("Too many changes arrived at once. Try again.")
