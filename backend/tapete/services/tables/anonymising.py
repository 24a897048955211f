"""Takes a deleted player out of a shared table. Their seat stays, with no name, so that it still adds up."""

from contextlib import suppress

from sqlalchemy import Connection, select, update
from sqlmodel import col

from tapete.engine.shapes import UnreadableShape
from tapete.services.common.refusals import NotFound
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.change import Change
from tapete.services.tables.repository import Tables, Unchanged
from tapete.services.tables.table import PROGRESS
from tapete.store.database import Database
from tapete.store.models import GameSession


async def anonymise(database: Database, tables: Tables, session_id: str, player_id: str) -> None:
    def edit(change: Change) -> None:
        if not change.progress.remembers(player_id) and change.progress.host_id != player_id:
            raise Unchanged
        if change.table.status != "finished" and not change.table.challenge_id:
            change.withdraw(player_id)
        change.progress.anonymise(player_id)

    def edit_broken(connection: Connection) -> None:
        this = col(GameSession.id) == session_id
        stored = connection.scalar(select(col(GameSession.progress)).where(this).with_for_update())
        with suppress(UnreadableShape):
            progress = PROGRESS.read(stored or "")
            for seat in progress.seats:
                seat.leaving |= seat.player_id == player_id
            progress.anonymise(player_id)
            connection.execute(update(GameSession).where(this).values(progress=PROGRESS.write(progress)))

    try:
        with suppress(NotFound):
            await tables.change(session_id, edit)
    except BrokenTable:
        await database.write(edit_broken)
