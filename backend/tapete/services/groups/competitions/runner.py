"""Keeps competitions going. Any server may do any step, and none of them remembers anything that matters.

A step looks at the tables, lets the format decide, and stores its orders. Only then are they carried out,
one table to a commit, and the next step sees that they were. A crash at any point leaves work to repeat.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, and_, bindparam, or_, select, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.engine.shapes import UnreadableShape
from tapete.engine.stored import shapes_of
from tapete.services.common.ids import new_invite_code
from tapete.services.common.locks import Locks
from tapete.services.common.refusals import NotFound
from tapete.services.common.times import Clock, day_of
from tapete.services.groups.competitions import orders
from tapete.services.groups.competitions.change import CompetitionChange, between_rounds
from tapete.services.groups.competitions.repository import (
    OUTAGE_SECONDS,
    Competitions,
    idle_until,
    log_unreadable,
)
from tapete.services.groups.competitions.state import Competition, Slot
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.repository import Tables
from tapete.services.tables.rulebook import Rulebook
from tapete.services.tables.table import Progress, Table
from tapete.store.database import Database
from tapete.store.errors import Conflict, StoreUnavailable
from tapete.store.models import CompetitionRow, GameSession, Round
from tapete.store.prepared import Prepared
from tapete.store.rows import count

log = logging.getLogger(__name__)

SWEEP_SECONDS = 0.2
PULSE_SECONDS = 0.5
LOOK_AT_ALL_SECONDS = 3  # For what another server left undone when it died.
RETRY_FAILED_SECONDS = 10
ORDERS_AT_ONCE = 4  # They share a commit, and one turn of the event loop.
STEPS_AT_ONCE = 6  # More than any one hand-over takes.

_playing = col(CompetitionRow.status) == "playing"
_OF_NOTE = Prepared(
    lambda _: select(
        col(CompetitionRow.id), col(CompetitionRow.due_at), col(CompetitionRow.attended_at)
    ).where(
        or_(col(CompetitionRow.due_at) <= bindparam("now"), col(CompetitionRow.status) == bindparam("status"))
    )
)
_TABLE_VERSIONS = Prepared(
    lambda _: select(col(GameSession.id), col(GameSession.version)).where(
        col(GameSession.competition_id) == bindparam("id"), col(GameSession.status) == bindparam("status")
    )
)
_ROUND_ENDED_AT = Prepared(
    lambda _: select(col(Round.ended_at)).where(
        col(Round.session_id) == bindparam("id"), col(Round.number) == bindparam("number")
    )
)


class Runner:
    def __init__(
        self,
        database: Database,
        competitions: Competitions,
        tables: Tables,
        rulebook: Rulebook,
        clock: Clock,
        real_clock: Clock,
        max_running: int,
    ) -> None:
        self._database = database
        self._competitions = competitions
        self._tables = tables
        self._rulebook = rulebook
        self._clock = clock
        self._real_clock = real_clock
        self._max_running = max_running
        self._locks = Locks()
        self._wanted: set[str] = set()
        self._attending: dict[str, asyncio.Task[None]] = {}
        self._running = False
        self._ended_at: dict[str, dict[tuple[str, int], float]] = {}  # Saves asking twice.
        tables.watchers.append(self._notice)

    async def run(self) -> None:
        """Until cancelled."""
        loop, self._running = asyncio.get_running_loop(), True
        pulse_at = look_at = 0.0
        try:
            while True:
                pulse, look = loop.time() >= pulse_at, loop.time() >= look_at
                try:
                    await self._sweep(pulse, look)
                    pulse_at = loop.time() + PULSE_SECONDS if pulse else pulse_at
                    look_at = loop.time() + LOOK_AT_ALL_SECONDS if look else look_at
                except StoreUnavailable:
                    look_at = 0
                except Exception:
                    log.exception("A sweep of the competitions failed; they go on")
                await asyncio.sleep(SWEEP_SECONDS)
        finally:
            self._running = False
            for task in self._attending.values():
                task.cancel()
            await asyncio.gather(*self._attending.values(), return_exceptions=True)

    async def attend(self, id: str) -> Competition:
        """Do all that is due, and give the competition as it then is."""
        async with self._locks(id):
            for _ in range(STEPS_AT_ONCE):
                competition, busy = await self._step(id)
                if not busy:
                    return competition
        self._want(id)
        return competition

    def start(self, change: CompetitionChange) -> None:
        competition = change.competition
        format = self._competitions.formats[competition.format]
        if format.field_size(competition) < 2:
            advice = "Approve someone" if len(change.roster.entrants) > 1 else "Invite someone"
            raise NotNow(f"A competition needs two entrants. {advice}.", "too_few_players")
        for entrant in [each for each in change.roster.entrants if each.pending]:
            change.strike(entrant)
            if entrant.player_id:
                change.roles[entrant.player_id] = "watcher"
        competition.status, change.news = "playing", True
        change.roster.started_at = change.roster.clock_zero = change.now
        change.checks.append(self._require_room)
        format.start(change)

    def reopen(self, change: CompetitionChange) -> None:
        """For one that has finished. Its clock goes on from where it stood."""
        roster = change.roster
        roster.clock_zero = change.now - change.elapsed
        change.competition.status, roster.ending, roster.finished_at = "playing", None, None
        change.checks.append(self._require_room)

    def _require_room(self, connection: Connection) -> None:
        if count(connection, CompetitionRow, _playing) >= self._max_running:
            raise NotNow(
                f"This room runs {self._max_running} competitions at a time. Try again when one has ended.",
                "room_full_of_competitions",
                limit=self._max_running,
            )

    def _notice(self, table: Table) -> None:
        if table.competition_id and (between_rounds(table) or any(s.leaving for s in table.progress.seats)):
            self._want(table.competition_id)

    def _want(self, id: str) -> None:
        if self._running:
            self._wanted.add(id)
            if id not in self._attending:
                self._attending[id] = asyncio.create_task(self._attend_while_wanted(id))

    async def _attend_while_wanted(self, id: str) -> None:
        try:
            while id in self._wanted:
                self._wanted.remove(id)
                try:
                    with suppress(StoreUnavailable, NotFound):  # The sweep comes back to it.
                        await self.attend(id)
                except UnreadableShape as error:
                    log_unreadable(id, str(error))
                    await asyncio.sleep(RETRY_FAILED_SECONDS)
                except Exception:
                    log.exception("Competition %s failed; it will be tried again", id)
                    await asyncio.sleep(RETRY_FAILED_SECONDS)
        finally:
            del self._attending[id]

    async def _sweep(self, pulse: bool, look_at_all: bool) -> None:
        now = self._clock()
        rows = await self._database.peek(_OF_NOTE, now=now, status="playing")
        real_now = self._real_clock()
        for id, due_at, attended_at in rows:
            interrupted = attended_at is not None and abs(real_now - attended_at) > OUTAGE_SECONDS
            if look_at_all or interrupted or (due_at is not None and due_at <= now):
                self._want(id)
        if pulse and any(attended_at not in (None, real_now) for _, _, attended_at in rows):
            # Only where the pulse is unbroken: a gap is for a change to make up, once.
            recent = col(CompetitionRow.attended_at).between(real_now - OUTAGE_SECONDS, real_now)
            beat = update(CompetitionRow).where(and_(_playing, recent)).values(attended_at=real_now)
            await self._database.write(lambda connection: connection.execute(beat).rowcount)

    async def _step(self, id: str) -> tuple[Competition, bool]:
        """Also says whether any table was told anything."""
        seen: dict[str, Table] = {}

        async def decide(change: CompetitionChange) -> None:
            if change.competition.status == "waiting":
                await self._wait(change)
            if change.competition.status == "playing":
                await self._advance(change)
            seen.update(change.tables)

        competition = await self._competitions.change(id, decide)
        told = [
            slot
            for slot in competition.roster.slots
            if slot.order
            or (slot.session_id in seen and orders.is_out_of_step(competition, slot, seen[slot.session_id]))
        ]
        # A deal to house bots plays their moves too, which is enough for one turn.
        at_once = 1 if any(each.kind == "house" for each in competition.roster.entrants) else ORDERS_AT_ONCE
        for first in range(0, len(told), at_once):
            some = told[first : first + at_once]
            tellings = (self._tell(competition, slot, slot.session_id in seen) for slot in some)
            for failure in await asyncio.gather(*tellings, return_exceptions=True):
                if failure:
                    raise failure
        return competition, bool(told)

    async def _wait(self, change: CompetitionChange) -> None:
        """Past its time, it starts as soon as it can."""
        competition, starts_at = change.competition, change.roster.starts_at
        enough = self._competitions.formats[competition.format].field_size(competition) > 1
        if change.now >= (idle_until(competition) or 0):
            change.end("idle")
            change.finish()
        elif starts_at is not None and change.now >= starts_at and enough:
            try:
                await self._database.read(self._require_room)
                self.start(change)
            except NotNow:
                change.look_again_at(change.now + RETRY_FAILED_SECONDS)

    async def _advance(self, change: CompetitionChange) -> None:
        competition, roster = change.competition, change.roster
        broken = await self._look_at_tables(change)
        format = self._competitions.formats[competition.format]
        change.confirm_orders()
        for slot in list(roster.slots):
            table = change.tables.get(slot.session_id)
            if slot.session_id in broken or (table is None and slot.orders_done):
                format.lose_table(change, slot)
        if change.now >= (idle_until(competition) or float("inf")):
            change.end("idle")
        format.advance(change)
        if roster.ending and not roster.slots:
            change.finish()
            self._ended_at.pop(competition.id, None)

    async def _look_at_tables(self, change: CompetitionChange) -> set[str]:
        """Gives the ids of those that are broken."""
        id = change.competition.id
        versions = dict(await self._database.peek(_TABLE_VERSIONS, id=id, status="playing"))
        tables, broken = {}, set()
        for session_id in (slot.session_id for slot in change.roster.slots):
            table = self._tables.remembered(session_id)
            try:
                with suppress(NotFound):
                    current = table and table.version == versions.get(session_id)
                    tables[session_id] = table if table and current else await self._tables.read(session_id)
            except BrokenTable:
                broken.add(session_id)
        known, ended_at = self._ended_at.get(id, {}), {}
        for key in ((table.id, table.progress.round) for table in tables.values() if between_rounds(table)):
            if key in known:
                ended_at[key] = known[key]
            elif rows := await self._database.peek(_ROUND_ENDED_AT, id=key[0], number=key[1]):
                ended_at[key] = rows[0][0]
        self._ended_at[id] = ended_at
        change.tables, change.ended_at = tables, {key[0]: at for key, at in ended_at.items()}
        return broken

    async def _tell(self, competition: Competition, slot: Slot, exists: bool) -> None:
        edit = partial(orders.carry_out if slot.order else orders.bring_into_step, competition, slot)
        if exists:
            await self._tables.change(slot.session_id, edit)
            return
        now = self._clock()
        asked = self._competitions.formats[competition.format].table_settings(competition)
        game = competition.game
        settings = shapes_of(game).settings.write(game.settings_type.model_validate(asked))
        setup = await self._rulebook.setup(game.id, settings, day_of(now), False, competition.format)
        blank = Table(
            id=slot.session_id,
            setup=setup,
            created_at=now,
            maker_id="",
            board=None,
            invite_code=new_invite_code(),  # It is never shown, but marks a shared table.
            challenge_id=None,
            competition_id=competition.id,
            competition_format=competition.format,
            club_id=competition.club_id,
            state=setup.rules.opening(),
            progress=Progress(active_at=now, title=competition.roster.title, chat=setup.rules.plan.chat),
        )
        with suppress(Conflict):  # Another server has made it.
            await self._tables.open(blank, slot.session_id, edit)
