"""Passwords, which reserve a name and let a player in from another device."""

import asyncio
import math
import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection, delete, update
from sqlmodel import col

from tapete.engine.refusals import Malformed
from tapete.services.accounts.players import require_player, require_unreserved
from tapete.services.accounts.tokens import Caller, issue
from tapete.services.common.refusals import Banned, Forbidden, RateLimited, Unauthenticated
from tapete.services.common.retrying import retrying
from tapete.services.common.text import fold
from tapete.services.common.times import Clock
from tapete.store.database import Database
from tapete.store.errors import Conflict
from tapete.store.models import Player, Token
from tapete.store.rows import find

MIN_LENGTH = 8
MAX_LENGTH = 256
FREE_TRIES = 5
MAX_WAIT_SECONDS = 60  # Short, since anyone who knows a name can make its owner wait.

_FORGIVEN = {"failed_logins": 0, "next_login_at": 0}
_hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)  # Argon2id, as OWASP advises.


def _matches(password_hash: str, password: str) -> bool:
    try:
        return _hasher.verify(password_hash, unicodedata.normalize("NFKC", password))
    except VerificationError:
        return False


class Passwords:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._hashing = asyncio.Semaphore(2)  # Bounds the memory that a rush of logins takes.

    async def log_in(self, name: str, password: str) -> str:
        """Gives a token."""
        named = col(Player.reserved_name) == fold(name)
        # Whoever has had their name reset may not know the new one.
        was_named = (col(Player.barred_name) == fold(name), col(Player.reserved_name).is_not(None))
        player = await self._database.read(lambda c: find(c, Player, named) or find(c, Player, *was_named))
        if player is None or not await self._try(player.id, password):
            raise Unauthenticated("The name or the password is wrong.", "wrong_password")
        if player.banned_at is not None:
            raise Banned(player.ban_reason)
        return await self._database.write(
            lambda connection: issue(connection, player.id, "login", self._clock())[0]
        )

    async def change(self, caller: Caller, password: str, current: str | None) -> None:
        """Changing a password logs out every other device. Adding the first one does not."""
        player = await self._database.read(lambda connection: require_player(connection, caller.id))
        if player.password_hash and not await self._try(player.id, current or ""):
            raise Forbidden("The current password is wrong.", "wrong_password")
        await self.reset(player.id, password, keep_digest=caller.digest)

    async def reset(self, player_id: str, password: str, keep_digest: str = "") -> None:
        if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
            detail = f"A password has {MIN_LENGTH} to {MAX_LENGTH} characters."
            raise Malformed(detail, "bad_password", min=MIN_LENGTH, max=MAX_LENGTH)
        async with self._hashing:
            password_hash = await asyncio.to_thread(_hasher.hash, unicodedata.normalize("NFKC", password))

        def write(connection: Connection) -> None:
            player = require_player(connection, player_id)
            require_unreserved(connection, player.name, player_id)
            values = {"password_hash": password_hash, "reserved_name": fold(player.name)}
            connection.execute(update(Player).where(col(Player.id) == player_id).values(values | _FORGIVEN))
            if player.password_hash:
                others = (col(Token.kind) != "api", col(Token.digest) != keep_digest)
                connection.execute(delete(Token).where(col(Token.player_id) == player_id, *others))

        await retrying(lambda: self._database.write(write))

    async def _try(self, player_id: str, password: str) -> bool:
        """Each try counts as a failure before it is checked, so that guessing in parallel gains nothing."""
        this_player = update(Player).where(col(Player.id) == player_id)

        def count_try(connection: Connection) -> str:
            player, now = require_player(connection, player_id), self._clock()
            if now < player.next_login_at:
                wait = math.ceil(player.next_login_at - now)
                raise RateLimited(
                    f"Too many wrong passwords. Wait {wait} s.", "login_slowed", retry_after=wait
                )
            tries = player.failed_logins + 1
            wait = 0 if tries < FREE_TRIES else min(2 ** min(tries - FREE_TRIES + 1, 10), MAX_WAIT_SECONDS)
            counted = this_player.where(col(Player.failed_logins) == player.failed_logins)
            if not connection.execute(counted.values(failed_logins=tries, next_login_at=now + wait)).rowcount:
                raise Conflict
            return player.password_hash or ""

        password_hash = await retrying(lambda: self._database.write(count_try))
        async with self._hashing:
            right = await asyncio.to_thread(_matches, password_hash, password)
        if right:
            await self._database.write(
                lambda connection: connection.execute(this_player.values(_FORGIVEN)).rowcount
            )
        return right
