"""A competition as it is shown. Most of a reply is the same for everyone, and is written once a revision."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal

import orjson
from cachetools import LRUCache

from tapete.services.common.links import Links
from tapete.services.common.times import moment
from tapete.services.groups.competitions.formats import Format
from tapete.services.groups.competitions.league.summary import LeagueSummary
from tapete.services.groups.competitions.state import Competition, Ending, Entrant
from tapete.services.groups.competitions.tournament.state import TableMove
from tapete.services.groups.competitions.tournament.summary import TournamentSummary
from tapete.services.tables.table import SeatKind, Status

EntrantStatus = Literal["pending", "in", "out", "left", "removed"]


@dataclass(frozen=True)
class EntrantName:
    """`id` is null for a house bot, and for a player who has been deleted, whose `name` is empty."""

    id: str | None
    name: str
    kind: SeatKind


@dataclass(frozen=True)
class CompetitionStanding:
    """`chips` are as the last hand ended. `table` is a `number`.

    `score` is a tournament's points, or a league's mean, whose 95% interval is from `low` to `high`.
    """

    player: EntrantName
    place: int | None
    chips: int | None
    score: float | None
    low: float | None
    high: float | None
    status: EntrantStatus
    table: int | None


@dataclass(frozen=True)
class CompetitionTable:
    """`id` is a game session, which anyone who can see the competition may read and follow."""

    id: str
    number: int
    players: int


@dataclass(frozen=True)
class OwnEntry:
    """`standing` is the caller's index in `standings`. A seat link makes `holds_seat` false."""

    standing: int
    holds_seat: bool
    moved: TableMove | None = None
    rebuys_left: int = 0
    can_rebuy: bool = False


@dataclass(frozen=True)
class CompetitionCard:
    """What is shown in a list, and before entering. `ending` says why no more is dealt."""

    id: str
    game: str
    format: str
    title: str | None
    club_id: str | None
    status: Status
    version: int
    paused: bool
    ending: Ending | None
    director_id: str | None
    entry_open: bool
    entrants: int
    capacity: int
    created_at: datetime
    starts_at: datetime | None
    closes_at: datetime | None
    started_at: datetime | None
    finished_at: datetime | None
    settings: dict[str, Any]


@dataclass(frozen=True)
class OwnCompetition(CompetitionCard):
    """`standing` is the caller's own, if they entered."""

    directing: bool
    your_sessions: list[str]
    standing: CompetitionStanding | None


@dataclass(frozen=True)
class CompetitionReply(CompetitionCard):
    """`standings` are best first. `your_sessions` are the tables at which the caller now sits."""

    invite_code: str | None
    invite_url: str | None
    directing: bool
    your_sessions: list[str]
    you: OwnEntry | None
    standings: list[CompetitionStanding]
    tables: list[CompetitionTable]
    tournament: TournamentSummary | None
    league: LeagueSummary | None
    now: datetime


@dataclass(frozen=True)
class _Shared:
    revision: int
    card: CompetitionCard
    standings: list[CompetitionStanding]
    indexes: dict[int, int]  # Into `standings`, by entrant.
    sessions: dict[int, list[str]]  # By entrant.
    json: bytes


class Replies:
    def __init__(self, formats: dict[str, Format]) -> None:
        self._formats = formats
        self._cache: LRUCache[str, _Shared] = LRUCache(256)

    def card(self, competition: Competition) -> CompetitionCard:
        return self._shared(competition).card

    def standings(self, competition: Competition) -> list[CompetitionStanding]:
        return self._shared(competition).standings

    def own(self, competition: Competition, player_id: str, directing: bool) -> OwnCompetition:
        shared, entrant = self._shared(competition), competition.roster.entrant_of(player_id)
        return OwnCompetition(
            **vars(shared.card),
            directing=directing,
            your_sessions=_sessions(shared, entrant, player_id),
            standing=shared.standings[shared.indexes[entrant.number]] if entrant else None,
        )

    def json(
        self, competition: Competition, player_id: str, directing: bool, links: Links, now: float
    ) -> bytes:
        """A `CompetitionReply`."""
        shared, entrant = self._shared(competition), competition.roster.entrant_of(player_id)
        code = None if entrant and entrant.gone == "removed" else competition.invite_code
        you = None
        if entrant:
            more = self._formats[competition.format].own_summary(competition, entrant)
            you = OwnEntry(shared.indexes[entrant.number], entrant.holder_id == player_id, **more)
        own = {
            "invite_code": code,
            "invite_url": code and links.invite(code),
            "directing": directing,
            "your_sessions": _sessions(shared, entrant, player_id),
            "you": you,
            "now": moment(now),
        }
        return shared.json[:-1] + b"," + orjson.dumps(own, option=orjson.OPT_UTC_Z)[1:]

    def _shared(self, competition: Competition) -> _Shared:
        known = self._cache.get(competition.id)
        if known is None or known.revision != competition.revision:
            known = self._cache[competition.id] = self._draw_up(competition)
        return known

    def _draw_up(self, competition: Competition) -> _Shared:
        roster, format = competition.roster, self._formats[competition.format]
        results = format.results(competition)
        out = {result.entrant for result in results if result.out or roster.entrants[result.entrant].gone}
        sessions: dict[int, list[str]] = {}
        numbers, tables = {}, []
        for slot in sorted(roster.slots, key=lambda slot: slot.number):
            leaving = [departure.seat for departure in slot.order.departures] if slot.order else []
            sitting = [each for seat, each in slot.seated.items() if each not in out and seat not in leaving]
            for entrant in sitting:
                sessions.setdefault(entrant, []).append(slot.session_id)
                numbers[entrant] = slot.number
            if slot.orders_done:
                tables.append(CompetitionTable(slot.session_id, slot.number, len(sitting)))
        standings = [
            CompetitionStanding(
                EntrantName(entrant.player_id, entrant.name, entrant.kind),
                result.place,
                result.chips,
                result.score,
                result.low,
                result.high,
                "out" if result.out else entrant.gone or ("pending" if entrant.pending else "in"),
                numbers.get(entrant.number),
            )
            for result, entrant in ((result, roster.entrants[result.entrant]) for result in results)
        ]
        card = _card(competition, format)
        whole = vars(card) | dict.fromkeys(self._formats) | {format.id: format.summary(competition)}
        json = orjson.dumps(whole | {"standings": standings, "tables": tables}, option=orjson.OPT_UTC_Z)
        indexes = {result.entrant: index for index, result in enumerate(results)}
        return _Shared(competition.revision, card, standings, indexes, sessions, json)


def _sessions(shared: _Shared, entrant: Entrant | None, player_id: str) -> list[str]:
    return shared.sessions.get(entrant.number, []) if entrant and entrant.holder_id == player_id else []


def entry_is_open(competition: Competition, format: Format) -> bool:
    taking = competition.status == "waiting" or format.takes_late_entries(competition)
    return taking and len(competition.roster.entrants) < format.max_entrants


def _card(competition: Competition, format: Format) -> CompetitionCard:
    roster = competition.roster
    return CompetitionCard(
        id=competition.id,
        game=competition.game.id,
        format=competition.format,
        title=roster.title,
        club_id=competition.club_id,
        status=competition.status,
        version=competition.version,
        paused=roster.paused_at is not None,
        ending=roster.ending,
        director_id=roster.director_id,
        entry_open=entry_is_open(competition, format),
        entrants=len(roster.entrants),
        capacity=format.max_entrants,
        created_at=moment(competition.created_at),
        starts_at=_moment(roster.starts_at),
        closes_at=_moment(roster.closes_at),
        started_at=_moment(roster.started_at),
        finished_at=_moment(roster.finished_at),
        settings=competition.settings.model_dump(mode="json"),
    )


def _moment(seconds: float | None) -> datetime | None:
    return None if seconds is None else moment(seconds)
