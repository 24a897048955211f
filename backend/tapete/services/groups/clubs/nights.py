"""A club's nights. What one is called, and how far it has come, is read from its table or competition."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple, cast

from sqlalchemy import Connection, func, select, union_all, update
from sqlmodel import col

from tapete.engine.shapes import UnreadableShape
from tapete.services.accounts.memberships import Membership, lock_as_organiser, require_membership
from tapete.services.common.pacing import Pacer
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.times import Clock, moment
from tapete.services.groups.challenges.entrants import count_entrants, latest_try
from tapete.services.groups.clubs.night_results import NightResult, night_results
from tapete.services.groups.clubs.seasons import WAS_PLAYED
from tapete.services.groups.clubs.totals import mark_scores_stale
from tapete.services.groups.competitions.replies import entry_is_open
from tapete.services.groups.competitions.repository import Competitions
from tapete.services.play.challenge_tries import closed_at
from tapete.services.play.lobby import UNFINISHED
from tapete.services.scoring.club_scores import HAS_PLAYED, NightKind
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.repository import Tables
from tapete.services.tables.table import Status
from tapete.store.database import Database
from tapete.store.models import Challenge, ClubNight, ClubScore, CompetitionRow, GameSession
from tapete.store.rows import Condition, fetch, find

AT_A_TABLE = ("table", "sit_and_go", "race")
RESULTS_IN_A_LIST = 3

# Of a game session: it is a night, and not a try at a challenge or a competition's table.
IS_A_NIGHT = col(GameSession.challenge_id).is_(None) & col(GameSession.competition_id).is_(None)


@dataclass(frozen=True)
class NightCard:
    """`id` is that of its game session, challenge or competition. An open challenge is `playing`.

    `players` are those in it now, or once it is finished those who played. `joined` is whether the caller
    sits or hosts there, has entered, or has begun a try. `entry_open` is whether one more could do so now.
    """

    id: str
    number: int
    season: int
    game: str
    kind: NightKind
    began_at: datetime
    left_out: bool
    title: str | None
    status: Status
    players: int
    capacity: int | None
    joined: bool
    entry_open: bool


@dataclass(frozen=True)
class Night(NightCard):
    """`results` are best first. In a list of nights, they are the first three and the caller's own."""

    results: list[NightResult]


class _Now(NamedTuple):
    title: str | None = None
    status: Status = "finished"
    players: int = 0
    capacity: int | None = None
    joined: bool = False
    entry_open: bool = False


def require_night(connection: Connection, club_id: str, id: str) -> ClubNight:
    night = find(connection, ClubNight, col(ClubNight.club_id) == club_id, col(ClubNight.id) == id)
    if night is None:
        raise NotFound("This club has no such night.", "unknown_night")
    return night


def is_live(club_id: str, player_id: str, now: float) -> Condition:
    """Of a night. A table with one seat is live only for its player."""
    tables = select(col(GameSession.id)).where(col(GameSession.club_id) == club_id, IS_A_NIGHT)
    tables = tables.where(col(GameSession.status).in_(UNFINISHED))
    tables = tables.where(
        col(GameSession.invite_code).is_not(None) | (col(GameSession.maker_id) == player_id)
    )
    competitions = select(col(CompetitionRow.id)).where(
        col(CompetitionRow.club_id) == club_id, col(CompetitionRow.status).in_(UNFINISHED)
    )
    challenges = select(col(Challenge.id)).where(col(Challenge.club_id) == club_id, ~closed_at(now))
    return col(ClubNight.id).in_(union_all(tables, competitions, challenges))


def latest_nights(connection: Connection, limit: int, *where: Condition) -> list[ClubNight]:
    query = select(ClubNight).where(*where).order_by(col(ClubNight.number).desc()).limit(limit)
    return fetch(connection, ClubNight, query)


class Nights:
    def __init__(
        self, database: Database, tables: Tables, competitions: Competitions, pacer: Pacer, clock: Clock
    ) -> None:
        self._database = database
        self._tables = tables
        self._competitions = competitions
        self._pacer = pacer
        self._clock = clock

    async def all(
        self, club_id: str, player_id: str, season: int | None, game: str | None, window: Window
    ) -> Page[Night]:
        """Newest first, without those that ended before anyone had played."""
        where = [col(ClubNight.club_id) == club_id, WAS_PLAYED | is_live(club_id, player_id, self._clock())]
        where += [
            getattr(ClubNight, name) == value for name, value in (("season", season), ("game", game)) if value
        ]
        where.append(window.before(col(ClubNight.number)))
        asker, rows = await self._database.read(
            lambda c: (require_membership(c, club_id, player_id), latest_nights(c, window.limit + 1, *where))
        )
        page, nights = window.cut(rows, lambda row: row.number), []
        for row in page.items:
            async with self._pacer.turn():
                night = await self._with_results(row, asker, player_id)
            first = night.results[:RESULTS_IN_A_LIST]
            own = [each for each in night.results[RESULTS_IN_A_LIST:] if each.member_id == asker.member_id]
            nights.append(replace(night, results=first + own))
        return Page(nights, page.next)

    async def one(self, club_id: str, player_id: str, id: str) -> Night:
        asker, row = await self._database.read(
            lambda c: (require_membership(c, club_id, player_id), require_night(c, club_id, id))
        )
        return await self._with_results(row, asker, player_id)

    async def leave_out(self, club_id: str, player_id: str, id: str, left_out: bool) -> None:
        def write(connection: Connection) -> None:
            lock_as_organiser(connection, club_id, player_id)
            require_night(connection, club_id, id)
            connection.execute(update(ClubNight).where(col(ClubNight.id) == id).values(left_out=left_out))
            mark_scores_stale(connection, col(ClubScore.night_id) == id)

        await retrying(lambda: self._database.write(write))

    async def card(self, row: ClubNight, player_id: str, played: int | None = None) -> NightCard:
        now = _Now()  # A night outlasts a table that is deleted or damaged.
        with suppress(NotFound, BrokenTable, UnreadableShape):
            now = await self._now(row, player_id)
        if now.status == "finished":
            who = select(func.count(col(ClubScore.member_id).distinct()))
            who = who.where(col(ClubScore.night_id) == row.id, HAS_PLAYED)
            if played is None:
                played = await self._database.read(lambda connection: connection.execute(who).scalar_one())
            now = now._replace(players=played)
        kind = cast(NightKind, row.kind)
        return NightCard(
            row.id, row.number, row.season, row.game, kind, moment(row.began_at), row.left_out, *now
        )

    async def _with_results(self, row: ClubNight, asker: Membership, player_id: str) -> Night:
        results = await self._database.read(lambda connection: night_results(connection, row))
        card = await self.card(row, player_id, len(results))
        if asker.is_pupil:
            results = [replace(each, place=None) for each in results if each.member_id == asker.member_id]
        return Night(**vars(card), results=results)

    async def _now(self, row: ClubNight, player_id: str) -> _Now:
        if row.kind == "challenge":
            return await self._database.read(lambda c: _challenge_now(c, row.id, player_id, self._clock()))
        if row.kind in AT_A_TABLE:
            table = await self._tables.read(row.id)
            joined = player_id in (table.progress.host_id, *(seat.player_id for seat in table.players))
            taken, seats = len(table.progress.seats), table.rules.plan.seats
            seating = table.status == "waiting" or (table.status == "playing" and row.kind != "sit_and_go")
            entry_open = seating and taken < seats and not table.progress.locked
            return _Now(table.progress.title, table.status, taken, seats, joined, entry_open)
        competition = await self._competitions.read(row.id)
        roster = competition.roster
        joined = roster.entrant_of(player_id) is not None
        entry_open = entry_is_open(competition, self._competitions.formats[competition.format])
        return _Now(roster.title, competition.status, len(roster.entrants), None, joined, entry_open)


def _challenge_now(connection: Connection, id: str, player_id: str, now: float) -> _Now:
    row = connection.execute(
        select(col(Challenge.title), closed_at(now)).where(col(Challenge.id) == id)
    ).first()
    if row is None:
        return _Now()
    joined = latest_try(connection, id, player_id) is not None
    title, closed = row
    status: Status = "finished" if closed else "playing"
    return _Now(title or None, status, count_entrants(connection, id), None, joined, not closed)
