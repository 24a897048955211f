"""Competitions: making, entering, directing and following one."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any

from fastapi import Query, Request, Response
from pydantic import AwareDatetime, Field

from tapete.api import rates
from tapete.api.addresses import base_url
from tapete.api.dependencies import (
    Body,
    MaybeCaller,
    Paging,
    TheCaller,
    TheLinks,
    TheRoom,
    by_address,
    by_player,
)
from tapete.api.qr import SVG, qr_response
from tapete.api.replies import csv_response, gives_file, json_response
from tapete.api.routes.sessions import MAX_WAIT_SECONDS
from tapete.api.routing import Router
from tapete.services.common.links import Links
from tapete.services.common.paging import Page
from tapete.services.common.times import moment
from tapete.services.groups.competitions.directing import Adjustment
from tapete.services.groups.competitions.replies import CompetitionCard, CompetitionReply, OwnCompetition
from tapete.services.groups.competitions.repository import no_such_competition
from tapete.services.groups.competitions.state import Competition
from tapete.services.groups.competitions.tournament.settings import (
    MAX_ENTRANTS,
    MAX_SECONDS,
    TournamentProposal,
    propose,
)
from tapete.services.play.lobby import StatusFilter
from tapete.services.room import Room

router = Router(tags=["Competitions"], prefix="/competitions")

GIVES_COMPETITION: dict[str, Any] = {"response_model": CompetitionReply}
StartTime = Annotated[
    AwareDatetime | None,
    Field(strict=False, description="It starts by itself then, or once two have entered."),
]
ClosingTime = Annotated[
    AwareDatetime | None, Field(strict=False, description="A league waits for absent entrants until then.")
]


class NewCompetition(Body):
    game: str = Field(examples=["holdem"])
    format: str = Field(examples=["tournament"])
    title: str | None = None
    club: str | None = Field(default=None, max_length=100, description="The id of a club of the caller's.")
    settings: dict[str, Any] | None = Field(default=None, examples=[{"table_size": 6, "level_seconds": 300}])
    starts_at: StartTime = None
    closes_at: ClosingTime = None


class ProposalRequest(Body):
    game: str = Field(examples=["holdem"])
    people: int = Field(ge=2, le=MAX_ENTRANTS, examples=[12])
    minutes: int = Field(ge=5, le=1440, examples=[120])
    settings: dict[str, Any] | None = Field(default=None, description="Any that are already chosen.")


class CompetitionAdjustment(Body):
    title: str | None = None
    settings: dict[str, Any] | None = Field(default=None, description="Before the start: those that change.")
    starts_at: StartTime = None
    closes_at: ClosingTime = None
    paused: bool | None = None
    level: int | None = Field(default=None, ge=1, le=1000, description="Begins that level afresh.")
    seconds_left: float | None = Field(
        default=None, ge=0, le=MAX_SECONDS, description="In the level or break."
    )
    director: str | None = Field(default=None, description="The player id of an entrant, who takes over.")


class CompetitionEntry(Body):
    code: str | None = Field(default=None, max_length=500, description="The invite code or link.")
    watch: bool = Field(default=False, description="Follow it and watch its tables, without playing.")
    name: str | None = Field(default=None, description="A new name for the caller, kept if they get in.")


class SeatLinkUse(Body):
    code: str = Field(max_length=500)


@dataclass(frozen=True)
class NewSeatLink:
    """Shown only this once."""

    code: str
    url: str
    expires_at: datetime


async def competition_response(
    request: Request, competition: Competition, player_id: str, status: int = 200
) -> Response:
    room: Room = request.app.state.room
    directing = await room.competitions.admission.directs(competition, player_id)
    links = Links(base_url(request, room.settings))
    body = room.competitions.replies.json(competition, player_id, directing, links, room.clock())
    return json_response(body, status)


@router.post("", status_code=201, **GIVES_COMPETITION, dependencies=[by_player(rates.NEW_SESSIONS)])
async def make_competition(
    body: NewCompetition, request: Request, room: TheRoom, caller: TheCaller
) -> Response:
    """The caller directs it, and is not entered. To copy another, send its `settings`."""
    details = Adjustment(body.title, body.settings, body.starts_at, body.closes_at)
    made = await room.competitions.directing.make(caller.id, body.game, body.format, body.club, details)
    return await competition_response(request, made, caller.id, 201)


@router.get("")
async def list_competitions(
    room: TheRoom,
    caller: TheCaller,
    window: Paging,
    status: Annotated[StatusFilter | None, Query(description="`open` is `waiting` or `playing`.")] = None,
) -> Page[OwnCompetition]:
    """Those that the caller directs, has entered or watches, the latest first."""
    return await room.competitions.finding.of_player(caller.id, status, window)


@router.post("/proposals", dependencies=[by_address(rates.CALCULATIONS)])
async def propose_tournament(body: ProposalRequest, room: TheRoom) -> TournamentProposal:
    """A stack and a schedule with which that many people should finish in about that time."""
    game, _ = room.competitions.directing.offered(body.game, "tournament")
    assert game.tournaments
    return propose(game.tournaments, body.people, body.minutes, body.settings or {})


@router.get("/invites/{code}", dependencies=[by_address(rates.INVITE_CODES)])
async def preview_competition(code: str, room: TheRoom, caller: MaybeCaller) -> CompetitionCard:
    """The competition that an invite code opens."""
    competition = await room.competitions.finding.invited(code, caller.id if caller else None)
    return room.competitions.replies.card(competition)


@router.get("/{competition_id}", **GIVES_COMPETITION)
async def read_competition(
    competition_id: str,
    request: Request,
    room: TheRoom,
    caller: TheCaller,
    after: Annotated[int | None, Query(ge=0, lt=2**53, description="A `version` already seen.")] = None,
    wait: Annotated[
        float,
        Query(ge=0, le=3600, description=f"Seconds to wait for a newer version; cut to {MAX_WAIT_SECONDS}."),
    ] = 0,
) -> Response:
    """For its director, entrants and watchers. With `after` and `wait`, this is a long poll.

    In a league, reading it makes an entrant present.
    """
    competition = await room.competitions.admission.visible(competition_id, caller.id)
    competition = await room.competitions.entering.note_presence(competition, caller.id)
    if after is not None and wait and competition.version <= after:
        seconds = min(wait, MAX_WAIT_SECONDS)
        competition = await room.competitions.finding.newer(competition_id, caller.id, after, seconds)
    return await competition_response(request, competition, caller.id)


@router.patch("/{competition_id}", **GIVES_COMPETITION)
async def adjust_competition(
    competition_id: str, body: CompetitionAdjustment, request: Request, room: TheRoom, caller: TheCaller
) -> Response:
    """The director's controls. A new level holds from each table's next hand."""
    cleared = frozenset(name for name in body.model_fields_set if getattr(body, name) is None)
    asked = Adjustment(**dict(body), cleared=cleared)
    return await competition_response(
        request, await room.competitions.directing.adjust(competition_id, caller.id, asked), caller.id
    )


@router.post("/{competition_id}/start", **GIVES_COMPETITION)
async def start_competition(
    competition_id: str, request: Request, room: TheRoom, caller: TheCaller
) -> Response:
    """The director starts it. Seats are drawn and the first hands dealt before the reply."""
    return await competition_response(
        request, await room.competitions.directing.start(competition_id, caller.id), caller.id
    )


@router.post("/{competition_id}/end", **GIVES_COMPETITION)
async def end_competition(
    competition_id: str, request: Request, room: TheRoom, caller: TheCaller
) -> Response:
    """The director ends it as it stands after the rounds in play, or calls it off before the start."""
    return await competition_response(
        request, await room.competitions.directing.end(competition_id, caller.id), caller.id
    )


@router.post("/{competition_id}/entries", **GIVES_COMPETITION, dependencies=[by_address(rates.INVITE_CODES)])
async def enter_competition(
    competition_id: str,
    request: Request,
    room: TheRoom,
    caller: TheCaller,
    body: CompetitionEntry | None = None,
) -> Response:
    """Enters the caller. Whoever can already see it needs no `code`. Entering again changes nothing."""
    body, entering = body or CompetitionEntry(), room.competitions.entering
    async with room.renaming.going_as(caller, body.name) as entrant:
        if body.watch:
            competition = await entering.watch(competition_id, caller.id, body.code)
        else:
            competition = await entering.enter(competition_id, entrant, body.code)
    return await competition_response(request, competition, caller.id)


@router.delete("/{competition_id}/entries/me", status_code=204)
async def leave_competition(competition_id: str, room: TheRoom, caller: TheCaller) -> None:
    """During play the caller takes a tournament's lowest place left, or forfeits their pairings to come."""
    await room.competitions.entering.leave(competition_id, caller.id)


@router.delete("/{competition_id}/entries/{player_id}", status_code=204)
async def remove_entrant(competition_id: str, player_id: str, room: TheRoom, caller: TheCaller) -> None:
    """The director removes an entrant or a no-show, who cannot come back. A league disqualifies them."""
    await room.competitions.directing.remove(competition_id, caller.id, player_id)


@router.post("/{competition_id}/rebuys", **GIVES_COMPETITION)
async def rebuy_in_tournament(
    competition_id: str, request: Request, room: TheRoom, caller: TheCaller
) -> Response:
    """A fresh stack and a newly drawn seat, while `you.can_rebuy`."""
    return await competition_response(
        request, await room.competitions.entering.rebuy(competition_id, caller.id), caller.id
    )


@router.post("/{competition_id}/entries/{player_id}/seat-link", status_code=201)
async def make_seat_link(
    competition_id: str, player_id: str, room: TheRoom, caller: TheCaller, links: TheLinks
) -> NewSeatLink:
    """For the director: a link that moves this entrant's seat, and nothing else, to another device."""
    code, expires_at = await room.competitions.directing.make_seat_link(competition_id, caller.id, player_id)
    return NewSeatLink(code, links.seat(competition_id, code), moment(expires_at))


@router.post(
    "/{competition_id}/seat-link", **GIVES_COMPETITION, dependencies=[by_address(rates.INVITE_CODES)]
)
async def use_seat_link(
    competition_id: str, body: SeatLinkUse, request: Request, room: TheRoom, caller: TheCaller
) -> Response:
    """The caller, who may be a new guest, plays that seat from now on. Its table is told, by `seat_moved`."""
    code = body.code.strip().rpartition("#")[2]
    return await competition_response(
        request, await room.competitions.entering.take_over_seat(competition_id, caller.id, code), caller.id
    )


@router.post("/{competition_id}/seat-link.svg", **gives_file(SVG))
async def draw_seat_link(
    competition_id: str,
    body: SeatLinkUse,
    request: Request,
    room: TheRoom,
    caller: TheCaller,
    lan: bool = False,
) -> Response:
    """A seat link as a QR code. Its code goes in a body, and so reaches no log."""
    await room.competitions.admission.visible(competition_id, caller.id)
    return qr_response(request, lan, lambda links: links.seat(competition_id, body.code))


@router.get("/{competition_id}/invite.svg", **gives_file(SVG))
async def draw_competition_invite(
    competition_id: str, request: Request, room: TheRoom, caller: TheCaller, lan: bool = False
) -> Response:
    """The invite link as a QR code. With `lan`, it uses the `lan_url` of `GET /room`, if there is one."""
    competition = await room.competitions.admission.visible(competition_id, caller.id)
    if (entrant := competition.roster.entrant_of(caller.id)) and entrant.gone == "removed":
        raise no_such_competition()
    return qr_response(request, lan, lambda links: links.invite(competition.invite_code))


@router.get("/{competition_id}/standings.csv", **gives_file("text/csv"))
async def download_standings(competition_id: str, room: TheRoom, caller: TheCaller) -> Response:
    """The standings, for a spreadsheet."""
    competition = await room.competitions.admission.visible(competition_id, caller.id)
    figures = ("score", "low", "high") if competition.format == "league" else ("chips", "score")
    rows = [
        (
            each.place,
            each.player.name,
            each.player.kind,
            each.status,
            *(_plain(getattr(each, name)) for name in figures),
        )
        for each in room.competitions.replies.standings(competition)
    ]
    return csv_response("tapete-standings.csv", [("place", "name", "kind", "status", *figures), *rows])


def _plain(score: float | None) -> float | None:
    return int(score) if score is not None and score == int(score) else score
