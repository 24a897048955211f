"""Lists that a player keeps under a title, to start games from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, delete, select, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.engine.stored import shapes_of
from tapete.services.common.ids import new_id
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.common.text import clean_line
from tapete.services.common.times import Clock, day_of
from tapete.services.groups.challenges.challenges import MAX_TITLE_LENGTH
from tapete.services.tables.rulebook import Rulebook, Setup
from tapete.services.tables.typed_lists import TypedList
from tapete.store.database import Database
from tapete.store.models import SavedListRow
from tapete.store.rows import add, count, fetch, find

MAX_SAVED_LISTS = 200


@dataclass(frozen=True)
class Saved:
    row: SavedListRow
    settings: Any  # The game's, with the list's id in place of its text.


class SavedLists:
    """For any game whose `list_type` has `entries`."""

    def __init__(self, database: Database, rulebook: Rulebook, clock: Clock) -> None:
        self._database = database
        self._rulebook = rulebook
        self._clock = clock

    async def save(
        self, owner_id: str, game: str, title: str, settings: Mapping[str, Any], id: str | None = None
    ) -> Saved:
        """With an `id`, in place of that list. Games already made from it keep their words."""
        now, title = self._clock(), clean_line(title, "title", MAX_TITLE_LENGTH)
        setup: Setup = await self._rulebook.resolve(game, settings, day_of(now))
        assert setup.typed_list
        row = SavedListRow(
            id=id or new_id(),
            owner_id=owner_id,
            game=game,
            title=title,
            size=len(setup.typed_list.entries.entries),
            updated_at=now,
            settings=setup.stored_settings,
            list_id=setup.typed_list.id,
        )

        def write(connection: Connection) -> None:
            setup.keep_list(connection)
            if id:
                _require(connection, id, owner_id, game)
                connection.execute(update(SavedListRow).where(col(SavedListRow.id) == id), row.model_dump())
            elif count(connection, SavedListRow, col(SavedListRow.owner_id) == owner_id) < MAX_SAVED_LISTS:
                add(connection, row)
            else:
                detail = f"You have {MAX_SAVED_LISTS} saved lists. Delete one first."
                raise NotNow(detail, "too_many_lists", limit=MAX_SAVED_LISTS)

        await self._database.write(write)
        return self._saved(row)

    async def of(self, owner_id: str, game: str, window: Window) -> Page[Saved]:
        """The last one saved comes first."""
        query = select(SavedListRow).where(
            col(SavedListRow.owner_id) == owner_id, col(SavedListRow.game) == game
        )
        query = query.order_by(col(SavedListRow.updated_at).desc(), col(SavedListRow.id))
        page = window.of(await self._database.read(lambda c: fetch(c, SavedListRow, query)))
        return Page(list(map(self._saved, page.items)), page.next)

    async def read(self, id: str, owner_id: str, game: str) -> tuple[Saved, TypedList]:
        row = await self._database.read(lambda connection: _require(connection, id, owner_id, game))
        return self._saved(row), await self._rulebook.lists.load(self._rulebook.games[game], row.list_id)

    async def delete(self, id: str, owner_id: str, game: str) -> None:
        def write(connection: Connection) -> None:
            _require(connection, id, owner_id, game)
            connection.execute(delete(SavedListRow).where(col(SavedListRow.id) == id))

        await self._database.write(write)
        await self._rulebook.lists.drop_unused()

    def _saved(self, row: SavedListRow) -> Saved:
        return Saved(row, shapes_of(self._rulebook.games[row.game]).settings.read(row.settings))


def _require(connection: Connection, id: str, owner_id: str, game: str) -> SavedListRow:
    row = find(connection, SavedListRow, col(SavedListRow.id) == id)
    if row is None or (row.owner_id, row.game) != (owner_id, game):
        raise NotFound("You have no such list.", "unknown_list")
    return row
