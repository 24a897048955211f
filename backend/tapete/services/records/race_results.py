"""A race's finished rounds, by player and not by seat, so that leaving and coming back loses nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import orjson
from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.services.common.pacing import Pacer
from tapete.services.tables.seat_names import SeatNames
from tapete.services.tables.table import Table
from tapete.store.database import Database
from tapete.store.models import Member, Round

ROUNDS_AT_A_TIME = 20

RoundSeats = list[dict[str, Any]]  # A round's `player_id`, `outcome` and `detail`, for each who played it.


@dataclass(frozen=True)
class Participant:
    """`name` is the last that they had in the race, or None for a deleted player."""

    name: str | None
    removed: bool


async def read_race(
    database: Database, pacer: Pacer, table: Table, take: Callable[[RoundSeats], None]
) -> dict[str, Participant]:
    """Hands each round to `take`, in order. Gives, by player id, all who have played one or hold a seat."""
    here = col(Round.session_id) == table.id
    ids: dict[str, None] = {}

    async def rounds_after(after: int) -> list[str]:
        until = min(after + ROUNDS_AT_A_TIME, table.progress.round)
        query = select(col(Round.seats)).where(here, col(Round.number) > after, col(Round.number) <= until)
        return await database.read(lambda c: list(c.scalars(query.order_by(col(Round.number)))))

    for after in range(0, table.progress.round, ROUNDS_AT_A_TIME):
        async with pacer.turn():
            for seats in map(orjson.loads, await rounds_after(after)):
                ids.update(dict.fromkeys(each["player_id"] for each in seats if each["player_id"]))
                take(seats)
    ids.update(dict.fromkeys(seat.player_id for seat in table.players if seat.player_id))

    def participants(connection: Connection) -> dict[str, Participant]:
        names = SeatNames(connection, table.id, ids)
        out = (col(Member.session_id) == table.id, col(Member.role) == "removed")
        removed = set(connection.scalars(select(col(Member.player_id)).where(*out)))
        return {id: Participant(names.last(id), id in removed) for id in ids}

    return await database.read(participants)
