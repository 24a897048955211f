"""Finished rounds: lists of them, and one at a time in full."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from typing import Any

import orjson
from sqlalchemy import Connection, func, select
from sqlmodel import col

from tapete.engine.steps import Outcome
from tapete.services.common.links import Links
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.common.times import moment
from tapete.services.records.replay import ReplayStep, decisions_of, replay, visible_events
from tapete.services.tables.access import Access, may_look_on
from tapete.services.tables.repository import Tables
from tapete.services.tables.seat_names import SeatNames
from tapete.services.tables.stored import terms_of
from tapete.services.tables.table import SeatKind, Table
from tapete.store.database import Database
from tapete.store.models import Round, Share, StepBatch
from tapete.store.rows import fetch, find


@dataclass(frozen=True)
class RoundSeat:
    """`name` is as it was when the round ended, or null for a deleted player. `chips` is the net."""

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


def summaries_of(connection: Connection, rounds: Sequence[Round], player_id: str) -> list[RoundSummary]:
    """Of rounds at one table."""
    if not rounds:
        return []
    rosters = [orjson.loads(round.seats) for round in rounds]
    names = SeatNames(
        connection, rounds[0].session_id, {s.get("player_id") for each in rosters for s in each}
    )
    summaries = []
    for round, roster in zip(rounds, rosters, strict=True):
        seats = [
            RoundSeat(
                s["seat"],
                s.get("name") or names.in_round(s["player_id"], round.number),
                s["kind"],
                s["outcome"],
                s["chips"],
            )
            for s in roster
        ]
        mine = next((seat for seat in roster if seat.get("player_id") == player_id), None)
        result = RoundResult(round.number, mine["outcome"], mine["chips"], mine["detail"]) if mine else None
        summaries.append(
            RoundSummary(round.number, moment(round.ended_at), seats, mine["seat"] if mine else None, result)
        )
    return summaries


def _batches(connection: Connection, table: Table, first: Round, last: Round) -> dict[int, list[StepBatch]]:
    """The steps of a run of rounds, found by version because that is how they are indexed."""
    later = select(func.min(Round.first_version)).where(
        col(Round.session_id) == table.id, col(Round.number) == last.number + 1
    )
    query = select(StepBatch).where(
        col(StepBatch.session_id) == table.id, col(StepBatch.version) >= first.first_version
    )
    query = query.where(col(StepBatch.version) <= func.coalesce(later.scalar_subquery(), table.version))
    batches = fetch(connection, StepBatch, query.order_by(col(StepBatch.version), col(StepBatch.round)))
    return {number: list(group) for number, group in groupby(batches, lambda batch: batch.round)}


def require_round(connection: Connection, session_id: str, number: int) -> Round:
    round = find(connection, Round, col(Round.session_id) == session_id, col(Round.number) == number)
    if round is None:
        raise NotFound(f"Round {number} has not been played to its end.", "unknown_round")
    return round


def this_share(session_id: str, number: int, player_id: str) -> tuple[Any, ...]:
    return col(Share.player_id) == player_id, col(Share.session_id) == session_id, col(Share.round) == number


class History:
    def __init__(self, database: Database, tables: Tables, access: Access) -> None:
        self._database = database
        self._tables = tables
        self._access = access

    async def table(self, session_id: str, player_id: str) -> Table:
        """Unlike the live table, past rounds stay open to a player whom the host has removed."""
        table = await self._access.read_for(session_id, player_id)
        open_to_them = may_look_on(table, await self._access.membership(table, player_id)) or table.listed
        if not open_to_them and await self._tables.role(session_id, player_id) is None:
            await self._access.visible(session_id, player_id)  # To one who watches its competition.
        return table

    async def rounds(self, session_id: str, player_id: str, window: Window) -> Page[RoundSummary]:
        """Newest first."""
        await self.table(session_id, player_id)
        query = select(Round).where(col(Round.session_id) == session_id).order_by(col(Round.number).desc())
        query = query.where(window.before(col(Round.number))).limit(window.limit + 1)
        found = await self._database.read(lambda c: summaries_of(c, fetch(c, Round, query), player_id))
        return window.cut(found, lambda summary: summary.round)

    async def logs(
        self, table: Table, player_id: str, first: int, limit: int, secrets: bool = False
    ) -> list[RoundLog]:
        """For exports: up to `limit` rounds from number `first` on, with the events that the player saw.

        With `secrets`, they have every seat's events.
        """

        def read(connection: Connection) -> list[RoundLog]:
            query = select(Round).where(col(Round.session_id) == table.id, col(Round.number) >= first)
            rounds = fetch(connection, Round, query.order_by(col(Round.number)).limit(limit))
            batches = _batches(connection, table, rounds[0], rounds[-1]) if rounds else {}
            summaries = summaries_of(connection, rounds, player_id)
            return [
                RoundLog(each, visible_events(table.setup, batches.get(each.round, []), each.seat, secrets))
                for each in summaries
            ]

        return await self._database.read(read)

    async def decisions(
        self, table: Table, number: int, player_id: str
    ) -> tuple[RoundLog, list[tuple[Any, Any, Any]] | None]:
        """For reviews: a round's log, and `decisions_of` the player in it."""

        def read(connection: Connection) -> tuple[RoundLog, list[tuple[Any, Any, Any]] | None]:
            round = require_round(connection, table.id, number)
            summary = summaries_of(connection, [round], player_id)[0]
            batches = _batches(connection, table, round, round).get(number, [])
            log = RoundLog(summary, visible_events(table.setup, batches, summary.seat))
            return log, decisions_of(table.setup, batches, summary.seat)

        return await self._database.read(read)

    async def round(self, session_id: str, number: int, player_id: str, links: Links) -> RoundReplay:
        return await self.replay(await self.table(session_id, player_id), number, player_id, links)

    async def replay(self, table: Table, number: int, player_id: str, links: Links) -> RoundReplay:
        def read(connection: Connection) -> RoundReplay:
            round = require_round(connection, table.id, number)
            summary = summaries_of(connection, [round], player_id)[0]
            batches = _batches(connection, table, round, round).get(number, [])
            share = find(connection, Share, *this_share(table.id, number, player_id))
            return RoundReplay(
                **vars(summary),
                game=table.setup.game.id,
                rules_version=round.rules_version,
                capacity=table.rules.plan.seats,
                settings=orjson.loads(table.setup.public_settings)
                | (terms_of(batches[0].steps) if batches else {}),
                steps=replay(table.setup, batches, summary.seat),
                share_url=links.replay(share.code) if share else None,
            )

        return await self._database.read(read)
