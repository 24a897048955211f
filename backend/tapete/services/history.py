"""Finished rounds: lists of them, one at a time in full, and links to share one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any

import orjson
from sqlalchemy import Connection, delete, func, select
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.engine.steps import Outcome
from tapete.services import names
from tapete.services.links import Links
from tapete.services.paging import Page, Window
from tapete.services.players import names_of
from tapete.services.refusals import Forbidden, NotFound
from tapete.services.replay import ReplayStep, replay, visible_events
from tapete.services.retrying import retrying
from tapete.services.sights import Sights
from tapete.services.table import SeatKind, Table
from tapete.services.tables import Tables, no_such_session
from tapete.services.times import Clock, day_of, moment
from tapete.store.database import Database
from tapete.store.models import Move, Round, Share
from tapete.store.rows import add, fetch, find


@dataclass(frozen=True)
class RoundSeat:
    """`name` is null for a player who has been deleted. `chips` is the net."""

    seat: int
    name: str | None
    kind: SeatKind
    outcome: Outcome
    chips: int


@dataclass(frozen=True)
class RoundResult:
    """How a round went for the caller. `chips` is the net, and `detail` has a few of the game's own facts."""

    round: int
    outcome: Outcome
    chips: int
    detail: dict[str, Any]


@dataclass(frozen=True)
class RoundSummary:
    """`seat` and `result` are null if the caller did not play the round."""

    round: int
    ended_at: datetime
    seats: list[RoundSeat]
    seat: int | None
    result: RoundResult | None


@dataclass(frozen=True)
class RoundReplay(RoundSummary):
    """`steps` is empty once the server no longer keeps them."""

    game: str
    rules_version: int
    capacity: int
    settings: dict[str, Any]
    steps: list[ReplayStep]
    share_url: str | None


@dataclass(frozen=True)
class RoundLog:
    summary: RoundSummary
    events: list[dict[str, Any]]


@dataclass(frozen=True)
class SharedLink:
    code: str
    url: str


def _summaries(connection: Connection, rounds: Sequence[Round], player_id: str) -> list[RoundSummary]:
    rosters = [orjson.loads(round.seats) for round in rounds]
    known = names_of(connection, {seat.get("player_id") for seats in rosters for seat in seats} - {None})
    summaries = []
    for round, roster in zip(rounds, rosters, strict=True):
        seats = [
            RoundSeat(
                s["seat"], s.get("name") or known.get(s["player_id"]), s["kind"], s["outcome"], s["chips"]
            )
            for s in roster
        ]
        mine = next((seat for seat in roster if seat.get("player_id") == player_id), None)
        result = RoundResult(round.number, mine["outcome"], mine["chips"], mine["detail"]) if mine else None
        summaries.append(
            RoundSummary(round.number, moment(round.ended_at), seats, mine["seat"] if mine else None, result)
        )
    return summaries


def _moves(connection: Connection, table: Table, first: Round, last: Round) -> dict[int, list[Move]]:
    """The moves of a run of rounds, found by version because that is how they are indexed."""
    later = select(func.min(Round.first_version)).where(
        col(Round.session_id) == table.id, col(Round.number) == last.number + 1
    )
    query = select(Move).where(col(Move.session_id) == table.id, col(Move.version) >= first.first_version)
    query = query.where(col(Move.version) <= func.coalesce(later.scalar_subquery(), table.version))
    moves = fetch(connection, Move, query.order_by(col(Move.version), col(Move.round)))
    return {number: list(group) for number, group in groupby(moves, lambda move: move.round)}


def _require_round(connection: Connection, session_id: str, number: int) -> Round:
    round = find(connection, Round, col(Round.session_id) == session_id, col(Round.number) == number)
    if round is None:
        raise NotFound(f"Round {number} has not been played to its end.", "unknown_round")
    return round


def _this_share(session_id: str, number: int, player_id: str) -> tuple[Any, ...]:
    return col(Share.player_id) == player_id, col(Share.session_id) == session_id, col(Share.round) == number


class History:
    def __init__(self, database: Database, tables: Tables, sights: Sights, clock: Clock) -> None:
        self._database = database
        self._tables = tables
        self._sights = sights
        self._clock = clock

    async def table(self, session_id: str, player_id: str) -> Table:
        """Unlike the live table, past rounds stay open to a player whom the host has removed."""
        table = await self._tables.read(session_id)
        if not table.listed and await self._sights.role(session_id, player_id) is None:
            raise no_such_session()
        return table

    async def rounds(self, session_id: str, player_id: str, window: Window) -> Page[RoundSummary]:
        """Newest first."""
        await self.table(session_id, player_id)
        query = select(Round).where(col(Round.session_id) == session_id).order_by(col(Round.number).desc())
        if window.cursor is not None:
            query = query.where(col(Round.number) < min(window.cursor, 2**31 - 1))
        query = query.limit(window.limit + 1)
        found = await self._database.read(lambda c: _summaries(c, fetch(c, Round, query), player_id))
        return window.cut(found, lambda summary: summary.round)

    async def logs(self, table: Table, player_id: str, first: int, limit: int) -> list[RoundLog]:
        """For exports: up to `limit` rounds from number `first` on, with the events that the player saw."""

        def read(connection: Connection) -> list[RoundLog]:
            query = select(Round).where(col(Round.session_id) == table.id, col(Round.number) >= first)
            rounds = fetch(connection, Round, query.order_by(col(Round.number)).limit(limit))
            moves = _moves(connection, table, rounds[0], rounds[-1]) if rounds else {}
            summaries = _summaries(connection, rounds, player_id)
            return [
                RoundLog(each, visible_events(moves.get(each.round, []), each.seat)) for each in summaries
            ]

        return await self._database.read(read)

    async def round(self, session_id: str, number: int, player_id: str, links: Links) -> RoundReplay:
        return await self._replay(await self.table(session_id, player_id), number, player_id, links)

    async def share(self, session_id: str, number: int, player_id: str, links: Links) -> SharedLink:
        table = await self.table(session_id, player_id)
        secret_until = table.rules.plan.secret_until
        if secret_until and day_of(self._clock()).isoformat() < secret_until:
            raise NotNow(
                f"This round can be shared from {secret_until} (UTC).", "still_secret", until=secret_until
            )

        def write(connection: Connection) -> str:
            if (
                _summaries(connection, [_require_round(connection, session_id, number)], player_id)[0].seat
                is None
            ):
                raise Forbidden("You can share only a round that you played.", "not_seated")
            share = find(connection, Share, *_this_share(session_id, number, player_id))
            if share is None:
                share = Share(player_id=player_id, session_id=session_id, round=number, code=names.new_id())
                add(connection, share)
            return share.code

        code = await retrying(lambda: self._database.write(write))
        return SharedLink(code, links.replay(code))

    async def unshare(self, session_id: str, number: int, player_id: str) -> None:
        await self.table(session_id, player_id)
        withdraw = delete(Share).where(*_this_share(session_id, number, player_id))
        await self._database.write(lambda connection: connection.execute(withdraw).rowcount)

    async def shared(self, code: str, links: Links) -> RoundReplay:
        share = await self._database.read(lambda connection: find(connection, Share, col(Share.code) == code))
        if share is None:
            raise NotFound("There is no such replay. Its link may have been withdrawn.", "unknown_replay")
        return await self._replay(
            await self._tables.read(share.session_id), share.round, share.player_id, links
        )

    async def _replay(self, table: Table, number: int, player_id: str, links: Links) -> RoundReplay:
        def read(connection: Connection) -> RoundReplay:
            round = _require_round(connection, table.id, number)
            summary = _summaries(connection, [round], player_id)[0]
            moves = _moves(connection, table, round, round).get(number, [])
            share = find(connection, Share, *_this_share(table.id, number, player_id))
            return RoundReplay(
                **vars(summary),
                game=table.setup.game.id,
                rules_version=round.rules_version,
                capacity=table.rules.plan.seats,
                settings=orjson.loads(table.setup.public_settings),
                steps=replay(table.setup, moves, summary.seat),
                share_url=links.replay(share.code) if share else None,
            )

        return await self._database.read(read)
