"""Writes a club's nights, and what its members score in them. Each write commits with the play behind it.

A score is only marked as stale. `groups/clubs/totals.py` adds it up before any standings are read.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Literal

import orjson
from sqlalchemy import Connection, bindparam, func, select, true, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.memberships import lock_as_member
from tapete.store.models import ChallengeTry, ClubMember, ClubNight, ClubScore
from tapete.store.prepared import Prepared, binds, upserting
from tapete.store.rows import add, count

MAX_NIGHTS = 5000  # In one season.

NightKind = Literal["table", "sit_and_go", "race", "challenge", "tournament", "league"]
ROUND_FIGURES = ("rounds", "rounds_won", "chips", "race_points")
NO_PLACE = {"place": None, "entrants": 0, "points": 0.0}

HAS_PLAYED = col(ClubScore.counted) & ((col(ClubScore.rounds) > 0) | col(ClubScore.place).is_not(None))

_ENROL = upserting(ClubScore, ("source_id", "player_id"), keep=tuple(ClubScore.model_fields))
_this_score = (
    col(ClubScore.source_id) == bindparam("source"),
    col(ClubScore.player_id) == bindparam("player"),
)
_ADD_ROUND = Prepared(
    lambda _: (
        update(ClubScore)
        .where(*_this_score)
        .values({name: getattr(ClubScore, name) + bindparam(f"more_{name}") for name in ROUND_FIGURES})
        .values(stale=true())
    )
)
_SET_PLACE = Prepared(
    lambda _: update(ClubScore).where(*_this_score).values(binds(*NO_PLACE)).values(stale=true())
)


def open_night(
    connection: Connection, club_id: str, player_id: str, id: str, game: str, kind: str, now: float
) -> None:
    club, membership = lock_as_member(connection, club_id, player_id)
    membership.require_may_start_games()
    ours = col(ClubNight.club_id) == club_id
    if count(connection, ClubNight, ours, col(ClubNight.season) == club.season) >= MAX_NIGHTS:
        detail = f"This season has its {MAX_NIGHTS:,} nights. An organiser can start the next."
        raise NotNow(detail, "season_full", limit=MAX_NIGHTS)
    number = (connection.scalar(select(func.max(ClubNight.number)).where(ours)) or 0) + 1
    night = ClubNight(
        id=id, club_id=club_id, number=number, season=club.season, game=game, kind=kind, began_at=now
    )
    add(connection, night)


def enrol(
    connection: Connection, night_id: str, sources: Mapping[str, str], uncounted: Collection[str] = ()
) -> None:
    """Settles whose results these players' are, whatever becomes of them. `sources` is by player."""
    members = select(col(ClubMember.player_id), col(ClubMember.id), col(ClubMember.club_id))
    members = members.join(ClubNight, col(ClubNight.club_id) == col(ClubMember.club_id))
    members = members.where(col(ClubNight.id) == night_id, col(ClubMember.player_id).in_(sources))
    blank = dict.fromkeys(ROUND_FIGURES, 0) | NO_PLACE | {"night_id": night_id, "stale": False}
    rows = [
        {"source_id": sources[player or ""], "player_id": player, "member_id": member, "club_id": club}
        | {"counted": player not in uncounted}
        | blank
        for player, member, club in connection.execute(members).all()
    ]
    _ENROL.run_each(connection, rows)


def figures_of(outcome: str, chips: int, detail: Mapping[str, Any], race: bool) -> tuple[int, ...]:
    """What one round adds to each of `ROUND_FIGURES`."""
    return 1, int(outcome == "won"), chips, detail.get("points", 0) if race else 0


def is_practice(kinds: Sequence[str]) -> bool:
    """Of a round's seats, or a field: one member alone with house bots, who could farm them for ever."""
    return len(kinds) - 1 == kinds.count("house") > 0


def counted_figures(stored_seats: str, race: bool) -> list[tuple[str, tuple[int, ...]]]:
    """Each player's id and `figures_of` a stored round, unless it was practice."""
    seats = orjson.loads(stored_seats)
    if is_practice([seat["kind"] for seat in seats]):
        return []
    return [
        (seat["player_id"], figures_of(seat["outcome"], seat["chips"], seat["detail"], race))
        for seat in seats
        if seat.get("player_id")
    ]


def add_rounds(connection: Connection, source_id: str, rounds: Iterable[tuple[str, tuple[int, ...]]]) -> None:
    """Each is a player's id, and `figures_of` their round."""
    rows = [
        {"source": source_id, "player": player_id}
        | {f"more_{name}": figure for name, figure in zip(ROUND_FIGURES, figures, strict=True)}
        for player_id, figures in sorted(rounds)
    ]
    _ADD_ROUND.run_each(connection, rows)


def set_places(connection: Connection, places: Mapping[tuple[str, str], Mapping[str, Any]]) -> None:
    """By source and player. Each has the fields of `NO_PLACE`."""
    rows = [
        {"source": source, "player": player, **places[source, player]} for source, player in sorted(places)
    ]
    _SET_PLACE.run_each(connection, rows)


def counted_tries(connection: Connection, challenge_id: str, member_id: str | None = None) -> set[str]:
    """Each member's first that is not struck out, unless they could see the list."""
    query = select(col(ClubScore.member_id), col(ClubScore.source_id))
    query = query.join(ChallengeTry, col(ChallengeTry.session_id) == col(ClubScore.source_id))
    query = query.where(col(ClubScore.night_id) == challenge_id)
    query = query.where(~col(ChallengeTry.struck), ~col(ChallengeTry.by_maker))
    if member_id:
        query = query.where(col(ClubScore.member_id) == member_id)
    return set(dict(connection.execute(query.order_by(col(ChallengeTry.id).desc())).all()).values())


def recount_tries(connection: Connection, try_id: str) -> None:
    """After that try has begun, or been struck out or back in. One outside a club has no score."""
    whose = select(col(ClubScore.night_id), col(ClubScore.member_id)).where(
        col(ClubScore.source_id) == try_id
    )
    for challenge_id, member_id in connection.execute(whose.limit(1)).all():
        counted = col(ClubScore.source_id).in_(counted_tries(connection, challenge_id, member_id))
        theirs = (col(ClubScore.member_id) == member_id, col(ClubScore.night_id) == challenge_id)
        connection.execute(update(ClubScore).where(*theirs).values(counted=counted, stale=True))
