"""For `tapete check`: every chip is at one table or in one hand-over, and nobody sits twice."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any

from sqlalchemy import Connection, func, select
from sqlmodel import col

from tapete.engine.shapes import UnreadableShape
from tapete.services.common.refusals import NotFound
from tapete.services.groups.competitions.change import CompetitionChange
from tapete.services.groups.competitions.repository import Competitions
from tapete.services.groups.competitions.state import Competition
from tapete.services.records.ledger import holding
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.repository import Tables
from tapete.services.tables.table import Table
from tapete.store.database import Database
from tapete.store.models import CompetitionRow, GameSession, Round


class CompetitionAudit:
    """Safe on a running server: a competition and its tables are read at one moment."""

    def __init__(self, database: Database, competitions: Competitions, tables: Tables) -> None:
        self._database = database
        self._competitions = competitions
        self._tables = tables

    async def differences(self) -> list[str]:
        ids = await self._database.read(lambda c: list(c.scalars(select(col(CompetitionRow.id)))))
        return [f"competition {id}: {fault}" for id in ids for fault in await self._of(id)]

    async def _of(self, id: str) -> list[str]:
        def rows(connection: Connection) -> tuple[Any, list[Any], dict[str, int]]:
            own = connection.execute(select(CompetitionRow).where(col(CompetitionRow.id) == id))
            row = own.mappings().one()
            tables = connection.execute(select(GameSession).where(col(GameSession.competition_id) == id))
            counts = select(col(Round.session_id), func.count()).join_from(Round, GameSession)
            counts = counts.where(col(GameSession.competition_id) == id).group_by(col(Round.session_id))
            return row, list(tables.mappings()), dict(connection.execute(counts).all())

        row, table_rows, rounds = await self._database.read(rows)
        try:
            competition = self._competitions.from_row(row)
        except UnreadableShape:
            return ["its stored state cannot be read"]
        tables = {}
        for table_row in table_rows:
            with suppress(BrokenTable, NotFound):  # The audit of tables reports it.
                tables[table_row["id"]] = await self._tables.from_row(table_row)
        format = self._competitions.formats[competition.format]
        return [*faults_of(competition, tables), *format.faults(competition, tables, rounds)]


def faults_of(competition: Competition, tables: Mapping[str, Table]) -> Iterator[str]:
    """It changes `competition`, by taking in the orders that the tables have carried out."""
    change, roster = CompetitionChange(competition, 0, Random()), competition.roster
    change.tables = tables
    change.confirm_orders()
    slots = {slot.session_id: slot for slot in roster.slots}
    playing = [table for table in tables.values() if table.status != "finished"]
    for table in playing:
        seats = sorted(slots[table.id].seated) if table.id in slots else None
        if seats != [seat.seat for seat in table.progress.seats]:
            yield f"game session {table.id} does not have the seats that it was given"
    sitting = Counter(seat.player_id for table in playing for seat in table.progress.seats if seat.player_id)
    sitting.update({str(n): len(at) for n, at in roster.whereabouts().items()})
    if competition.format == "tournament":
        yield from (f"entrant {who} sits {times} times" for who, times in sitting.items() if times > 1)
    if not roster.chips_issued or roster.ending == "table_lost":
        return
    at_tables = sum(holding(table, seat.seat) for table in playing for seat in table.progress.seats)
    carried = sum(entrant.carried for entrant in roster.entrants)
    if at_tables + carried != (in_play := roster.chips_issued - roster.chips_removed):
        yield f"{in_play} chips are in play, but tables hold {at_tables} and hand-overs {carried}"
    if any(entrant.carried < 0 for entrant in roster.entrants):
        yield "an entrant was seated with more chips than they carried"
