"""Players and their names."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.names import clean_name, made_up_name, tag_of
from tapete.services.accounts.tokens import issue
from tapete.services.common.ids import new_id
from tapete.services.common.refusals import NotFound
from tapete.services.common.text import fold
from tapete.services.common.times import Clock, moment
from tapete.store.database import Database
from tapete.store.models import Player
from tapete.store.rows import add, count, find


@dataclass(frozen=True)
class PlayerName:
    """Guests may share a name; `tag` tells them apart."""

    id: str
    name: str
    tag: str
    bot: bool

    @classmethod
    def of(cls, id: str, name: str, bot: bool) -> "PlayerName":
        return cls(id, name, tag_of(id), bot)


@dataclass(frozen=True)
class Account(PlayerName):
    """A player, as they see themselves. Without a password they are a guest.

    `admin` marks an operator. `name_was_reset` holds from an operator's reset until they choose a name.
    `class_id` marks a roster pupil, to whom only that class is open.
    """

    has_password: bool
    created_at: datetime
    admin: bool
    name_was_reset: bool
    class_id: str | None


def require_player(connection: Connection, player_id: str) -> Player:
    player = find(connection, Player, col(Player.id) == player_id)
    if player is None or player.deleted_at is not None:
        raise _no_such_player()
    return player


def require_public_player(connection: Connection, player_id: str) -> Player:
    """One whose record anyone may read."""
    player = require_player(connection, player_id)
    if player.banned_at is not None or player.class_id:
        raise _no_such_player()
    return player


def _no_such_player() -> NotFound:
    return NotFound("There is no such player.", "unknown_player")


def names_of(connection: Connection, ids: Iterable[str | None]) -> dict[str | None, PlayerName]:
    """A deleted player's is empty."""
    names: dict[str | None, PlayerName] = {id: PlayerName.of(id, "", False) for id in ids if id}
    query = select(col(Player.id), col(Player.name), col(Player.bot)).where(col(Player.id).in_(list(names)))
    return names | {row.id: PlayerName.of(*row) for row in connection.execute(query)}


def require_unreserved(connection: Connection, name: str, player_id: str) -> None:
    if count(connection, Player, col(Player.reserved_name) == fold(name), col(Player.id) != player_id):
        raise NotNow(
            "That name belongs to a player with a password. Choose another, or log in.", "name_taken"
        )
    if count(connection, Player, col(Player.barred_name) == fold(name), col(Player.id) == player_id):
        raise NotNow("An operator has taken that name from you. Choose another.", "name_barred")


class Players:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def register(self, name: str | None, bot: bool) -> str:
        """Make a guest, and give their token."""
        now = self._clock()
        shown = made_up_name() if name is None else clean_name(name)
        player = Player(id=new_id(), name=shown, bot=bot, created_at=now, seen_at=now)

        def write(connection: Connection) -> str:
            if name is not None:
                require_unreserved(connection, shown, player.id)
            add(connection, player)
            return issue(connection, player.id, "login", now)[0]

        return await self._database.write(write)

    async def account(self, player_id: str) -> Account:
        player = await self._database.read(lambda connection: require_player(connection, player_id))
        shown = PlayerName.of(player.id, player.name, player.bot)
        return Account(
            **vars(shown),
            has_password=bool(player.password_hash),
            created_at=moment(player.created_at),
            admin=player.admin,
            name_was_reset=player.name_was_reset,
            class_id=player.class_id,
        )
