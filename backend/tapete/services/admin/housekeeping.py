"""Lets go of what the operator has chosen not to keep. Results, chips and statistics stay."""

import asyncio
import logging

from sqlalchemy import Connection, delete, select, update
from sqlmodel import col

from tapete.services.admin.personal_data import PersonalData
from tapete.services.common.times import DAY, HOUR, Clock, day_of
from tapete.services.scoring.standings import oldest_ladder_kept
from tapete.store.database import Database
from tapete.store.models import Player, Round, Standing, StepBatch

log = logging.getLogger(__name__)

BATCH = 200  # Small, so that moves never wait long behind it.


class Housekeeping:
    """A number of days of zero keeps things for ever."""

    def __init__(
        self, database: Database, personal_data: PersonalData, clock: Clock, guest_days: int, step_days: int
    ) -> None:
        self._database = database
        self._personal_data = personal_data
        self._clock = clock
        self._guest_days = guest_days
        self._step_days = step_days

    async def run(self) -> None:
        while True:
            await asyncio.sleep(HOUR)
            try:
                await self.tidy()
            except Exception:
                log.exception("Housekeeping failed; it will be tried again")

    async def tidy(self) -> None:
        now = self._clock()
        past = (
            select(col(Standing.ladder))
            .where(col(Standing.ladder) < oldest_ladder_kept(day_of(now)))
            .distinct()
        )
        for ladder in await self._database.read(lambda connection: list(connection.scalars(past))):
            await self._drop_ladder(ladder)
        while self._step_days and await self._database.write(
            lambda c: _drop_steps(c, now - self._step_days * DAY)
        ):
            pass
        if self._guest_days:
            idle = (col(Player.seen_at) < now - self._guest_days * DAY, col(Player.password_hash).is_(None))
            for player_id in await self._database.read(
                lambda c: list(c.scalars(select(col(Player.id)).where(*idle)))
            ):
                await self._personal_data.erase(player_id)

    async def _drop_ladder(self, ladder: str) -> None:
        rows = delete(Standing).where(col(Standing.ladder) == ladder)
        await self._database.write(lambda connection: connection.execute(rows).rowcount)


def _drop_steps(connection: Connection, before: float) -> bool:
    """Returns whether there were any."""
    old = select(col(Round.session_id), col(Round.number)).where(col(Round.steps_kept_since) < before)
    rounds = connection.execute(old.order_by(col(Round.steps_kept_since)).limit(BATCH)).all()
    for session_id, number in rounds:
        here = (col(Round.session_id) == session_id, col(Round.number) == number)
        connection.execute(update(Round).where(*here).values(steps_kept_since=None))
    for session_id, number in dict(sorted((id, number) for id, number in rounds)).items():
        connection.execute(
            delete(StepBatch).where(col(StepBatch.session_id) == session_id, col(StepBatch.round) <= number)
        )
    return bool(rounds)
