"""What one change adds to the database, gathered in memory and then written in one transaction."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, Literal

import orjson
from sqlalchemy import Connection, update
from sqlmodel import col

from tapete.engine.loop import StepKind
from tapete.engine.refusals import NotNow
from tapete.engine.steps import Event, Private, SeatResult
from tapete.services.scoring.open_rounds import begin_round, note_move
from tapete.services.scoring.results import RoundEnd, record
from tapete.services.tables.club_night import write_night
from tapete.services.tables.stored import steps_to_text, table_to_row
from tapete.services.tables.table import Seat, Table, Told
from tapete.store import statements
from tapete.store.errors import Conflict
from tapete.store.models import Member
from tapete.store.prepared import Prepared
from tapete.store.rows import count

MAX_OPEN_SESSIONS = 100

Role = Literal["present", "gone", "removed"]
# Only `cash_out` takes chips away. A `return` brings them back, and a `reset` may be negative.
TransferKind = Literal["buy_in", "rebuy", "top_up", "reset", "return", "cash_out"]
Write = Callable[[Connection], object]

_player_and_round = itemgetter(0, 1)


@dataclass
class _PendingSteps:
    round: int
    opening: str | None
    steps: list[dict[str, Any]] = field(default_factory=list)


class Journal:
    def __init__(self, table: Table, now: float) -> None:
        self._table = table
        self._now = now
        self._batches: list[_PendingSteps] = []
        self._rounds: list[dict[str, Any]] = []
        self._results: list[tuple[str, int, SeatResult]] = []
        self._transfers: list[dict[str, Any]] = []
        self.roles: dict[str, Role] = {}
        self.once: str | None = None
        self.mover: str | None = None  # The player whose move this is.
        self.writes: list[Write] = []  # Anything else that must commit with the change.
        self.told: list[Told] = []

    def begin_round(self, opening: Any) -> None:
        stored = self._table.setup.shapes.state.write(opening)
        self._batches.append(_PendingSteps(self._table.progress.round, stored))

    def step(
        self,
        kind: StepKind | Literal["table"],
        seat: int | None,
        given: Any,
        events: Sequence[Event | Private],
    ) -> None:
        if not self._batches:
            self._batches.append(_PendingSteps(self._table.progress.round, None))
        self._batches[-1].steps.append({"kind": kind, "seat": seat, "given": given, "events": events})
        version = self._table.version
        for event in events:
            if isinstance(event, Private):
                self.told.append((version, event.seat, event.event))
            else:
                self.told.append((version, None, event))

    def transfer(self, seat: Seat, kind: TransferKind, chips: int) -> None:
        holder = {"player_id": seat.player_id, "house_name": seat.name if seat.kind == "house" else None}
        self._transfers.append(
            {
                "session_id": self._table.id,
                "seat": seat.seat,
                "kind": kind,
                "chips": chips,
                "made_at": self._now,
            }
            | holder
        )

    def end_round(self, results: Sequence[tuple[Seat, SeatResult]]) -> None:
        table = self._table
        seats = [
            {"seat": seat.seat, "kind": seat.kind, "outcome": result.outcome, "chips": result.chips}
            # A player's name is looked up when it is read, so that it goes when they do.
            | (
                {"name": seat.name}
                if seat.kind == "house"
                else {"player_id": seat.player_id, "detail": result.detail}
            )
            for seat, result in results
        ]
        self._rounds.append(
            {
                "session_id": table.id,
                "number": table.progress.round,
                "first_version": table.progress.round_version,
                "rules_version": table.setup.game.rules_version,
                "ended_at": self._now,
                "steps_kept_since": self._now,
                "house_take": -sum(result.chips for _, result in results),
                "seats": orjson.dumps(seats).decode(),
            }
        )
        self._results += [(s.player_id, table.progress.round, result) for s, result in results if s.player_id]

    def seal(self, before: Table, notify: bool) -> Write:
        """The job for the writer. What can be worked out beforehand is, since all tables share the writer."""
        table = self._table
        row = table_to_row(table) | {"old_version": before.version}
        statement = _statement_for(before, table)
        key = {"session_id": table.id, "version": table.version}
        batches = [
            key | vars(batch) | {"steps": steps_to_text(batch.steps, table.setup)} for batch in self._batches
        ]
        self._batches = []  # Freed now, while they are still in the processor's cache.
        finishing = table.status == "finished" and before.status != "finished"
        beginner = self._begins_ranked_round(before)

        def write(connection: Connection) -> None:
            if not before.version:
                table.setup.keep_list(connection)
            if not statement.run(connection, row):
                raise Conflict
            statements.ADD_STEPS.run_each(connection, batches)
            if self._transfers:
                statements.ADD_TRANSFER.run_each(connection, self._transfers)
            if self._rounds:
                self._write_rounds(connection)
            if beginner and table.board:
                begin_round(connection, beginner, table.id, table.setup.game.id, table.board, self._now)
            if mover := self.mover or beginner:
                note_move(connection, mover, table.id, self._now)
            if self.roles or finishing:
                self._write_roles(connection, finishing)
            for extra in self.writes:
                extra(connection)
            if table.club_id:
                write_night(connection, before, table, [each["seats"] for each in self._rounds])
            if notify:
                statements.NOTIFY.run(connection, {"payload": f"{table.id} {table.version}"})

        return write

    def _begins_ranked_round(self, before: Table) -> str | None:
        """The player for whom this change leaves a new round open. A ranked table has only one."""
        table = self._table
        for seat in table.players if table.board and table.status == "playing" else ():
            if table.rules.in_round(table.state, seat.seat) and (
                self._results
                or before.status != "playing"
                or not table.rules.in_round(before.state, seat.seat)
            ):
                return seat.player_id
        return None

    def _write_rounds(self, connection: Connection) -> None:
        table = self._table
        counted = table.setup.settings.seed is None
        statements.ADD_ROUND.run_each(connection, self._rounds)
        # Players are locked in one order everywhere, which rules out a deadlock.
        for player_id, number, result in sorted(self._results, key=_player_and_round):
            ended = RoundEnd(table.setup.game, table.id, number, table.board, counted, self._now)
            record(connection, ended, player_id, result)

    def _write_roles(self, connection: Connection, finishing: bool) -> None:
        for player_id, role in self.roles.items():
            member = {"session_id": self._table.id, "player_id": player_id, "role": role, "once": self.once}
            statements.SET_ROLE.run(connection, member)
            if role == "present":
                _require_room_for_session(connection, player_id)
        if finishing:
            here = (col(Member.session_id) == self._table.id, col(Member.role) == "present")
            connection.execute(update(Member).where(*here).values(role="gone"))


def _statement_for(before: Table, table: Table) -> Prepared:
    if not before.version:
        return statements.ADD_SESSION
    if (before.status, before.listed, before.due_at) == (table.status, table.listed, table.due_at):
        return statements.ADVANCE_SESSION
    return statements.RESCHEDULE_SESSION


def _require_room_for_session(connection: Connection, player_id: str) -> None:
    if (
        count(connection, Member, col(Member.player_id) == player_id, col(Member.role) == "present")
        > MAX_OPEN_SESSIONS
    ):
        raise NotNow(
            f"You have {MAX_OPEN_SESSIONS} game sessions open. Leave one first.",
            "too_many_sessions",
            limit=MAX_OPEN_SESSIONS,
        )
