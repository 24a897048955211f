"""The door of a challenge, and its maker's corrections to the tries."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.engine.waits import Over
from tapete.services.accounts.names import clean_name
from tapete.services.accounts.tokens import Caller
from tapete.services.common.refusals import NotFound
from tapete.services.groups.challenges.access import require_challenge, require_open_to
from tapete.services.groups.challenges.entrants import (
    latest_try,
    require_room_for_entrant,
    require_room_for_try,
)
from tapete.services.play.opening import Opening
from tapete.services.play.renaming import Renaming
from tapete.services.scoring.club_scores import recount_tries
from tapete.services.tables.change import Change
from tapete.services.tables.repository import Tables, Unchanged
from tapete.services.tables.table import Table
from tapete.store.database import Database
from tapete.store.models import Challenge, ChallengeTry, Member
from tapete.store.rows import find


class ChallengeEntry:
    def __init__(self, database: Database, tables: Tables, opening: Opening, renaming: Renaming) -> None:
        self._database = database
        self._tables = tables
        self._opening = opening
        self._renaming = renaming

    async def enter(self, id: str, caller: Caller, name: str | None) -> Table:
        """A first try takes the name, even one that an account has reserved. Later ones keep it."""
        name = caller.name if name is None else clean_name(name)

        def read(connection: Connection) -> tuple[Challenge, ChallengeTry | None]:
            challenge = require_open_to(connection, id, caller.id)
            latest = latest_try(connection, id, caller.id)
            if latest is None:
                require_room_for_entrant(connection, id)
            elif latest.another_try:
                require_room_for_try(connection, id)
            return challenge, latest

        challenge, latest = await self._database.read(read)
        if latest and not latest.another_try:
            return await self._tables.change(latest.session_id, lambda c: _resume(c, caller.id), by=caller.id)
        entrant = replace(caller, name=latest.name if latest else name)
        table = await self._opening.open_challenge(entrant, challenge)
        if not latest and not challenge.club_id and name != caller.name and caller.id != challenge.maker_id:
            await self._renaming.rename_guest(caller.id, name)
        return table

    async def correct(
        self, id: str, try_id: str, manager_id: str, name: str | None, struck: bool | None
    ) -> None:
        """A name is corrected on all of the entrant's tries."""
        name = None if name is None else clean_name(name)

        def write(connection: Connection) -> None:
            row = _require_try(connection, id, try_id, manager_id)
            if name is not None:
                _update(connection, *_all_of(row), name=name)
            if struck is not None:
                _update(connection, col(ChallengeTry.id) == row.id, struck=struck)
                recount_tries(connection, try_id)

        await self._database.write(write)

    async def grant_another(self, id: str, try_id: str, manager_id: str) -> None:
        """The entrant's next entry begins a new try. Granting it twice before that gives one."""

        def write(connection: Connection) -> None:
            row = _require_try(connection, id, try_id, manager_id)
            require_room_for_try(connection, id)
            latest = latest_try(connection, id, _player_of(row)) or row
            _update(connection, col(ChallengeTry.id) == latest.id, another_try=True)
            seat = col(Member.session_id) == latest.session_id
            connection.execute(update(Member).where(seat).values(once=None, role="gone"))

        await self._database.write(write)


def _resume(change: Change, player_id: str) -> None:
    table, rules = change.table, change.rules
    if table.club_id and table.seat_of(player_id) is None:  # The member has come back on a new player.
        seat = change.seat(0)
        if seat.player_id:
            change.journal.roles[seat.player_id] = "gone"
        seat.player_id = change.progress.host_id = player_id
        change.keep_name(seat)
        change.journal.roles[player_id] = "gone" if table.status == "finished" else "present"
        return
    # Release 1.0.0 finished a try that was left. One with no chips to cash out can be taken up again.
    if table.status == "finished" and table.seat_of(player_id):
        if isinstance(rules.waits_for(table.state), Over) or rules.chips(table.state, 0) is not None:
            raise Unchanged
        table.status = "playing"
    elif change.role == "present":
        raise Unchanged
    change.journal.roles[player_id] = "present"
    change.progress.active_at = change.now


def _require_try(connection: Connection, id: str, try_id: str, manager_id: str) -> ChallengeTry:
    require_challenge(connection, id, manager_id)
    here = (col(ChallengeTry.challenge_id) == id, col(ChallengeTry.session_id) == try_id)
    row = find(connection, ChallengeTry, *here)
    if row is None:
        raise NotFound("This challenge has no such try.", "unknown_try")
    return row


def _player_of(row: ChallengeTry) -> str:
    if row.player_id is None:
        raise NotNow("That player has been deleted. Their row can only be struck out.", "entrant_deleted")
    return row.player_id


def _all_of(row: ChallengeTry) -> tuple[Any, ...]:
    return col(ChallengeTry.challenge_id) == row.challenge_id, col(ChallengeTry.player_id) == _player_of(row)


def _update(connection: Connection, *where: Any, **values: object) -> None:
    connection.execute(update(ChallengeTry).where(*where).values(values))
