"""Hand histories in PHH: replaying one that is sent, and downloading those of a table."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from tapete.api import rates
from tapete.api.bodies import parse_json
from tapete.api.dependencies import RoundNumber, TheCaller, TheRoom, by_address, by_player
from tapete.api.replies import attachment, gives_file, json_response
from tapete.games.holdem.game import Holdem
from tapete.games.holdem.histories.reading import HandHistory
from tapete.games.holdem.histories.replay import ReplayedHand, replay_file, replay_one_of
from tapete.games.holdem.histories.writing import as_phh, as_phhs_entry, hand_fields
from tapete.services.common.refusals import NotFound
from tapete.services.records.history import RoundLog
from tapete.services.room import Room
from tapete.services.tables.table import Table

router = APIRouter(prefix="/holdem", tags=["Texas Hold'em"])

TOML = "application/toml"
HANDS_AT_A_TIME = 10

_HISTORY_BODY = {
    "required": True,
    "content": {
        "application/json": {"schema": HandHistory.model_json_schema()},
        TOML: {"schema": {"type": "string", "description": "A .phh or .phhs file."}},
    },
}


@router.post(
    "/replay",
    response_model=ReplayedHand,
    dependencies=[by_address(rates.CALCULATIONS)],
    openapi_extra={"requestBody": _HISTORY_BODY},
)
async def replay_hand_history(
    request: Request,
    room: TheRoom,
    hand: Annotated[int, Query(ge=1, le=100_000, description="Which hand of a .phhs file.")] = 1,
) -> Response:
    """Plays a hand history through the engine of live hands. It needs no token and stores nothing."""
    content = await request.body()
    if "json" in request.headers.get("content-type", "").lower() or content.lstrip().startswith(b"{"):
        replayed = await room.workers.run(replay_one_of, [parse_json(content)], hand)
    else:
        replayed = await room.workers.run(replay_file, content, hand)
    return json_response(orjson.dumps(replayed))


@router.get("/sessions/{session_id}/hands/{number}.phh", **gives_file(TOML))
async def download_hand(session_id: str, number: RoundNumber, room: TheRoom, caller: TheCaller) -> Response:
    """One finished hand. Cards that the caller did not see are `????`."""
    table = await _holdem_table(room, session_id, caller.id)
    logs = await room.history.logs(table, caller.id, number, limit=1)
    if not logs or logs[0].summary.round != number or not logs[0].events:
        raise NotFound(
            f"Hand {number} has not been played to its end, or is no longer kept.", "unknown_round"
        )
    return Response(as_phh(_fields(logs[0])), headers=attachment(f"hand-{number}.phh"), media_type=TOML)


@router.get("/sessions/{session_id}/hands.phhs", dependencies=[by_player(rates.EXPORTS)], **gives_file(TOML))
async def download_hands(session_id: str, room: TheRoom, caller: TheCaller) -> Response:
    """Every finished hand of a table, each under its number. Cards that the caller did not see are `????`."""
    table = await _holdem_table(room, session_id, caller.id)

    async def entries() -> AsyncIterator[str]:
        first = 1
        while True:
            async with room.pacer.turn():
                logs = await room.history.logs(table, caller.id, first, HANDS_AT_A_TIME)
                text = "".join(as_phhs_entry(_fields(log)) for log in logs if log.events)
            if not logs:
                return
            yield text
            first = logs[-1].summary.round + 1

    return StreamingResponse(entries(), headers=attachment("hands.phhs"), media_type=TOML)


async def _holdem_table(room: Room, session_id: str, player_id: str) -> Table:
    table = await room.history.table(session_id, player_id)
    if table.setup.game.id != Holdem.id:
        raise NotFound("This game session is not one of Hold'em.")
    return table


def _fields(log: RoundLog) -> dict[str, Any]:
    names = {seat.seat: seat.name for seat in log.summary.seats if seat.name}
    return hand_fields(log.events, names, log.summary.round)
