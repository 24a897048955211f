"""Opening a table: a new one, a try at a challenge, or a rematch."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, select, update
from sqlmodel import col

from tapete.engine.refusals import Malformed
from tapete.services.accounts.memberships import Memberships
from tapete.services.accounts.tokens import Caller
from tapete.services.common.ids import new_id, new_invite_code
from tapete.services.common.retrying import retrying
from tapete.services.common.text import clean_line
from tapete.services.common.times import Clock, day_of
from tapete.services.play.challenge_tries import begin_try
from tapete.services.play.seating import seat_caller, seat_house_bot
from tapete.services.tables.change import Change
from tapete.services.tables.repository import Tables
from tapete.services.tables.rulebook import Rulebook, Setup
from tapete.services.tables.table import Progress, Table
from tapete.store.database import Database
from tapete.store.models import Challenge, Member

MAX_TITLE_LENGTH = 80


def challenge_try(challenge_id: str) -> str:
    return f"challenge/{challenge_id}"


def clean_title(title: str | None) -> str | None:
    return clean_line(title, "title", MAX_TITLE_LENGTH) if title and title.strip() else None


class Opening:
    def __init__(self, database: Database, tables: Tables, rulebook: Rulebook, clock: Clock) -> None:
        self._database = database
        self._tables = tables
        self._rulebook = rulebook
        self._clock = clock
        self._memberships = Memberships(database)

    async def open(
        self,
        caller: Caller,
        game_id: str,
        settings: Mapping[str, Any],
        listed: bool = False,
        title: str | None = None,
        seated: bool = True,
        club_id: str | None = None,
    ) -> Table:
        now, title = self._clock(), clean_title(title)
        setup = await self._rulebook.resolve(game_id, settings, day_of(now))
        if listed and not setup.rules.plan.shared:
            raise Malformed("listed: only a table with a seat for others can be listed.")
        if not seated and not setup.rules.plan.shared:
            raise Malformed(
                "seated: only a table with seats for two or more players can do without you. "
                "Ask for more seats or, where house bots fill them, for fewer bots."
            )
        if club_id is not None and (listed or setup.rules.plan.once or setup.settings.seed is not None):
            raise Malformed("club: a club's table cannot be listed, nor be a seeded or a daily game.")
        return await self._open(
            caller, setup, now, listed=listed, title=title, seated=seated, club_id=club_id
        )

    async def open_again(self, caller: Caller, old: Table, seated: bool) -> Table:
        """In the old table's club, with its title and the settings that it began with."""
        self._rulebook.game(old.setup.game.id)
        title, club_id = old.progress.title, old.club_id
        return await self._open(caller, old.setup, self._clock(), title=title, seated=seated, club_id=club_id)

    async def open_challenge(self, caller: Caller, challenge: Challenge) -> Table:
        now = self._clock()
        setup = await self._rulebook.setup(challenge.game, challenge.settings, day_of(now), challenge=True)
        return await self._open(caller, setup, now, challenge=challenge, club_id=challenge.club_id)

    async def open_rematch(self, caller: Caller, old: Table) -> Table:
        """With the title, chat and settings that the old table ended with."""
        now, setup, progress = self._clock(), old.setup, old.progress
        self._rulebook.game(setup.game.id)
        if progress.terms:
            settings = setup.settings.model_dump(mode="json") | progress.terms
            setup = await self._rulebook.resolve(setup.game.id, settings, day_of(now))
        seated = not old.hosted_without_seat_by(caller.id)
        return await self._open(
            caller,
            setup,
            now,
            rematch_of=old.id,
            title=progress.title,
            seated=seated,
            chat=progress.chat,
            club_id=old.club_id,
        )

    async def _open(
        self,
        caller: Caller,
        setup: Setup,
        now: float,
        listed: bool = False,
        challenge: Challenge | None = None,
        rematch_of: str | None = None,
        title: str | None = None,
        seated: bool = True,
        chat: bool | None = None,
        club_id: str | None = None,
    ) -> Table:
        plan = setup.rules.plan
        if club_id is not None:
            membership = await self._memberships.require(club_id, caller.id)
            caller, chat = membership.named(caller), False if membership.kind == "class" else chat
        once = challenge_try(challenge.id) if challenge else plan.once and f"{setup.game.id}/{plan.once}"

        def seat_everyone(change: Change) -> None:
            change.journal.once = once
            if challenge:
                begin_try(change, caller, challenge)
            for number in range(plan.seats - plan.house_bots, plan.seats):
                seat_house_bot(change, number)
            change.journal.roles[caller.id] = "present"
            if seated:
                seat_caller(change, caller)

        async def attempt() -> Table:
            if once and (earlier := await self._earlier_try(caller.id, once)):
                return earlier
            blank = Table(
                id=new_id(),
                setup=setup,
                created_at=now,
                maker_id=challenge.maker_id if challenge else caller.id,
                board=None if challenge or club_id or plan.shared or setup.settings.practice else plan.board,
                invite_code=new_invite_code() if plan.shared else None,
                challenge_id=challenge.id if challenge else None,
                state=setup.rules.opening(),
                progress=Progress(
                    active_at=now,
                    host_id=caller.id,
                    rematch_of=rematch_of,
                    title=title,
                    chat=plan.chat if chat is None else chat,
                ),
                listed=listed,
                club_id=club_id,
            )
            return await self._tables.open(blank, caller.id, seat_everyone)

        return await retrying(attempt)

    async def _earlier_try(self, player_id: str, once: str) -> Table | None:
        that_try = (col(Member.player_id) == player_id, col(Member.once) == once)
        session_id = await self._database.read(
            lambda c: c.scalar(select(col(Member.session_id)).where(*that_try))
        )
        if session_id is None:
            return None
        table = await self._tables.read(session_id)
        if table.status != "finished" or any(seat.last_result for seat in table.progress.seats):
            return table.without_events()

        def release(connection: Connection) -> None:
            connection.execute(
                update(Member).where(*that_try, col(Member.session_id) == session_id).values(once=None)
            )

        await self._database.write(release)  # It was left before anything was played, so it was no try.
        return None
