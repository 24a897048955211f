"""What only a league has: approving entries, replaying a pairing, and downloading its rounds."""

from typing import Annotated

import orjson
from fastapi import Path, Query, Request, Response
from fastapi.responses import StreamingResponse

from tapete.api import rates
from tapete.api.dependencies import TheCaller, TheRoom, by_player
from tapete.api.replies import attachment, gives_file
from tapete.api.routes.competitions import GIVES_COMPETITION, competition_response
from tapete.api.routing import Router
from tapete.services.groups.competitions.league.rounds import LeagueRound, Whose

router = Router(tags=["Competitions"], prefix="/competitions")

JSON_LINES = "application/x-ndjson"
WhoseRounds = Annotated[
    Whose,
    Query(description="`mine` as the caller saw them. `all`, with every card, is the director's at the end."),
]


@router.post("/{competition_id}/entries/{player_id}/approval", **GIVES_COMPETITION)
async def approve_entry(
    competition_id: str, player_id: str, request: Request, room: TheRoom, caller: TheCaller
) -> Response:
    """The director lets in an entrant who is `pending`. To decline one, remove them."""
    competition = await room.competitions.directing.approve(competition_id, caller.id, player_id)
    return await competition_response(request, competition, caller.id)


@router.post("/{competition_id}/pairings/{number}/replay", **GIVES_COMPETITION)
async def replay_pairing(
    competition_id: str,
    number: Annotated[int, Path(ge=1)],
    request: Request,
    room: TheRoom,
    caller: TheCaller,
) -> Response:
    """The director strikes a pairing's result, and it is played afresh. That reopens a finished league."""
    competition = await room.competitions.directing.replay(competition_id, caller.id, number)
    return await competition_response(request, competition, caller.id)


@router.get(
    "/{competition_id}/rounds.jsonl", dependencies=[by_player(rates.EXPORTS)], **gives_file(JSON_LINES)
)
async def download_league_rounds(
    competition_id: str, room: TheRoom, caller: TheCaller, whose: WhoseRounds = "mine"
) -> Response:
    """A line for each finished round of a league: its `pairing`, `round`, `seats` and `events`."""
    lines = await room.competitions.league_rounds.download(competition_id, caller.id, whose, _line)
    return StreamingResponse(lines, headers=attachment("league-rounds.jsonl"), media_type=JSON_LINES)


def _line(round: LeagueRound) -> str:
    summary = round.log.summary
    fields = {
        "pairing": round.pairing,
        "session_id": round.session_id,
        "round": summary.round,
        "ended_at": summary.ended_at,
        "seats": summary.seats,
        "events": [event for event in round.log.events if event["type"] != "chat_posted"],
    }
    return orjson.dumps(fields, option=orjson.OPT_UTC_Z | orjson.OPT_APPEND_NEWLINE).decode()
