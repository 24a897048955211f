"""At a crowded table, one message for each reader and move would grow with the square of the crowd."""

import asyncio

from tapete.services.tables.table import Table

CROWD = 10  # Seats taken, above which streams gather changes.
GATHER_SECONDS = 0.2


async def gather_changes(table: Table) -> None:
    """Wait for the next beat. All readers keep the same one, so none sees a new round before another."""
    if len(table.progress.seats) > CROWD:
        await asyncio.sleep(-asyncio.get_running_loop().time() % GATHER_SECONDS)
