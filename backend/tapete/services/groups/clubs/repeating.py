"""Same as last time: a new night with an earlier one's title and settings."""

from contextlib import suppress

from sqlalchemy import Connection, exists, select, true
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.memberships import Membership, require_membership
from tapete.services.accounts.tokens import Caller
from tapete.services.common.links import Links
from tapete.services.common.locks import Locks
from tapete.services.common.refusals import Forbidden
from tapete.services.common.times import Clock
from tapete.services.groups.challenges.access import require_challenge
from tapete.services.groups.challenges.challenges import Challenges
from tapete.services.groups.clubs.nights import AT_A_TABLE, IS_A_NIGHT, require_night
from tapete.services.groups.competitions.directing import Adjustment
from tapete.services.groups.competitions.wiring import CompetitionServices
from tapete.services.play.opening import Opening
from tapete.services.play.seating import Seating
from tapete.services.tables.repository import Tables
from tapete.services.tables.rulebook import Rulebook
from tapete.store.database import Database
from tapete.store.models import Challenge, ClubNight, CompetitionRow, GameSession
from tapete.store.rows import Condition, count

SECOND_TAP_SECONDS = 60  # A challenge that is newer than this is not copied again.


def may_repeat(asker: Membership, player_id: str) -> Condition:
    """Of a night. Whoever opens one is shown its list, so it must be no secret to them."""
    if asker.organises:
        return true()
    table, challenge = (
        exists().where(
            col(kind.id) == col(ClubNight.id), col(kind.list_id).is_not(None), col(kind.maker_id) != player_id
        )
        for kind in (GameSession, Challenge)
    )
    return ~table & ~challenge


class Repeating:
    """Friends who all ask get the same night, for as long as it waits for them."""

    def __init__(
        self,
        database: Database,
        rulebook: Rulebook,
        tables: Tables,
        opening: Opening,
        seating: Seating,
        challenges: Challenges,
        competitions: CompetitionServices,
        clock: Clock,
    ) -> None:
        self._database = database
        self._rulebook = rulebook
        self._tables = tables
        self._opening = opening
        self._seating = seating
        self._challenges = challenges
        self._competitions = competitions
        self._clock = clock
        self._locks = Locks()

    async def repeat(self, club_id: str, caller: Caller, like: str, links: Links) -> str:
        """Gives the night's id."""

        def read(connection: Connection) -> tuple[Membership, ClubNight]:
            asker = require_membership(connection, club_id, caller.id)
            asker.require_may_start_games()
            night = require_night(connection, club_id, like)
            if not count(connection, ClubNight, col(ClubNight.id) == like, may_repeat(asker, caller.id)):
                raise Forbidden("Only its maker or an organiser can use its list again.", "not_organiser")
            return asker, night

        asker, night = await self._database.read(read)
        async with self._locks(club_id):
            if night.kind in AT_A_TABLE:
                return await self._table(night, caller, asker)
            if night.kind == "challenge":
                return await self._challenge(night, caller, links)
            return await self._competition(night, caller)

    async def _table(self, night: ClubNight, caller: Caller, asker: Membership) -> str:
        old = await self._tables.read(night.id)
        only_hosts = asker.kind == "class" or old.setup.typed_list or old.hosted_without_seat_by(caller.id)
        seated = not (only_hosts and old.rules.plan.shared)
        waiting = select(col(GameSession.id)).where(IS_A_NIGHT, col(GameSession.status) == "waiting")
        waiting = waiting.filter_by(
            club_id=night.club_id, game=night.game, settings=old.setup.stored_settings
        )
        for id in await self._database.read(lambda connection: list(connection.scalars(waiting))):
            if (table := await self._tables.read(id)).progress.title == old.progress.title:
                with suppress(NotNow):  # It is full or locked, so they get another.
                    return (await self._seating.join(table, caller, watch=not seated, invited=False)).id
        return (await self._opening.open_again(caller, old, seated)).id

    async def _challenge(self, night: ClubNight, caller: Caller, links: Links) -> str:
        def read(connection: Connection) -> tuple[Challenge, str | None, dict[str, object]]:
            old = require_challenge(connection, night.id)
            just_made = select(col(Challenge.id)).where(
                col(Challenge.created_at) > self._clock() - SECOND_TAP_SECONDS, col(Challenge.id) != old.id
            )
            copy = connection.scalar(
                just_made.filter_by(**old.model_dump(include={"club_id", "title", "settings"}))
            )
            return old, copy, self._rulebook.echo(connection, old.game, old.settings, for_maker=True)

        old, copy, settings = await self._database.read(read)
        if copy:
            return copy
        return (
            await self._challenges.make(caller.id, old.game, settings, old.title, links, None, [old.club_id])
        )[0].id

    async def _competition(self, night: ClubNight, caller: Caller) -> str:
        stored = self._competitions.stored
        old = await stored.read(night.id)
        waiting = select(col(CompetitionRow.id))
        waiting = waiting.filter_by(
            club_id=night.club_id, status="waiting", game=night.game, format=old.format
        )
        for id in await self._database.read(lambda connection: list(connection.scalars(waiting))):
            other = await stored.read(id)
            if (other.roster.title, other.settings) == (old.roster.title, old.settings):
                return id
        details = Adjustment(old.roster.title, old.settings.model_dump(mode="json"))
        made = await self._competitions.directing.make(
            caller.id, night.game, old.format, night.club_id, details
        )
        return made.id
