"""Tokens, and who holds them. Only a token's digest is stored."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, delete, select, update
from sqlmodel import col

from tapete.engine.frozen import quick_init
from tapete.engine.refusals import NotNow
from tapete.services.common.ids import new_id
from tapete.services.common.refusals import Banned, ClassOnly, NotFound, Unauthenticated
from tapete.services.common.text import clean_line
from tapete.services.common.times import DAY, HOUR, Clock, moment
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.models import Player, Token
from tapete.store.rows import add, count, fetch

TokenKind = Literal["login", "api", "move", "pupil"]
DEVICE_LINK: TokenKind = "move"  # As it is stored.
PUPIL: TokenKind = "pupil"

MAX_TOKENS = 50  # Of each kind. The oldest login makes way for a new one.
MAX_LABEL_LENGTH = 60
DEVICE_LINK_SECONDS = 600
REMEMBERED_TOKENS, REMEMBERED_SECONDS = 4096, 60
PUPIL_SECONDS = 12 * HOUR  # A browser that reopens its tabs keeps its cookies too, for tomorrow's pupil.


@quick_init
@dataclass(frozen=True)
class Caller:
    id: str
    name: str
    bot: bool
    digest: str  # Of the token that they came with.
    class_id: str | None = None  # Of a roster pupil.

    def require_within(self, club_id: str | None) -> None:
        """Given the club of a table or a challenge, if it has one."""
        if self.class_id and club_id != self.class_id:
            raise ClassOnly

    def confirm(self, connection: Connection) -> None:
        """That the token still stands, as part of a write."""
        if not statements.TOKEN_STANDS.rows(connection, {"digest": self.digest}):
            raise _not_valid()


@dataclass(frozen=True)
class ApiToken:
    id: str
    label: str
    created_at: datetime


@dataclass(frozen=True)
class NewApiToken(ApiToken):
    """The token itself is shown only this once."""

    token: str


def _not_valid() -> Unauthenticated:
    return Unauthenticated("That token is not valid. It may have been revoked.")


def digest_of(token: str) -> str:
    # A token has 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue(
    connection: Connection, player_id: str, kind: TokenKind, now: float, label: str = ""
) -> tuple[str, Token]:
    token = "tap_" + secrets.token_urlsafe(32)
    row = Token(
        digest=digest_of(token),
        id=new_id(),
        player_id=player_id,
        kind=kind,
        label=label,
        created_at=now,
    )
    of_its_kind = (col(Token.player_id) == player_id, col(Token.kind) == kind)
    newest = select(col(Token.digest)).where(*of_its_kind).order_by(col(Token.created_at).desc())
    kept = 0 if kind == DEVICE_LINK else MAX_TOKENS - 1
    connection.execute(delete(Token).where(*of_its_kind, col(Token.digest).not_in(newest.limit(kept))))
    add(connection, row)
    return token, row


class Tokens:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._known: dict[str, Caller] = {}  # By token.
        self._known_since = clock()

    def remembered(self, token: str) -> Caller | None:
        """Who held it a moment ago. Before they get any answer, `Caller.confirm` or `identify` must pass."""
        if abs((now := self._clock()) - self._known_since) > REMEMBERED_SECONDS:
            self._known, self._known_since = {}, now
        return self._known.get(token)

    async def identify(self, token: str) -> Caller:
        self._known.pop(token, None)
        digest = digest_of(token)
        rows = await self._database.peek(statements.TOKEN_HOLDER, digest=digest)
        if not rows or rows[0][4] == DEVICE_LINK:
            raise _not_valid()
        id, name, bot, seen_at, kind, banned_at, ban_reason, class_id, issued_at = rows[0]
        if kind == PUPIL and self._clock() - issued_at > PUPIL_SECONDS:
            raise Unauthenticated("That sign-in has run out. Enter the code again.")
        if banned_at is not None:
            raise Banned(ban_reason)
        if (now := self._clock()) - seen_at > DAY / 2:
            seen = update(Player).where(col(Player.id) == id).values(seen_at=now)
            await self._database.write(lambda connection: connection.execute(seen).rowcount)
        caller = Caller(id, name, bool(bot), digest, class_id)
        if not class_id and len(self._known) < REMEMBERED_TOKENS:
            self._known[token] = caller
        return caller

    async def recheck(self, token: str) -> None:
        """Refuses as `identify` does, and mostly costs less: a socket asks before each message."""
        caller = self.remembered(token)
        if not (caller and await self._database.peek(statements.TOKEN_STANDS, digest=caller.digest)):
            await self.identify(token)

    async def log_out(self, caller: Caller) -> None:
        await self._database.write(
            lambda c: c.execute(delete(Token).where(col(Token.digest) == caller.digest)).rowcount
        )

    async def sign_pupil_out(self, token: str) -> None:
        that = delete(Token).where(col(Token.digest) == digest_of(token), col(Token.kind) == PUPIL)
        await self._database.write(lambda connection: connection.execute(that).rowcount)

    async def api_tokens(self, player_id: str) -> list[ApiToken]:
        query = select(Token).where(col(Token.player_id) == player_id, col(Token.kind) == "api")
        rows = await self._database.read(lambda c: fetch(c, Token, query.order_by(col(Token.created_at))))
        return [ApiToken(row.id, row.label, moment(row.created_at)) for row in rows]

    async def make_api_token(self, player_id: str, label: str) -> NewApiToken:
        label = clean_line(label, "label", MAX_LABEL_LENGTH)

        def write(connection: Connection) -> NewApiToken:
            if (
                count(connection, Token, col(Token.player_id) == player_id, col(Token.kind) == "api")
                >= MAX_TOKENS
            ):
                raise NotNow(
                    f"You have {MAX_TOKENS} API tokens. Revoke one first.",
                    "too_many_tokens",
                    limit=MAX_TOKENS,
                )
            token, row = issue(connection, player_id, "api", self._clock(), label)
            return NewApiToken(row.id, label, moment(row.created_at), token)

        return await self._database.write(write)

    async def revoke(self, player_id: str, token_id: str) -> None:
        that = delete(Token).where(col(Token.player_id) == player_id, col(Token.id) == token_id)
        if not await self._database.write(lambda connection: connection.execute(that).rowcount):
            raise NotFound("You have no such token.", "unknown_token")

    async def make_device_code(self, player_id: str) -> str:
        """Works once, for a few minutes, and cancels any earlier code."""
        return await self._database.write(
            lambda connection: issue(connection, player_id, DEVICE_LINK, self._clock())[0]
        )

    async def redeem_device_code(self, code: str) -> str:
        """Gives a login token for the code's player."""

        def write(connection: Connection) -> str:
            now = self._clock()
            fresh = (col(Token.kind) == DEVICE_LINK, col(Token.created_at) > now - DEVICE_LINK_SECONDS)
            spend = (
                delete(Token)
                .where(col(Token.digest) == digest_of(code), *fresh)
                .returning(col(Token.player_id))
            )
            player_id = connection.execute(spend).scalar_one_or_none()
            if player_id is None:
                raise NotFound("That link has been used or has expired. Make a new one.", "unknown_move_link")
            return issue(connection, player_id, "login", now)[0]

        return await self._database.write(write)
