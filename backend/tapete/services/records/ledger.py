"""Who brought what to a table, and what they have now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection, func, select
from sqlmodel import col

from tapete.services.common.retrying import retrying
from tapete.services.tables.access import Access
from tapete.services.tables.seat_names import SeatNames
from tapete.services.tables.table import Table
from tapete.store.database import Database
from tapete.store.errors import Conflict
from tapete.store.models import GameSession, Round, Transfer


@dataclass
class LedgerLine:
    """`name` is null for a player who has been deleted. `at_table` counts chips in the round in play."""

    player_id: str | None
    name: str | None
    house: bool
    bought_in: int = 0
    rebuys: int = 0
    cashed_out: int = 0
    at_table: int = 0
    net: int = 0


@dataclass(frozen=True)
class Ledger:
    """Biggest winner first. The nets and `house_take`, which only a banked game has, add up to zero."""

    final: bool
    lines: list[LedgerLine]
    house_take: int


def holding(table: Table, seat: int) -> int:
    """Everything is cashed out when a table finishes, though its last view stays on show."""
    if table.status == "finished":
        return 0
    return (table.rules.chips(table.state, seat) or 0) + table.rules.staked(table.state, seat)


def require_current(connection: Connection, table: Table) -> None:
    """Stacks and transfers must be of one version, or they would not add up."""
    if (
        connection.scalar(select(col(GameSession.version)).where(col(GameSession.id) == table.id))
        != table.version
    ):
        raise Conflict


def _transfers(connection: Connection, session_id: str) -> Sequence[Any]:
    """In order. The database adds up each run of a seat's rebuys, top-ups and resets, which can be long."""
    others = func.count().filter(col(Transfer.kind).not_in(("rebuy", "top_up", "reset")))
    run = others.over(partition_by=col(Transfer.seat), order_by=col(Transfer.id)).label("run")
    rows = select(Transfer, run).where(col(Transfer.session_id) == session_id).subquery().c
    alike = (rows.seat, rows.run, rows.kind, rows.player_id, rows.house_name)
    sums = select(*alike, func.sum(rows.chips).label("chips"), func.count().label("times"))
    return connection.execute(sums.group_by(*alike).order_by(func.min(rows.id))).all()


def _draw_up(connection: Connection, table: Table) -> Ledger:
    require_current(connection, table)
    transfers = _transfers(connection, table.id)
    names = SeatNames(connection, table.id, {transfer.player_id for transfer in transfers})
    lines: dict[tuple[str | None, str | None], LedgerLine] = {}
    in_seat: dict[int, LedgerLine] = {}
    for transfer in transfers:
        name = transfer.house_name or names.last(transfer.player_id)
        blank = LedgerLine(transfer.player_id if name else None, name, transfer.house_name is not None)
        holder = (transfer.player_id, transfer.house_name)
        # By seat first, since a player who is being deleted cashes out with no id.
        line = in_seat[transfer.seat] = in_seat.get(transfer.seat) or lines.setdefault(holder, blank)
        if transfer.kind == "cash_out":
            line.cashed_out += int(transfer.chips)
            del in_seat[transfer.seat]
        elif transfer.kind == "return" or transfer.chips < 0:
            # The same chips again are no new buy-in, and what resets have taken off the table is winnings.
            line.cashed_out -= int(transfer.chips)
        else:
            line.bought_in += int(transfer.chips)
            line.rebuys += transfer.times if transfer.kind == "rebuy" else 0
    for seat, line in in_seat.items():
        line.at_table = holding(table, seat)
    for line in lines.values():
        line.net = line.cashed_out + line.at_table - line.bought_in
    ranked = sorted(lines.values(), key=lambda line: -line.net)
    return Ledger(table.status == "finished", ranked, house_take(connection, table.id))


def house_take(connection: Connection, session_id: str) -> int:
    return int(
        connection.scalar(select(func.sum(Round.house_take)).where(col(Round.session_id) == session_id)) or 0
    )


class Ledgers:
    def __init__(self, database: Database, access: Access) -> None:
        self._database = database
        self._access = access

    async def of(self, session_id: str, player_id: str) -> Ledger:
        async def attempt() -> Ledger:
            table = await self._access.visible(session_id, player_id)
            ledger = await self._database.read(lambda connection: _draw_up(connection, table))
            membership = await self._access.membership(table, player_id)
            if membership and membership.is_pupil:
                return replace(ledger, lines=[line for line in ledger.lines if line.player_id == player_id])
            return ledger

        return await retrying(attempt)
