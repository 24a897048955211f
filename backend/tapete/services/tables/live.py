"""Wakes whoever waits for a table's next version, whichever process made it."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.services.common.refusals import Overloaded, RateLimited
from tapete.store.database import Database
from tapete.store.errors import StoreUnavailable
from tapete.store.models import GameSession

MAX_FOLLOWERS = 5000
MAX_FOLLOWERS_PER_PLAYER = 128
SQLITE_POLL_SECONDS = 0.1
POSTGRES_POLL_SECONDS = 2  # Only to make up for a lost notification.


@dataclass(eq=False)
class Follower:
    """A socket or a long poll. It holds no messages, only a flag, so a slow one cannot pile anything up."""

    news: asyncio.Event = field(default_factory=asyncio.Event)
    version: int = 0  # The newest that it has read.

    async def wait(self, seconds: float | None = None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.news.wait()


class Live:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._followers: dict[str, set[Follower]] = {}
        self._per_player: Counter[str] = Counter()
        self.followers = 0
        self.closing = False

    @contextmanager
    def follow(self, session_id: str, player_id: str) -> Iterator[Follower]:
        """Follow first and read afterwards, so that no version slips between the two."""
        if self.followers >= MAX_FOLLOWERS:
            raise Overloaded("This server has no room for more live connections.")
        if self._per_player[player_id] >= MAX_FOLLOWERS_PER_PLAYER:
            detail = f"You have {MAX_FOLLOWERS_PER_PLAYER} live connections open."
            raise RateLimited(detail, "too_many_connections", retry_after=5)
        follower = Follower()
        self._followers.setdefault(session_id, set()).add(follower)
        self._per_player[player_id] += 1
        self.followers += 1
        try:
            yield follower
        finally:
            self.followers -= 1
            self._per_player[player_id] -= 1
            if not self._per_player[player_id]:
                del self._per_player[player_id]
            self._followers[session_id].remove(follower)
            if not self._followers[session_id]:
                del self._followers[session_id]

    def publish(self, session_id: str, version: int) -> None:
        for follower in self._followers.get(session_id, ()):
            if follower.version < version:
                follower.news.set()

    def close(self) -> None:
        """Let every long poll answer now, so that the server can stop."""
        self.closing = True
        for followers in self._followers.values():
            for follower in followers:
                follower.news.set()

    async def poll(self) -> None:
        """Look for versions that other processes have made."""
        while True:
            await asyncio.sleep(SQLITE_POLL_SECONDS if self._database.is_sqlite else POSTGRES_POLL_SECONDS)
            with suppress(StoreUnavailable):
                if self._followers and self._database.may_have_changed():
                    await self.catch_up()

    async def catch_up(self) -> None:
        query = select(col(GameSession.id), col(GameSession.version)).where(
            col(GameSession.id).in_(list(self._followers))
        )

        def versions(connection: Connection) -> list[tuple[str, int]]:
            return [(id, version) for id, version in connection.execute(query)]

        for session_id, version in await self._database.read(versions):
            self.publish(session_id, version)
