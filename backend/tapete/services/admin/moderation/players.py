"""The players as the operator sees them: found by name, made operators, and taken off the boards."""

from collections.abc import Callable

from sqlalchemy import Connection, select, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.names import tag_of
from tapete.services.accounts.players import require_player
from tapete.services.admin.moderation.operator_log import Warrant
from tapete.services.common.refusals import Forbidden, NotFound
from tapete.services.common.text import fold
from tapete.services.common.times import day_of
from tapete.services.scoring.standings import league_of
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.models import Player, Standing


def describe(player: Player) -> str:
    traits = ["password" if player.password_hash else "guest"]
    traits += [trait for trait in ("bot", "hidden", "admin") if getattr(player, trait)]
    traits += ["banned"] if player.banned_at is not None else []
    name = _tagged(player.id, player.name)
    return f"{player.id}  seen {day_of(player.seen_at)}  {name}  ({', '.join(traits)})"


def _tagged(id: str, name: str) -> str:
    return f"{name}#{tag_of(id)}"


def change_player(connection: Connection, player_id: str, **values: object) -> None:
    """Their rows on the leaderboards follow: they show unless the player is hidden or banned."""
    # The player's row first: its lock keeps out a round that is ending meanwhile.
    connection.execute(update(Player).where(col(Player.id) == player_id).values(values))
    league = league_of(*statements.LOCK_PLAYER.rows(connection, {"player_id": player_id})[0])
    connection.execute(update(Standing).where(col(Standing.player_id) == player_id).values(league=league))


class PlayerModeration:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def search(self, text: str) -> list[Player]:
        part = fold(text)
        return await self._those(lambda id, name: part in fold(name) or id == text)

    async def find(self, called: str) -> Player:
        """By id, by name, or by name and tag. An id wins over someone who has taken it for a name."""
        folded = fold(called).replace(" #", "#")

        def answers(id: str, name: str) -> bool:
            return id == called or folded in (fold(n).replace(" #", "#") for n in (name, _tagged(id, name)))

        found = await self._those(answers)
        found = [player for player in found if player.id == called] or found
        if not found:
            raise NotFound(f"There is no player {called!r}. `tapete players` lists them.", "unknown_player")
        if len(found) > 1:
            listed = "\n".join(map(describe, found))
            raise NotNow(f"{len(found)} players are called that. Name one by id:\n{listed}")
        return found[0]

    async def require_admin(self, player_id: str) -> None:
        if not (await self._database.read(lambda connection: require_player(connection, player_id))).admin:
            raise Forbidden("Only an operator of this room can do that.", "not_admin")

    async def set_admin(self, player_id: str, admin: bool, warrant: Warrant) -> None:
        def write(connection: Connection) -> None:
            if require_player(connection, player_id).admin != admin:
                change_player(connection, player_id, admin=admin)
                warrant.log(connection, "make_admin" if admin else "unmake_admin", player_id)

        await self._database.write(write)

    async def set_hidden(self, player_id: str, hidden: bool, warrant: Warrant) -> None:
        """Their rounds go on counting, so showing them again loses nothing."""

        def write(connection: Connection) -> None:
            if require_player(connection, player_id).hidden != hidden:
                change_player(connection, player_id, hidden=hidden)
                warrant.log(connection, "hide" if hidden else "unhide", player_id)

        await self._database.write(write)

    async def _those(self, matches: Callable[[str, str], bool]) -> list[Player]:
        """Compared here, since neither database folds names as we do."""

        def read(connection: Connection) -> list[Player]:
            players = select(Player).where(col(Player.deleted_at).is_(None))
            rows = connection.execute(players.order_by(col(Player.seen_at).desc())).mappings()
            return [Player(**row) for row in rows if matches(row["id"], row["name"])]

        return await self._database.read(read)
