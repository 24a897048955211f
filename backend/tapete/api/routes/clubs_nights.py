"""A club's nights and seasons, and the standings that they add up to."""

from collections.abc import AsyncIterator
from functools import partial
from itertools import chain
from typing import Annotated, Literal, NamedTuple

import orjson
from fastapi import Depends, Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import Body, Paging, TheCaller, TheLinks, TheRoom, by_player
from tapete.api.replies import attachment, csv_text, gives_file, json_response, schema, session_json
from tapete.api.routing import Router
from tapete.services.common.paging import Page
from tapete.services.groups.clubs.adjustments import MAX_POINTS, PointsAdjustment
from tapete.services.groups.clubs.chart import ClubChart, draw_chart
from tapete.services.groups.clubs.nights import Night
from tapete.services.groups.clubs.seasons import MAX_BEST_NIGHTS, MAX_SEASONS, Season
from tapete.services.groups.clubs.standings import ClubStandings, Order, SeasonAsked
from tapete.services.groups.clubs.totals import Figure
from tapete.services.play.lobby import StatusFilter

router = Router(tags=["Clubs"], prefix="/clubs/{club_id}")

CSV_FIGURES = ("played", "chips", "points", "wins", "rounds", "rounds_won", "adjustment")
CSV_HEADINGS = {
    "en": ("place", "name", *CSV_FIGURES),
    "es": (
        "puesto",
        "nombre",
        "noches",
        "fichas",
        "puntos",
        "victorias",
        "rondas",
        "rondas_ganadas",
        "ajuste",
    ),
}


async def _season(
    season: Annotated[
        str | None,
        Query(pattern="^(all|[0-9]{1,6})$", description="A number, or `all`. By default, the present one."),
    ] = None,
) -> SeasonAsked:
    return None if season is None else "all" if season == "all" else int(season)


TheSeason = Annotated[SeasonAsked, Depends(_season)]
SeasonFilter = Annotated[int | None, Query(ge=1, le=MAX_SEASONS, description="By default, every season.")]


class NightToRepeat(Body):
    like: str = Field(max_length=100, description="The id of one of the club's nights.")


class NightChanges(Body):
    left_out: bool = Field(description="A night that is left out counts in no standings.")


class SeasonRules(Body):
    name: str | None = None
    points_by_field: bool = Field(default=False, description="Points grow with the number who played.")
    best_nights: int | None = Field(
        default=None, ge=1, le=MAX_BEST_NIGHTS, description="Only so many of a member's nights count."
    )


class NewPointsAdjustment(Body):
    member: str = Field(max_length=100, description="A player's id, or a `member_id`.")
    game: str = Field(examples=["holdem"])
    points: float = Field(ge=-MAX_POINTS, le=MAX_POINTS, examples=[5])
    reason: str = Field(examples=["Hosted the final"])
    season: int | None = Field(default=None, ge=1, le=MAX_SEASONS, description="By default, the present one.")


@router.get("/sessions", responses={200: schema("GameSessionPage")})
async def list_club_sessions(
    club_id: str,
    request: Request,
    room: TheRoom,
    caller: TheCaller,
    window: Paging,
    status: Annotated[StatusFilter | None, Query(description="`open` is `waiting` or `playing`.")] = None,
    game: str | None = None,
) -> Response:
    """The club's tables, newest first. A member sits at one with `POST /sessions/{id}/seats`."""
    page = await room.clubs.finding.tables(club_id, caller.id, status, game, window)
    items = [orjson.Fragment(session_json(request, table, caller.id, None)) for table in page.items]
    return json_response(orjson.dumps({"items": items, "next": page.next, "broken": []}))


@router.get("/nights")
async def list_nights(
    club_id: str,
    room: TheRoom,
    caller: TheCaller,
    window: Paging,
    season: SeasonFilter = None,
    game: str | None = None,
) -> Page[Night]:
    """Its tables, races, challenges and competitions, newest first, but for those that ended unplayed."""
    return await room.clubs.nights.all(club_id, caller.id, season, game, window)


@router.post("/nights", status_code=201, dependencies=[by_player(rates.NEW_SESSIONS)])
async def repeat_night(
    club_id: str, body: NightToRepeat, room: TheRoom, caller: TheCaller, links: TheLinks
) -> Night:
    """A new night with an earlier one's title and settings. If such a one is waiting, it gives that."""
    id = await room.clubs.repeating.repeat(club_id, caller, body.like, links)
    return await room.clubs.nights.one(club_id, caller.id, id)


@router.get("/nights/{night_id}")
async def read_night(club_id: str, night_id: str, room: TheRoom, caller: TheCaller) -> Night:
    """A night, with all its results."""
    return await room.clubs.nights.one(club_id, caller.id, night_id)


@router.patch("/nights/{night_id}")
async def change_night(
    club_id: str, night_id: str, body: NightChanges, room: TheRoom, caller: TheCaller
) -> Night:
    """An organiser leaves a night out of the standings, or puts it back."""
    await room.clubs.nights.leave_out(club_id, caller.id, night_id, body.left_out)
    return await room.clubs.nights.one(club_id, caller.id, night_id)


@router.get("/standings/{game}", response_model=ClubStandings)
async def read_club_standings(
    club_id: str,
    game: str,
    room: TheRoom,
    caller: TheCaller,
    window: Paging,
    season: TheSeason,
    sort: Order | None = None,
) -> Response:
    """Best first, with every finished round, also at tables that are still open."""
    standings = await room.clubs.standings.page(club_id, caller.id, game, season, sort, window)
    return json_response(orjson.dumps(standings, option=orjson.OPT_UTC_Z))


@router.get("/standings/{game}/chart")
async def chart_club_standings(
    club_id: str, game: str, room: TheRoom, caller: TheCaller, season: TheSeason, figure: Figure | None = None
) -> ClubChart:
    """The running totals of the first eight and the caller. By default, in the standings' leading figure."""
    draw = partial(draw_chart, game, figure)
    return await room.clubs.standings.read(club_id, caller.id, game, season, figure, draw)


@router.get("/standings/{game}/export.csv", dependencies=[by_player(rates.EXPORTS)], **gives_file("text/csv"))
async def download_club_standings(
    club_id: str,
    game: str,
    room: TheRoom,
    caller: TheCaller,
    season: TheSeason,
    language: Literal["en", "es"] = "en",
) -> Response:
    """For a spreadsheet. In Spanish the separator is a semicolon and decimals take a comma, as it expects."""
    standings = await room.clubs.standings.whole(club_id, caller.id, game, season)
    rows = (
        (row.place, row.player.name, *(_cell(getattr(row, name), language) for name in CSV_FIGURES))
        for row in standings.items
    )

    async def pieces() -> AsyncIterator[str]:
        lines = csv_text(chain([CSV_HEADINGS[language]], rows), ";" if language == "es" else ",")
        async for some in room.pacer.slices(lines):
            yield "".join(some)

    return StreamingResponse(pieces(), headers=attachment("tapete-club-standings.csv"), media_type="text/csv")


@router.get("/seasons")
async def list_seasons(club_id: str, room: TheRoom, caller: TheCaller, window: Paging) -> Page[Season]:
    """Newest first."""
    return await room.clubs.seasons.all(club_id, caller.id, window)


@router.post("/seasons", status_code=201)
async def start_season(
    club_id: str, room: TheRoom, caller: TheCaller, body: SeasonRules | None = None
) -> Season:
    """An organiser starts the next season. Rules that are left out carry on from the last."""
    return await room.clubs.seasons.start(
        club_id, caller.id, body.model_dump(exclude_unset=True) if body else {}
    )


@router.patch("/seasons/{number}")
async def change_season(
    club_id: str,
    number: Annotated[int, Path(ge=1, le=MAX_SEASONS)],
    body: SeasonRules,
    room: TheRoom,
    caller: TheCaller,
) -> Season:
    """An organiser changes its name or its rules, which then hold for all its nights."""
    return await room.clubs.seasons.change(club_id, caller.id, number, body.model_dump(exclude_unset=True))


@router.get("/adjustments")
async def list_adjustments(
    club_id: str,
    room: TheRoom,
    caller: TheCaller,
    window: Paging,
    season: SeasonFilter = None,
    game: str | None = None,
) -> Page[PointsAdjustment]:
    """The points that organisers have given or taken, and why. Newest first."""
    return await room.clubs.adjustments.all(club_id, caller.id, season, game, window)


@router.post("/adjustments", status_code=201)
async def adjust_points(
    club_id: str, body: NewPointsAdjustment, room: TheRoom, caller: TheCaller
) -> PointsAdjustment:
    """An organiser gives or takes points, with a reason that members see."""
    return await room.clubs.adjustments.make(
        club_id, caller.id, body.member, body.game, body.points, body.reason, body.season
    )


@router.delete("/adjustments/{adjustment_id}", status_code=204)
async def take_back_adjustment(club_id: str, adjustment_id: str, room: TheRoom, caller: TheCaller) -> None:
    """An organiser takes one back."""
    await room.clubs.adjustments.take_back(club_id, caller.id, adjustment_id)


class _Number(NamedTuple):
    """Not a `str`, which a CSV guards against being read as a formula if it begins with a minus sign."""

    text: str

    def __str__(self) -> str:
        return self.text


def _cell(figure: float, language: str) -> _Number:
    text = f"{figure:.2f}".rstrip("0").removesuffix(".")
    return _Number(text.replace(".", ",") if language == "es" else text)
