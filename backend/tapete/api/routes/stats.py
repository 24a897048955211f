"""Statistics and leaderboards. They are public."""

from typing import Annotated

from fastapi import Query

from tapete.api.dependencies import MaybeCaller, Paging, TheRoom
from tapete.api.routing import Router
from tapete.services.common.paging import Page
from tapete.services.records.leaderboards import Leaderboard, League
from tapete.services.records.statistics import DayRecord, PlayerStats
from tapete.services.scoring.standings import Period

router = Router(tags=["Statistics"])


@router.get("/players/{player_id}/stats")
async def read_stats(player_id: str, room: TheRoom) -> PlayerStats:
    """A player's record in each game, ranked or not."""
    return await room.stats.of(player_id, public=True)


@router.get("/players/{player_id}/stats/{game}/days")
async def read_days(player_id: str, game: str, room: TheRoom, window: Paging) -> Page[DayRecord]:
    """The same record for each UTC day on which they played, newest first."""
    return await room.stats.days(player_id, game, window)


@router.get("/leaderboards/{game}")
async def read_leaderboard(
    game: str,
    room: TheRoom,
    caller: MaybeCaller,
    window: Paging,
    metric: Annotated[
        str | None, Query(description="One of the game's `metrics`; the first by default.")
    ] = None,
    period: Annotated[Period, Query(description="In UTC. A week starts on Monday.")] = "all",
    board: Annotated[
        str | None, Query(description="One of the game's `boards`; the first by default.")
    ] = None,
    players: League = "people",
) -> Leaderboard:
    """Ranked rounds only. Provisional rows stand last, except in a count. With a token, `you` is filled."""
    return await room.leaderboards.read(
        game,
        metric=metric,
        board=board,
        period=period,
        league=players,
        window=window,
        player_id=caller.id if caller else None,
    )
