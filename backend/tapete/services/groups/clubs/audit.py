"""Works each club's scores out again from the stored rounds and places, and its totals from the scores."""

import math
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from operator import add
from typing import Any

from sqlalchemy import Connection, select, union
from sqlmodel import col

from tapete.engine.shapes import UnreadableShape
from tapete.services.groups.clubs.nights import AT_A_TABLE
from tapete.services.groups.clubs.totals import Whose, add_up, work_out
from tapete.services.groups.competitions import club_night as competition_night
from tapete.services.groups.competitions.repository import Competitions
from tapete.services.scoring.club_scores import NO_PLACE, ROUND_FIGURES, counted_figures, counted_tries
from tapete.services.tables import club_night as table_night
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.repository import Tables
from tapete.store.database import Database
from tapete.store.models import (
    ChallengeTry,
    Club,
    ClubAdjustment,
    ClubMember,
    ClubNight,
    ClubScore,
    ClubTotal,
    CompetitionRow,
    GameSession,
    Player,
    Round,
)
from tapete.store.rows import count, fetch, find

_NO_ROUNDS = (0,) * len(ROUND_FIGURES)


class ClubAudit:
    """Safe on a running server: each night and each member is read at one moment."""

    def __init__(self, database: Database, tables: Tables, competitions: Competitions) -> None:
        self._database = database
        self._tables = tables
        self._competitions = competitions

    async def differences(self) -> list[str]:
        found = []
        for club_id in await self._ids(Club, col(Club.deleted_at).is_(None)):
            faults = []
            for id in await self._ids(ClubNight, col(ClubNight.club_id) == club_id):
                faults += [f"night {id}: {fault}" for fault in await self._of_night(id)]
            for id in await self._ids(ClubMember, col(ClubMember.club_id) == club_id):
                faults += await self._database.read(partial(_of_member, club_id, id))
            found += [f"club {club_id}, {fault}" for fault in faults]
        return found

    async def _ids(self, model: Any, where: Any) -> list[str]:
        return await self._database.read(lambda c: list(c.scalars(select(model.id).where(where))))

    async def _of_night(self, id: str) -> list[str]:
        def read(connection: Connection) -> tuple[list[str], list[ClubScore], Any, bool]:
            night = find(connection, ClubNight, col(ClubNight.id) == id)
            if night is None:
                return [], [], None, False
            scores = fetch(connection, ClubScore, select(ClubScore).where(col(ClubScore.night_id) == id))
            model: Any = GameSession if night.kind in AT_A_TABLE else CompetitionRow
            row = connection.execute(select(model).where(model.id == id)).mappings().first()
            return list(_round_faults(connection, night, scores)), scores, row, night.kind in AT_A_TABLE

        faults, scores, row, at_a_table = await self._database.read(read)
        with suppress(BrokenTable, UnreadableShape):  # Other parts of the check report those.
            if row and at_a_table:
                table = await self._tables.from_row(row)
                placed = table_night.final_places(table)
                # The table no longer says which place was a deleted player's.
                known = [each for each in scores if table.progress.remembers(each.player_id) or not placed]
                faults += _place_faults(known, lambda each: placed.get((id, each.player_id), NO_PLACE))
            elif row:
                competition = self._competitions.from_row(row)
                places = competition_night.final_places(
                    competition, self._competitions.formats[row["format"]]
                )
                faults += _place_faults(scores, lambda each: places.get(each.source_id, NO_PLACE))
                entered = {each.source_id for each in scores}
                for entrant in competition.roster.entrants if places else ():
                    if (
                        entrant.player_id
                        and competition_night.source_of(competition, entrant.number) not in entered
                    ):
                        faults.append(f"player {entrant.player_id} has no score")
        return faults


def _round_faults(connection: Connection, night: ClubNight, scores: list[ClubScore]) -> Iterator[str]:
    sources = [night.id] if night.kind in AT_A_TABLE else []
    if night.kind == "challenge":
        sources = list(
            connection.scalars(select(col(ChallengeTry.session_id)).filter_by(challenge_id=night.id))
        )
        counted = counted_tries(connection, night.id)
        for score in scores:
            if score.counted != (score.source_id in counted):
                yield f"try {score.source_id} should {'not ' * score.counted}count"
    for source in sources:
        stored = {each.player_id: each for each in scores if each.source_id == source}
        if _goes_with_its_player(connection, source, list(stored)):
            continue
        right = dict.fromkeys(stored, _NO_ROUNDS)
        for text in connection.scalars(select(col(Round.seats)).where(col(Round.session_id) == source)):
            for id, more in counted_figures(text, night.kind == "race"):
                right[id] = tuple(map(add, right.get(id, _NO_ROUNDS), more))
        for id, figures in right.items():
            should = dict(zip(ROUND_FIGURES, figures, strict=True))
            if id not in stored or _differs(stored[id], should):
                yield f"the rounds of player {id} give {should}"


def _goes_with_its_player(connection: Connection, session_id: str, player_ids: list[str]) -> bool:
    """A solo table is deleted with its player, and its score stays."""
    shared = count(
        connection, GameSession, col(GameSession.id) == session_id, col(GameSession.invite_code).is_not(None)
    )
    living = count(connection, Player, col(Player.id).in_(player_ids), col(Player.deleted_at).is_(None))
    return bool(player_ids) and not shared and not living


def _place_faults(scores: list[ClubScore], right_for: Any) -> list[str]:
    return [
        f"player {score.player_id} should have {right}"
        for score in scores
        if _differs(score, right := right_for(score))
    ]


def _of_member(club_id: str, member_id: str, connection: Connection) -> list[str]:
    """A total that is stale has yet to be added up, and nobody reads it before it has been."""
    scored = select(col(ClubNight.game), col(ClubNight.season)).join_from(ClubScore, ClubNight)
    scored = scored.where(col(ClubScore.member_id) == member_id)
    adjusted = select(col(ClubAdjustment.game), col(ClubAdjustment.season)).filter_by(member_id=member_id)
    totals = fetch(connection, ClubTotal, select(ClubTotal).where(col(ClubTotal.member_id) == member_id))
    stored = {(each.game, each.season): each for each in totals}
    stale = {(game, season) for game, season in connection.execute(scored.where(col(ClubScore.stale)))}
    keys = {(game, season) for game, season in connection.execute(union(scored, adjusted))} | stored.keys()
    faults = []
    for game, season in sorted(keys - stale):
        total, right = (
            stored.get((game, season)),
            work_out(connection, club_id, Whose(member_id, game, season)),
        )
        if (not total.stale and _differs(total, right)) if total else right != add_up([], 0.0, None):
            faults.append(f"member {member_id}: their {game} standing in season {season} should be {right}")
    return faults


def _differs(row: object, right: Mapping[str, Any]) -> bool:
    return any(
        not math.isclose(getattr(row, name), value, abs_tol=1e-6)
        if isinstance(value, float)
        else getattr(row, name) != value
        for name, value in right.items()
    )
