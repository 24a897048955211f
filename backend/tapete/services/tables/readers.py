"""Readers of one table share the work. Or, at a crowded one, it would grow with the square of the crowd."""

import asyncio
import random
from collections.abc import Callable
from typing import Any, TypeVar

from tapete.services.tables.table import Table

T = TypeVar("T")

CROWD = 10  # Seats taken, above which streams gather changes.
BEAT_SECONDS = 0.2
SPREAD_SECONDS = 0.04  # Moves get in between one beat's messages.

_KEPT = 64  # The readers of a version come close together.
_made: dict[tuple[int, object], tuple[Table, Any]] = {}


def is_crowded(table: Table) -> bool:
    return len(table.progress.seats) > CROWD


async def gather_changes(table: Table) -> None:
    """Wait for the next beat. All readers keep the same one, so that they can share the work."""
    if is_crowded(table):
        beat = -asyncio.get_running_loop().time() % BEAT_SECONDS
        await asyncio.sleep(beat + random.uniform(0, SPREAD_SECONDS))


def once_for_all(make: Callable[[Table], T], table: Table) -> T:
    """For what is the same to every reader of a version."""
    if not table.rules.plan.shared:
        return make(table)
    key = (id(table), make)
    if key not in _made:
        if len(_made) == _KEPT:
            del _made[next(iter(_made))]
        _made[key] = table, make(table)  # While the table is kept, nothing else can get its id.
    made: T = _made[key][1]
    return made
