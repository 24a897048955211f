"""Making a competition, and what its director can do."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any, Literal

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.engine.game import Game
from tapete.engine.refusals import Malformed, NotNow
from tapete.services.accounts.players import require_player
from tapete.services.accounts.tokens import digest_of
from tapete.services.common.ids import new_id, new_invite_code
from tapete.services.common.refusals import Forbidden, NotFound
from tapete.services.common.retrying import retrying
from tapete.services.common.times import DAY, Clock
from tapete.services.groups.competitions.admission import Admission
from tapete.services.groups.competitions.change import CompetitionChange
from tapete.services.groups.competitions.entering import require_unfinished, take_out
from tapete.services.groups.competitions.formats import Format
from tapete.services.groups.competitions.league.format import replay_pairing
from tapete.services.groups.competitions.repository import Competitions
from tapete.services.groups.competitions.runner import Runner
from tapete.services.groups.competitions.state import ROSTER, Competition, Entrant, Roster, SeatLink
from tapete.services.groups.competitions.tournament.format import set_level
from tapete.services.play.opening import clean_title
from tapete.services.tables.rulebook import Rulebook
from tapete.store.errors import Conflict
from tapete.store.models import CompetitionMember, CompetitionRow, GameSession
from tapete.store.rows import count

Directors = Literal["anyone", "accounts", "off"]

MAX_DIRECTED = 10  # Unfinished, for each player.
MAX_DAYS_AHEAD = 366
SEAT_LINK_SECONDS = 600


@dataclass(frozen=True)
class Adjustment:
    """None leaves a thing as it is, but for the fields named in `cleared`."""

    title: str | None = None
    settings: Mapping[str, Any] | None = None
    starts_at: datetime | None = None
    closes_at: datetime | None = None
    paused: bool | None = None
    level: int | None = None
    seconds_left: float | None = None
    director: str | None = None
    cleared: frozenset[str] = field(default_factory=frozenset)


class Directing:
    def __init__(
        self,
        competitions: Competitions,
        admission: Admission,
        runner: Runner,
        rulebook: Rulebook,
        clock: Clock,
        directors: Directors,
    ) -> None:
        self._competitions = competitions
        self._admission = admission
        self._runner = runner
        self._rulebook = rulebook
        self._clock = clock
        self._directors = directors

    def offered(self, game_id: str, format_id: str) -> tuple[Game[Any], Format]:
        games, formats = self._rulebook.offered, self._competitions.formats
        if self._directors == "off":
            raise Forbidden("This room holds no competitions.", "competitions_off")
        if game_id not in games:
            raise Malformed(f"game: must be one of {', '.join(games)}.", "unknown_game")
        if format_id not in formats:
            raise Malformed(f"format: must be one of {', '.join(formats)}.", "unknown_format")
        if not formats[format_id].suits(games[game_id]):
            raise Malformed(f"format: {game_id} is not played as a {format_id}.", "unknown_format")
        return games[game_id], formats[format_id]

    async def make(
        self, player_id: str, game_id: str, format_id: str, club_id: str | None, details: Adjustment
    ) -> Competition:
        game, format = self.offered(game_id, format_id)
        settings, now = format.settings(game, details.settings or {}), self._clock()
        title, starts_at = clean_title(details.title), _start_time(details.starts_at, now)
        closes_at = _closing_time(format, details.closes_at, now)
        _require_start_first(starts_at, closes_at)
        if club_id is not None:
            await self._admission.memberships.require(club_id, player_id)

        async def attempt() -> Competition:
            roster, code = Roster(title, player_id, now, starts_at, closes_at), new_invite_code()
            competition = Competition(
                new_id(), game, format.id, code, club_id, now, settings, roster, format.play_shape.type()
            )
            return await self._competitions.add(competition, partial(self._require_may_make, player_id, code))

        return await retrying(attempt)

    async def start(self, id: str, player_id: str) -> Competition:
        def start(change: CompetitionChange) -> None:
            if change.competition.status != "waiting":
                raise NotNow("It has already started.", "already_started")
            self._runner.start(change)

        return await self._as_director(id, player_id, start)

    async def adjust(self, id: str, player_id: str, asked: Adjustment) -> Competition:
        def adjust(change: CompetitionChange) -> None:
            competition, roster = change.competition, change.roster
            format = self._competitions.formats[competition.format]
            timed = asked.starts_at is not None or "starts_at" in asked.cleared
            if competition.status != "waiting" and (timed or asked.settings is not None):
                raise NotNow("Play has begun, so its settings and its time stand.", "already_started")
            if asked.title is not None or "title" in asked.cleared:
                roster.title = clean_title(asked.title)
            _set_times(change, format, asked)
            if asked.settings is not None:
                merged = competition.settings.model_dump() | dict(asked.settings)
                competition.settings = format.settings(competition.game, merged)
                for entrant in roster.entrants:
                    entrant.pending &= format.needs_approval(competition)
            if asked.paused is not None:
                if competition.status == "waiting":
                    raise NotNow("The competition has not started.", "not_started")
                change.pause(asked.paused)
            if asked.level is not None or asked.seconds_left is not None:
                set_level(change, asked.level, asked.seconds_left)
            if asked.director is not None:
                roster.director_id = _entrant(change, asked.director).holder_id

        return await self._as_director(id, player_id, adjust)

    async def end(self, id: str, player_id: str) -> Competition:
        """By the standings, once the rounds in play are over. Before the start, it is called off."""

        def end(change: CompetitionChange) -> None:
            change.end("director")
            if change.competition.status == "waiting":
                change.finish()

        competition = await self._competitions.read(id)
        if competition.roster.ending:
            await self._admission.require_director(competition, player_id)
            return competition
        return await self._as_director(id, player_id, end)

    async def remove(self, id: str, player_id: str, entrant_id: str) -> Competition:
        """They cannot come back. During play they keep the lowest place left, and their chips go."""

        def remove(change: CompetitionChange) -> None:
            competition = change.competition
            revising = self._competitions.formats[competition.format].revisable and change.roster.started_at
            if not revising:
                require_unfinished(competition)
            entrant = _entrant(change, entrant_id, even_if_left=bool(revising))
            if entrant.holder_id == player_id:
                raise NotNow("To give up your own entry, leave the competition.")
            change.roles.update((each, "removed") for each in (entrant.player_id, entrant.holder_id) if each)
            take_out(change, entrant, removed=True)
            if revising:
                entrant.gone = "removed"

        return await self._as_director(id, player_id, remove, even_if_ended=True)

    async def approve(self, id: str, player_id: str, entrant_id: str) -> Competition:
        def approve(change: CompetitionChange) -> None:
            _entrant(change, entrant_id).pending = False

        return await self._as_director(id, player_id, approve)

    async def replay(self, id: str, player_id: str, number: int) -> Competition:
        """It reopens a league that was played to its end, but not one that was ended early."""

        def replay(change: CompetitionChange) -> None:
            if change.roster.ending not in (None, "decided"):
                require_unfinished(change.competition)
            replay_pairing(change, number)
            if change.competition.status == "finished":
                self._runner.reopen(change)
            change.roster.ending = None

        return await self._as_director(id, player_id, replay, even_if_ended=True)

    async def make_seat_link(self, id: str, player_id: str, entrant_id: str) -> tuple[str, float]:
        """Gives its code and when it expires. It cancels any earlier one."""
        code, expires_at = secrets.token_urlsafe(32), self._clock() + SEAT_LINK_SECONDS

        def link(change: CompetitionChange) -> None:
            if change.competition.status == "waiting":
                raise NotNow("Before the start, remove the entry and let them enter again.", "not_started")
            _entrant(change, entrant_id).link = SeatLink(digest_of(code), expires_at)

        await self._as_director(id, player_id, link)
        return code, expires_at

    async def _as_director(
        self, id: str, player_id: str, edit: Callable[[CompetitionChange], None], even_if_ended: bool = False
    ) -> Competition:
        async def checked(change: CompetitionChange) -> None:
            await self._admission.require_director(change.competition, player_id)
            if not even_if_ended:
                require_unfinished(change.competition)
            change.roster.active_at, change.news = change.now, True
            edit(change)

        await self._competitions.change(id, checked)
        return await self._runner.attend(id)

    def _require_may_make(self, player_id: str, code: str, connection: Connection) -> None:
        if self._directors == "accounts" and not require_player(connection, player_id).password_hash:
            raise Forbidden("In this room, a director needs a password. Add one first.", "account_needed")
        if count(connection, GameSession, col(GameSession.invite_code) == code):
            raise Conflict
        theirs = select(col(CompetitionRow.roster)).join_from(CompetitionRow, CompetitionMember)
        theirs = theirs.where(
            col(CompetitionMember.player_id) == player_id,
            col(CompetitionMember.role) != "watcher",
            col(CompetitionRow.status) != "finished",
        )
        rosters = map(ROSTER.load, connection.scalars(theirs))
        if sum(roster["director_id"] == player_id for roster in rosters) >= MAX_DIRECTED:
            raise NotNow(
                f"You direct {MAX_DIRECTED} competitions that have not finished. End one first.",
                "too_many_competitions",
                limit=MAX_DIRECTED,
            )


def _entrant(change: CompetitionChange, player_id: str, even_if_left: bool = False) -> Entrant:
    entrant = change.roster.entrant_of(player_id)
    if entrant is None or entrant.gone == "removed" or (entrant.gone and not even_if_left):
        raise NotFound("That player is not in this competition.", "unknown_entrant")
    return entrant


def _set_times(change: CompetitionChange, format: Format, asked: Adjustment) -> None:
    roster = change.roster
    if asked.starts_at is not None or "starts_at" in asked.cleared:
        roster.starts_at = _start_time(asked.starts_at, change.now)
    if asked.closes_at is not None or "closes_at" in asked.cleared:
        roster.closes_at = _closing_time(format, asked.closes_at, change.now)
    if change.competition.status == "waiting":
        _require_start_first(roster.starts_at, roster.closes_at)


def _closing_time(format: Format, asked: datetime | None, now: float) -> float | None:
    if asked is None:
        return None
    if not format.waits_for_entrants:
        raise Malformed(f"closes_at: a {format.id} has no closing time.", "bad_closes_at")
    if not now - 60 <= asked.timestamp() <= now + MAX_DAYS_AHEAD * DAY:
        raise Malformed("closes_at: must be a time to come, within a year.", "bad_closes_at")
    return asked.timestamp()


def _require_start_first(starts_at: float | None, closes_at: float | None) -> None:
    if starts_at is not None and closes_at is not None and closes_at <= starts_at:
        raise Malformed("closes_at: must be after starts_at.", "bad_closes_at")


def _start_time(asked: datetime | None, now: float) -> float | None:
    if asked is None:
        return None
    if not now - 60 <= asked.timestamp() <= now + MAX_DAYS_AHEAD * DAY:
        raise Malformed("starts_at: must be a time to come, within a year.", "bad_start_time")
    return asked.timestamp()
