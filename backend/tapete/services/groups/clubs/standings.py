"""A club's standings in one game, for a season or for all time."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

from sqlalchemy import Connection, func, select
from sqlmodel import col

from tapete.services.accounts.memberships import ClubRole, Membership, Memberships, require_membership
from tapete.services.common.paging import Window
from tapete.services.groups.clubs.members import MemberName
from tapete.services.groups.clubs.seasons import Season, require_season
from tapete.services.groups.clubs.totals import FIGURES, Figure, Totals
from tapete.services.tables.rulebook import Rulebook
from tapete.store.database import Database
from tapete.store.models import ClubMember, ClubTotal

T = TypeVar("T")
SeasonAsked = int | Literal["all"] | None  # None is the present one.
Order = Figure | Literal["played", "wins"]


@dataclass
class ClubStanding:
    """`points` has `adjustment` in it. `role` tells who has left or been removed."""

    place: int | None
    member_id: str
    player: MemberName
    role: ClubRole
    played: int
    chips: int
    points: float
    wins: int
    rounds: int
    rounds_won: int
    adjustment: float


@dataclass(frozen=True)
class ClubStandings:
    """`season` is null for all time. `figures` are those that mean something here, the leading one first."""

    items: list[ClubStanding]
    next: str | None
    season: Season | None
    figures: list[Figure]


def tidy_points(points: float) -> float:
    return round(points, 2) + 0.0  # Never -0.0.


def _rows(connection: Connection, club_id: str, game: str, season: Season | None) -> list[ClubStanding]:
    names = (
        "played",
        "wins",
        "rounds",
        "adjustment",
        *(f"best_{each}" if season else each for each in FIGURES),
    )
    sums = select(col(ClubTotal.member_id), *(func.sum(getattr(ClubTotal, name)) for name in names))
    sums = sums.where(col(ClubTotal.club_id) == club_id, col(ClubTotal.game) == game)
    if season:
        sums = sums.where(col(ClubTotal.season) == season.number)
    totals = sums.group_by(col(ClubTotal.member_id)).subquery()
    query = select(col(ClubMember.player_id), col(ClubMember.name), col(ClubMember.role), totals)
    rows: Any = connection.execute(query.join(totals, totals.c.member_id == col(ClubMember.id))).all()
    return [
        ClubStanding(
            None,
            member_id,
            MemberName(id, name),
            role,
            int(played),
            int(chips),
            tidy_points(points + adjusted),
            int(wins),
            int(rounds),
            int(won),
            tidy_points(adjusted),
        )
        for id, name, role, member_id, played, wins, rounds, adjusted, points, chips, won in rows
        if played or adjusted
    ]


def _rank(rows: list[ClubStanding], order: list[Order]) -> None:
    merits = {row.member_id: tuple(-getattr(row, name) for name in order) for row in rows}
    rows.sort(key=lambda row: (merits[row.member_id], row.player.name.casefold(), row.member_id))
    first_with: dict[tuple[float, ...], int] = {}
    for at, row in enumerate(rows, 1):
        row.place = first_with.setdefault(merits[row.member_id], at)


class Standings:
    def __init__(
        self, database: Database, rulebook: Rulebook, memberships: Memberships, totals: Totals
    ) -> None:
        self._database = database
        self._rulebook = rulebook
        self._memberships = memberships
        self._totals = totals

    async def page(
        self, club_id: str, player_id: str, game: str, season: SeasonAsked, sort: Order | None, window: Window
    ) -> ClubStandings:
        whole = await self.whole(club_id, player_id, game, season, sort)
        page = window.of(whole.items)
        return replace(whole, items=page.items, next=page.next)

    async def whole(
        self, club_id: str, player_id: str, game: str, season: SeasonAsked, sort: Order | None = None
    ) -> ClubStandings:
        return await self.read(club_id, player_id, game, season, sort, lambda _, __, standings: standings)

    async def read(
        self,
        club_id: str,
        player_id: str,
        game_id: str,
        asked: SeasonAsked,
        sort: Order | None,
        then: Callable[[Connection, Membership, ClubStandings], T],
    ) -> T:
        """`then` sees the database at the same moment. A pupil gets only their own row, with no place."""
        await self._memberships.require(club_id, player_id)
        game = self._rulebook.games.get(game_id) or self._rulebook.game(game_id)  # Even if switched off.
        await self._totals.catch_up(club_id)

        def read(connection: Connection) -> T:
            asker = require_membership(connection, club_id, player_id)
            season = None if asked == "all" else require_season(connection, club_id, asked)
            rows = _rows(connection, club_id, game_id, season)
            if asker.is_pupil:
                rows = [row for row in rows if row.member_id == asker.member_id]
            figures: list[Figure] = ["points"] if any(row.points or row.adjustment for row in rows) else []
            has_chips = game.ranking.has_chips or any(row.chips for row in rows)
            at_tables: Figure = "chips" if has_chips else "rounds_won"
            # A season of competitions alone would show its winner with a column of zeros.
            if not figures or any(getattr(row, at_tables) for row in rows):
                figures.append(at_tables)
            if not asker.is_pupil:
                _rank(rows, [sort] if sort else [*figures])
            return then(connection, asker, ClubStandings(rows, None, season, figures))

        return await self._database.read(read)
