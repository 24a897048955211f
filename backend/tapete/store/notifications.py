"""PostgreSQL's LISTEN, through which servers tell each other of new versions."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import URL

from tapete.store.connect import POSTGRES_OPTIONS
from tapete.store.statements import CHANNEL

log = logging.getLogger(__name__)

RECONNECT_SECONDS = 1
_LOOK_UP_SECONDS = 0.2  # How soon the thread sees that it should stop.

Publish = Callable[[str, int], None]


async def listen(url: URL, publish: Publish) -> None:
    """Runs until cancelled. Notifications sent while it reconnects are lost; polling makes up for them."""
    loop, stopped = asyncio.get_running_loop(), threading.Event()

    def publish_on_loop(session_id: str, version: int) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(publish, session_id, version)

    # In a thread, since psycopg's async connection cannot run on Windows' default event loop.
    threading.Thread(
        target=_relay, args=(url, publish_on_loop, stopped), name="listener", daemon=True
    ).start()
    try:
        await loop.create_future()
    finally:
        stopped.set()


def _relay(url: URL, publish: Publish, stopped: threading.Event) -> None:
    import psycopg

    # As the engine gives them. libpq would read the URL itself by other rules, where `+` is no space.
    _, arguments = url.get_dialect()().create_connect_args(url)
    failing = False
    while not stopped.is_set():
        try:
            with psycopg.connect(**{**arguments, **POSTGRES_OPTIONS}, autocommit=True) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                if failing:
                    log.info("Listening to the database again.")
                failing = False
                while not stopped.is_set():
                    for notification in connection.notifies(timeout=_LOOK_UP_SECONDS):
                        session_id, _, version = notification.payload.partition(" ")
                        if version.isdecimal():
                            publish(session_id, int(version))
        except psycopg.Error as error:
            if not failing and not stopped.is_set():
                log.warning("Not listening to the database, so other servers' updates come late: %s", error)
            failing = True
        stopped.wait(RECONNECT_SECONDS)
