"""Lets go of what the operator has chosen not to keep. Results, chips and statistics stay."""

import asyncio
import logging

from sqlalchemy import Connection, delete, select, update
from sqlmodel import col

from tapete.services.admin.erasure.batches import Batches
from tapete.services.admin.erasure.clubs import ClubErasure, in_a_club_in_use
from tapete.services.admin.erasure.players import Erasure
from tapete.services.admin.erasure.tries import drop_unwanted_tries
from tapete.services.admin.moderation.reports import KEEP_CLOSED_DAYS
from tapete.services.common.pacing import Pacer
from tapete.services.common.times import DAY, HOUR, Clock, day_of
from tapete.services.scoring.standings import oldest_ladder_kept
from tapete.services.tables.typed_lists import TypedLists
from tapete.store.database import Database
from tapete.store.models import Player, ReportRow, Round, Standing, StepBatch

log = logging.getLogger(__name__)

FIRST_SECONDS = 10  # Soon, since a room may never be up for a whole hour.
ROUNDS_AT_A_TIME = 20


class Housekeeping:
    """A number of days of zero keeps things for ever."""

    def __init__(
        self,
        database: Database,
        erasure: Erasure,
        club_erasure: ClubErasure,
        lists: TypedLists,
        pacer: Pacer,
        clock: Clock,
        guest_days: int,
        step_days: int,
    ) -> None:
        self._database = database
        self._erasure = erasure
        self._club_erasure = club_erasure
        self._lists = lists
        self._batches = Batches(database, pacer)
        self._clock = clock
        self._guest_days = guest_days
        self._step_days = step_days

    async def run(self) -> None:
        await asyncio.sleep(FIRST_SECONDS)
        while True:
            try:
                await self.tidy()
            except Exception:
                log.exception("Housekeeping failed; it will be tried again")
            await asyncio.sleep(HOUR)

    async def tidy(self) -> None:
        now = self._clock()
        past = (
            select(col(Standing.ladder))
            .where(col(Standing.ladder) < oldest_ladder_kept(day_of(now)))
            .distinct()
        )
        for ladder in await self._database.read(lambda connection: list(connection.scalars(past))):
            await self._batches.delete(Standing.player_id, col(Standing.ladder) == ladder)
        await self._club_erasure.finish()
        await drop_unwanted_tries(self._database, self._batches)
        await self._lists.drop_unused()  # Any that a stopped server left behind.
        await self._batches.delete(ReportRow.id, col(ReportRow.closed_at) < now - KEEP_CLOSED_DAYS * DAY)
        if self._step_days:
            await self._batches.repeat(lambda c: _drop_steps(c, now - self._step_days * DAY))
        if self._guest_days:
            idle = (col(Player.seen_at) < now - self._guest_days * DAY, col(Player.password_hash).is_(None))
            guests = select(col(Player.id)).where(*idle, col(Player.deleted_at).is_(None))
            guests = guests.where(col(Player.banned_at).is_(None))  # An unban gives the account back.
            guests = guests.where(col(Player.class_id).is_(None))  # A roster pupil goes with their class.
            guests = guests.where(unwanted := ~in_a_club_in_use(now - self._guest_days * DAY))
            for player_id in await self._database.read(lambda c: list(c.scalars(guests))):
                await self._erasure.erase(player_id, unwanted, *idle)  # Unless they have come back meanwhile.


def _drop_steps(connection: Connection, before: float) -> bool:
    """Returns whether there were any."""
    old = select(col(Round.session_id), col(Round.number)).where(col(Round.steps_kept_since) < before)
    rounds = connection.execute(old.order_by(col(Round.steps_kept_since)).limit(ROUNDS_AT_A_TIME)).all()
    for session_id, number in dict(sorted((id, number) for id, number in rounds)).items():
        those = col(Round.number).in_([each for id, each in rounds if id == session_id])
        connection.execute(
            update(Round).where(col(Round.session_id) == session_id, those).values(steps_kept_since=None)
        )
        # By version too, which is indexed, or each batch would go through all of the table's steps.
        later = select(col(Round.first_version)).where(
            col(Round.session_id) == session_id, col(Round.number) == number + 1
        )
        steps = delete(StepBatch).where(
            col(StepBatch.session_id) == session_id, col(StepBatch.round) <= number
        )
        until = connection.scalar(later)
        connection.execute(steps if until is None else steps.where(col(StepBatch.version) <= until))
    return bool(rounds)
