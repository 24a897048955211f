"""PostgreSQL's LISTEN, through which servers tell each other of new versions."""

import asyncio
import logging
from collections.abc import Callable

from sqlalchemy import URL

from tapete.store.connect import POSTGRES_OPTIONS
from tapete.store.statements import CHANNEL

log = logging.getLogger(__name__)

RECONNECT_SECONDS = 1


async def listen(url: URL, publish: Callable[[str, int], None]) -> None:
    """Runs until cancelled. Notifications sent while it reconnects are lost; polling makes up for them."""
    import psycopg

    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        try:
            connection = await psycopg.AsyncConnection.connect(address, autocommit=True, **POSTGRES_OPTIONS)
            async with connection:
                await connection.execute(f"LISTEN {CHANNEL}")
                async for notification in connection.notifies():
                    session_id, _, version = notification.payload.partition(" ")
                    if version.isdecimal():
                        publish(session_id, int(version))
        except psycopg.Error as error:
            log.debug("Not listening to the database: %s", error)
        await asyncio.sleep(RECONNECT_SECONDS)
