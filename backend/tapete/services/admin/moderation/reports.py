"""Players report a name or a chat line, and operators work through the queue."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, delete, insert, select, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.players import PlayerName, names_of, require_player
from tapete.services.admin.erasure.batches import Batches
from tapete.services.admin.moderation.operator_log import Warrant, clean_reason
from tapete.services.common.pacing import Pacer
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.common.times import Clock, moment
from tapete.services.play.chat import require_line
from tapete.services.tables.access import Access
from tapete.store.database import Database
from tapete.store.models import Mute, OperatorAction, ReportRow
from tapete.store.rows import Condition, count, find

MAX_OPEN_REPORTS = 10_000
MAX_OPEN_REPORTS_PER_PLAYER = 50
KEEP_CLOSED_DAYS = 90

ReportKind = Literal["name", "chat"]

IS_OPEN = col(ReportRow.closed_at).is_(None)


@dataclass(frozen=True)
class Report:
    """`text` is as it stood when reported. `player` and `reporter` are null once they are deleted."""

    id: int
    kind: ReportKind
    text: str
    player: PlayerName | None
    reporter: PlayerName | None
    reason: str | None
    session_id: str | None
    version: int | None
    reported_at: datetime
    closed_at: datetime | None


def close_reports(connection: Connection, now: float, *where: Condition) -> None:
    """Those that an action has answered."""
    connection.execute(update(ReportRow).where(IS_OPEN, *where).values(closed_at=now))


class Reports:
    def __init__(self, database: Database, access: Access, pacer: Pacer, clock: Clock) -> None:
        self._database = database
        self._access = access
        self._batches = Batches(database, pacer)
        self._clock = clock

    async def report_name(
        self, reporter_id: str, player_id: str, session_id: str | None, reason: str | None
    ) -> None:
        """At a table, it is the name on their seat, which need not be the player's own."""
        table = await self._access.visible(session_id, reporter_id) if session_id else None
        seat = table.seat_of(player_id) if table else None
        player = await self._database.read(lambda connection: require_player(connection, player_id))
        name = seat.name if seat else player.name
        await self._file("name", reporter_id, player_id, name, reason, session_id)

    async def report_line(self, reporter_id: str, session_id: str, version: int, reason: str | None) -> None:
        await self._access.visible(session_id, reporter_id)
        line = await self._database.read(lambda connection: require_line(connection, session_id, version))
        await self._file("chat", reporter_id, line.player_id, line.text, reason, session_id, version)

    async def queue(self, closed: bool, window: Window) -> Page[Report]:
        """Newest first."""
        query = select(ReportRow).where(~IS_OPEN if closed else IS_OPEN)
        if window.cursor is not None:
            query = query.where(col(ReportRow.id) < window.cursor)
        query = query.order_by(col(ReportRow.id).desc()).limit(window.limit + 1)

        def read(connection: Connection) -> list[Report]:
            rows = connection.execute(query).all()
            names = names_of(connection, [id for row in rows for id in (row.player_id, row.reporter_id)])
            return [
                Report(
                    row.id,
                    row.kind,
                    row.text,
                    names.get(row.player_id),
                    names.get(row.reporter_id),
                    row.reason,
                    row.session_id,
                    row.version,
                    moment(row.reported_at),
                    row.closed_at and moment(row.closed_at),
                )
                for row in rows
            ]

        return window.cut(await self._database.read(read), lambda report: report.id)

    async def close(self, id: int, warrant: Warrant) -> None:
        """With it go the other reports of the same words."""

        def write(connection: Connection) -> None:
            report = find(connection, ReportRow, col(ReportRow.id) == id)
            if report is None:
                raise NotFound("There is no such report.", "unknown_report")
            if report.closed_at is None:
                close_reports(connection, warrant.now, *_same_as(report))
                warrant.log(connection, "close_report", report.player_id, str(id), report.text)

        await self._database.write(write)

    async def forget(self, player_id: str) -> None:
        """For a player who is being deleted. Only the text of a report about them stays, with no author."""

        def write(connection: Connection) -> None:
            by_them = update(ReportRow).where(col(ReportRow.reporter_id) == player_id)
            connection.execute(by_them.values(reporter_id=None, reason=None))
            about_them = update(ReportRow).where(col(ReportRow.player_id) == player_id)
            connection.execute(about_them.values(player_id=None))
            logged = update(OperatorAction).where(col(OperatorAction.player_id) == player_id)
            connection.execute(logged.values(text=None))
            connection.execute(delete(Mute).where(col(Mute.player_id) == player_id))

        await self._batches.write(write)

    async def _file(
        self,
        kind: ReportKind,
        reporter_id: str,
        player_id: str,
        text: str,
        reason: str | None,
        session_id: str | None,
        version: int | None = None,
    ) -> None:
        if reporter_id == player_id:
            raise NotNow("You cannot report yourself.")
        report = ReportRow(
            kind=kind,
            reporter_id=reporter_id,
            player_id=player_id,
            session_id=session_id,
            version=version,
            text=text,
            reason=clean_reason(reason),
            reported_at=self._clock(),
        )

        def write(connection: Connection) -> None:
            theirs = col(ReportRow.reporter_id) == reporter_id
            if count(connection, ReportRow, IS_OPEN, theirs, *_same_as(report)):
                return
            if count(connection, ReportRow, IS_OPEN, theirs) >= (limit := MAX_OPEN_REPORTS_PER_PLAYER):
                raise NotNow(f"{limit} of your reports await an operator.", "too_many_reports", limit=limit)
            if count(connection, ReportRow, IS_OPEN) >= MAX_OPEN_REPORTS:
                raise NotNow("The queue of reports is full.", "reports_full", limit=MAX_OPEN_REPORTS)
            connection.execute(insert(ReportRow), report.model_dump(exclude={"id"}))

        await self._database.write(write)


def _same_as(report: ReportRow) -> list[Condition]:
    fields = ("player_id", "text", "version", *(("session_id",) if report.kind == "chat" else ()))
    return [getattr(ReportRow, name) == getattr(report, name) for name in fields]
