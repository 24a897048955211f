"""The one door to the competitions. Like a table, one changes under a check of its revision."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any

from cachetools import LRUCache
from sqlalchemy import Connection, bindparam, delete, select, update
from sqlmodel import col

from tapete.engine.game import Game
from tapete.services.common.locks import Locks
from tapete.services.common.refusals import NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.times import DAY, Clock
from tapete.services.groups.competitions.change import CompetitionChange, MemberRole
from tapete.services.groups.competitions.club_night import night_write
from tapete.services.groups.competitions.formats import Format
from tapete.services.groups.competitions.state import ROSTER, Competition
from tapete.services.tables.journal import Write
from tapete.services.tables.live import Live
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.errors import Conflict
from tapete.store.models import CompetitionMember, CompetitionRow
from tapete.store.prepared import Prepared, binds, inserting, upserting

log = logging.getLogger(__name__)

OUTAGE_SECONDS = 1.5  # With no sign of a server for longer than this, the clock was standing.
SMALL_NEWS_SECONDS = 5  # Chip counts wake the long polls no more often than this.
END_IDLE_AFTER = 14 * DAY  # For one that waits or is paused.

_COLUMNS = tuple(CompetitionRow.model_fields)
_this = col(CompetitionRow.id) == bindparam("id")
_ROW = Prepared(lambda _: select(*(getattr(CompetitionRow, name) for name in _COLUMNS)).where(_this))
_PULSE = Prepared(
    lambda _: select(col(CompetitionRow.revision), col(CompetitionRow.attended_at)).where(_this)
)
_ADD = inserting(CompetitionRow)
_ADVANCE = Prepared(
    lambda _: (
        update(CompetitionRow)
        .where(_this, col(CompetitionRow.revision) == bindparam("old_revision"))
        .values(binds("revision", "version", "status", "due_at", "attended_at", "settings", "roster", "play"))
    )
)
_ROLE = Prepared(
    lambda _: select(col(CompetitionMember.role)).where(
        col(CompetitionMember.competition_id) == bindparam("competition_id"),
        col(CompetitionMember.player_id) == bindparam("player_id"),
    )
)
_SET_ROLE = upserting(CompetitionMember, ("competition_id", "player_id"))

Edit = Callable[[CompetitionChange], Awaitable[object]]


def no_such_competition() -> NotFound:
    return NotFound("There is no such competition, or it is private.", "unknown_competition")


@dataclass(frozen=True)
class _Stored:
    competition: Competition
    texts: Mapping[str, str]  # Its `settings`, `roster` and `play`.


class Competitions:
    def __init__(
        self,
        database: Database,
        games: Mapping[str, Game[Any]],
        formats: Mapping[str, Format],
        live: Live,
        random: Random,
        clock: Clock,
        real_clock: Clock,
    ) -> None:
        self._database = database
        self._games = games
        self.formats = formats
        self._live = live
        self._random = random
        self._clock = clock
        self._real_clock = real_clock
        self._cache: LRUCache[str, _Stored] = LRUCache(256)
        self._locks = Locks()

    async def read(self, id: str) -> Competition:
        """As it is stored now. Raises `UnreadableShape` for a damaged row."""
        return (await self._read(id))[0].competition

    async def role(self, id: str, player_id: str) -> MemberRole | None:
        rows = await self._database.peek(_ROLE, competition_id=id, player_id=player_id)
        return rows[0][0] if rows else None

    def from_row(self, row: Mapping[str, Any]) -> Competition:
        game, format = self._games[row["game"]], self.formats[row["format"]]
        read = {
            "game": game,
            "settings": format.settings_shape(game).read(row["settings"]),
            "roster": ROSTER.read(row["roster"]),
            "play": format.play_shape.read(row["play"]),
        }
        return Competition(**{name: row[name] for name in _COLUMNS if name != "attended_at"} | read)

    async def add(self, competition: Competition, check: Write) -> Competition:
        """Raises `Conflict` if its invite code is taken. `check` runs in the transaction, before it."""
        change = CompetitionChange(competition, self._clock(), self._random)
        change.roles[competition.roster.director_id or ""], change.news = "director", True
        change.checks.append(check)
        return await self._commit(change, None)

    async def change(self, id: str, edit: Edit) -> Competition:
        """Apply `edit` to a copy, and store that if it differs. `edit` may be called more than once."""

        async def attempt() -> Competition:
            before, attended_at = await self._read(id)
            change = CompetitionChange(self._copy(before), self._clock(), self._random)
            lost = 0 if attended_at is None else self._real_clock() - attended_at
            if abs(lost) > OUTAGE_SECONDS:
                change.roster.clock_zero += lost
                change.news = True
            if change.competition.status == "playing" and not change.roster.ending:
                self.formats[change.competition.format].keep_time(change)
            await edit(change)
            return await self._commit(change, before)

        async with self._locks(id):
            return await retrying(attempt)

    async def _read(self, id: str) -> tuple[_Stored, float | None]:
        if cached := self._cache.get(id):
            pulse = await self._database.peek(_PULSE, id=id)
            if pulse and pulse[0][0] == cached.competition.revision:
                return cached, pulse[0][1]
        rows = await self._database.peek(_ROW, id=id)
        if not rows:
            raise no_such_competition()
        row = dict(zip(_COLUMNS, rows[0], strict=True))
        competition = self.from_row(row)
        stored = self._cache[id] = _Stored(competition, self._texts(competition))
        return stored, row["attended_at"]

    def _copy(self, stored: _Stored) -> Competition:
        """Through its text, which is several times quicker than `deepcopy`."""
        play_shape = self.formats[stored.competition.format].play_shape
        return replace(
            stored.competition,
            roster=ROSTER.adapter.validate_json(stored.texts["roster"]),
            play=play_shape.adapter.validate_json(stored.texts["play"]),
        )

    def _texts(self, competition: Competition) -> dict[str, str]:
        format = self.formats[competition.format]
        return {
            "settings": format.settings_shape(competition.game).write(competition.settings),
            "roster": ROSTER.write(competition.roster),
            "play": format.play_shape.write(competition.play),
        }

    async def _commit(self, change: CompetitionChange, before: _Stored | None) -> Competition:
        competition, roster = change.competition, change.roster
        news = change.news or (roster.untold and abs(change.now - roster.told_at) >= SMALL_NEWS_SECONDS)
        if news:
            competition.version += 1
            roster.told_at, roster.untold = change.now, False
        competition.due_at = _next_due(change)
        texts = self._texts(competition)
        same = before and texts == before.texts and not (news or change.roles)
        if before and same and not _is_due_sooner_or_past(competition, before.competition, change.now):
            return before.competition
        competition.revision += 1
        ticking = competition.status == "playing" and not change.paused
        row = vars(competition) | texts | {"game": competition.game.id}
        row |= {
            "old_revision": competition.revision - 1,
            "attended_at": self._real_clock() if ticking else None,
        }
        notify = news and not self._database.is_sqlite
        format = self.formats[competition.format]
        write_night = competition.club_id and night_write(
            before.competition if before else None, competition, format
        )

        def write(connection: Connection) -> None:
            for check in change.checks:
                check(connection)
            if not (_ADVANCE if before else _ADD).run(connection, row):
                raise Conflict
            _write_roles(connection, competition.id, change.roles)
            if write_night:
                write_night(connection)
            if notify:
                statements.NOTIFY.run(connection, {"payload": f"{competition.id} {competition.version}"})

        await self._database.write(write)
        self._cache[competition.id] = _Stored(competition, texts)
        self._live.publish(competition.id, competition.version)
        return competition


def idle_until(competition: Competition) -> float | None:
    """When one that waits or is paused is given up."""
    roster = competition.roster
    if competition.status == "finished" or (competition.status == "playing" and roster.paused_at is None):
        return None
    return max(roster.active_at, roster.starts_at or 0) + END_IDLE_AFTER


def _next_due(change: CompetitionChange) -> float | None:
    competition, roster = change.competition, change.roster
    if competition.status == "finished":
        return None
    if roster.untold:
        change.look_again_at(roster.told_at + SMALL_NEWS_SECONDS)
    if (idle := idle_until(competition)) is not None:
        change.look_again_at(idle)
    if competition.status == "waiting" and roster.starts_at is not None and roster.starts_at > change.now:
        change.look_again_at(roster.starts_at)
    return change.due_at


def _is_due_sooner_or_past(after: Competition, before: Competition, now: float) -> bool:
    """Otherwise the stored time will do, though rounding has made the new one differ."""
    if before.due_at is None or after.due_at is None:
        return before.due_at != after.due_at
    return before.due_at <= now < after.due_at or after.due_at < before.due_at - 0.01


def _write_roles(connection: Connection, id: str, roles: Mapping[str, MemberRole | None]) -> None:
    for player_id, role in roles.items():
        if role is None:
            that = (
                col(CompetitionMember.competition_id) == id,
                col(CompetitionMember.player_id) == player_id,
            )
            connection.execute(delete(CompetitionMember).where(*that))
        else:
            _SET_ROLE.run(connection, {"competition_id": id, "player_id": player_id, "role": role})


@lru_cache(maxsize=256)  # Lists and sweeps meet the same one again and again.
def log_unreadable(id: str, cause: str) -> None:
    log.error("Competition %s is broken: %s", id, cause)
