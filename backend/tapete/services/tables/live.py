"""Wakes whoever waits for a table's next version, whichever process made it."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.services.common.refusals import Banned, Overloaded, RateLimited
from tapete.store.database import Database
from tapete.store.errors import StoreUnavailable
from tapete.store.models import GameSession, Player

MAX_FOLLOWERS = 5000
MAX_FOLLOWERS_PER_PLAYER = 128
SQLITE_POLL_SECONDS = 0.1
TABLES_A_POLL = 50
COMPANY_SECONDS = 600
POSTGRES_POLL_SECONDS = 2  # Only to make up for a lost notification.
BANNED = "banned:"  # Before a player's id, where a notification has a table's.
LATEST_BANS = 100  # More than can fall between two polls.

_LATEST_BANNED = (
    select(col(Player.id))
    .where(col(Player.banned_at) > 0)
    .order_by(col(Player.banned_at).desc())
    .limit(LATEST_BANS)
)


@dataclass(eq=False)
class Follower:
    """A socket or a long poll. It holds no messages, only a flag, so a slow one cannot pile anything up."""

    news: asyncio.Event = field(default_factory=asyncio.Event)
    version: int = 0  # The newest that it has read.
    announced: int = 0  # The newest that it has been woken for.
    banned: bool = False

    async def wait(self, seconds: float | None = None) -> None:
        if self.banned:
            raise Banned
        if seconds is None:
            await self.news.wait()
        else:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self.news.wait()
        if self.banned:
            raise Banned


class Live:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._followers: dict[str, set[Follower]] = {}
        self._per_player: dict[str, set[Follower]] = {}
        # Tables whose news a poll found first. Those that this process does not then publish were another's.
        self._unexplained: set[str] = set()
        self._company_until = 0.0
        self.followers = 0
        self.closing = False

    @contextmanager
    def follow(self, session_id: str, player_id: str) -> Iterator[Follower]:
        """Follow first and read afterwards, so that no version slips between the two."""
        if self.followers >= MAX_FOLLOWERS:
            raise Overloaded("This server has no room for more live connections.")
        if len(self._per_player.get(player_id, ())) >= MAX_FOLLOWERS_PER_PLAYER:
            detail = f"You have {MAX_FOLLOWERS_PER_PLAYER} live connections open."
            raise RateLimited(detail, "too_many_connections", retry_after=5)
        follower = Follower()
        self._followers.setdefault(session_id, set()).add(follower)
        self._per_player.setdefault(player_id, set()).add(follower)
        self.followers += 1
        try:
            yield follower
        finally:
            self.followers -= 1
            self._per_player[player_id].remove(follower)
            if not self._per_player[player_id]:
                del self._per_player[player_id]
            self._followers[session_id].remove(follower)
            if not self._followers[session_id]:
                del self._followers[session_id]

    def publish(self, session_id: str, version: int) -> None:
        if session_id.startswith(BANNED):
            self.dismiss(session_id.removeprefix(BANNED))
        self._unexplained.discard(session_id)
        self._wake(session_id, version)

    def _wake(self, session_id: str, version: int) -> bool:
        """Returns whether it was news to anyone."""
        woken = False
        for follower in self._followers.get(session_id, ()):
            if follower.version < version and follower.announced < version:
                follower.announced, woken = version, True
                follower.news.set()
        return woken

    def dismiss(self, player_id: str) -> None:
        """End the sockets and long polls of a player who has been banned."""
        for follower in self._per_player.get(player_id, ()):
            follower.banned = True
            follower.news.set()

    def close(self) -> None:
        """Let every long poll answer now, so that the server can stop."""
        self.closing = True
        for followers in self._followers.values():
            for follower in followers:
                follower.news.set()

    async def poll(self) -> None:
        """Look for versions and bans that other processes have made."""
        while True:
            await asyncio.sleep(self._sqlite_pause() if self._database.is_sqlite else POSTGRES_POLL_SECONDS)
            with suppress(StoreUnavailable):
                if self._followers and self._database.may_have_changed():
                    await self.catch_up()

    def _sqlite_pause(self) -> float:
        """A poll reads every followed table, which is waste while this process makes all the changes."""
        alone = time.monotonic() > self._company_until
        return SQLITE_POLL_SECONDS * (min(max(1, len(self._followers) / TABLES_A_POLL), 10) if alone else 1)

    async def catch_up(self) -> None:
        query = select(col(GameSession.id), col(GameSession.version)).where(
            col(GameSession.id).in_(list(self._followers))
        )

        def read(connection: Connection) -> tuple[list[str], list[tuple[str, int]]]:
            versions = [(id, version) for id, version in connection.execute(query)]
            return list(connection.scalars(_LATEST_BANNED)), versions

        banned, versions = await self._database.read(read)
        for player_id in banned:
            self.dismiss(player_id)
        if self._unexplained:
            self._company_until = time.monotonic() + COMPANY_SECONDS
        self._unexplained = {id for id, version in versions if self._wake(id, version)}
