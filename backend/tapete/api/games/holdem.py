"""Hand histories: replaying and listing those that are sent, and downloading those of a table."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack
from typing import Annotated, Any

import orjson
from fastapi import Depends, Query, Request, Response
from fastapi.responses import StreamingResponse

from tapete.api import rates
from tapete.api.addresses import client_of
from tapete.api.bodies import MAX_BODY_BYTES, check_json
from tapete.api.dependencies import RoundNumber, TheCaller, TheRoom, by_address, by_player
from tapete.api.replies import attachment, gives_file, json_response
from tapete.api.routing import Router
from tapete.games.holdem.game import Holdem
from tapete.games.holdem.histories.listing import MAX_LISTED, HandList, list_file
from tapete.games.holdem.histories.phh import HandHistory
from tapete.games.holdem.histories.pokerstars_writing import as_pokerstars
from tapete.games.holdem.histories.reading import MAX_FILE_BYTES, MAX_HANDS
from tapete.games.holdem.histories.replay import ReplayedHand, replay_file
from tapete.games.holdem.histories.writing import as_phh, as_phhs_entry, hand_fields
from tapete.services.common.refusals import NotFound
from tapete.services.records.history import RoundLog
from tapete.services.room import Room
from tapete.services.tables.table import Table

router = Router(prefix="/holdem", tags=["Texas Hold'em"])

TOML = "application/toml"
TEXT = "text/plain"
HANDS_AT_A_TIME = 10

HISTORY_BODY = {
    "required": True,
    "content": {
        "application/json": {"schema": HandHistory.model_json_schema()},
        TOML: {"schema": {"type": "string", "description": "A .phh or .phhs file."}},
        TEXT: {"schema": {"type": "string", "description": "PHH, Open Hand History or PokerStars text."}},
    },
}


async def _history_file(request: Request, room: TheRoom) -> AsyncIterator[bytes]:
    """Large files take turns, and the rest of one that waits is left unread."""
    async with AsyncExitStack() as held:
        chunks, size = [], 0
        async for chunk in request.stream():
            if size <= MAX_BODY_BYTES < size + len(chunk):
                await held.enter_async_context(room.workers.large_files)
            chunks.append(chunk)
            size += len(chunk)
        if size > MAX_BODY_BYTES:
            request.app.state.rates.spend(rates.LARGE_FILES, client_of(request.scope))
        content = b"".join(chunks)
        chunks.clear()
        check_json(request, content)
        yield content


TheHistoryFile = Annotated[bytes, Depends(_history_file, scope="function")]


@router.post(
    "/replay",
    response_model=ReplayedHand,
    dependencies=[by_address(rates.CALCULATIONS)],
    openapi_extra={"requestBody": HISTORY_BODY},
    max_body_size=MAX_FILE_BYTES,
)
async def replay_hand_history(
    content: TheHistoryFile,
    room: TheRoom,
    hand: Annotated[int, Query(ge=1, le=MAX_HANDS, description="Which hand of a file of many.")] = 1,
) -> Response:
    """Plays a hand history through the engine of live hands. It needs no token and stores nothing."""
    return json_response(orjson.dumps(await room.workers.run(replay_file, content, hand)))


@router.post(
    "/replay/list",
    response_model=HandList,
    dependencies=[by_address(rates.CALCULATIONS)],
    openapi_extra={"requestBody": HISTORY_BODY},
    max_body_size=MAX_FILE_BYTES,
)
async def list_hand_histories(
    content: TheHistoryFile,
    room: TheRoom,
    first: Annotated[int, Query(ge=1, le=MAX_HANDS)] = 1,
    limit: Annotated[int, Query(ge=1, le=MAX_LISTED)] = 50,
) -> Response:
    """Some hands of a file, each with its result or with why it cannot be played."""
    return json_response(orjson.dumps(await room.workers.run(list_file, content, first, limit)))


@router.get("/sessions/{session_id}/hands/{number}.phh", **gives_file(TOML))
async def download_hand(session_id: str, number: RoundNumber, room: TheRoom, caller: TheCaller) -> Response:
    """One finished hand. Cards that the caller did not see are `????`."""
    table = await holdem_table(room, session_id, caller.id)
    logs = await room.history.logs(table, caller.id, number, limit=1)
    if not logs or logs[0].summary.round != number or not logs[0].events:
        raise NotFound(
            f"Hand {number} has not been played to its end, or is no longer kept.", "unknown_round"
        )
    return Response(as_phh(_fields(logs[0])), headers=attachment(f"hand-{number}.phh"), media_type=TOML)


@router.get("/sessions/{session_id}/hands.phhs", dependencies=[by_player(rates.EXPORTS)], **gives_file(TOML))
async def download_hands(session_id: str, room: TheRoom, caller: TheCaller) -> Response:
    """Every finished hand of a table, each under its number. Cards that the caller did not see are `????`."""
    table = await holdem_table(room, session_id, caller.id)
    entries = _every_hand(room, table, caller.id, lambda log: as_phhs_entry(_fields(log)))
    return StreamingResponse(entries, headers=attachment("hands.phhs"), media_type=TOML)


@router.get("/sessions/{session_id}/hands.txt", dependencies=[by_player(rates.EXPORTS)], **gives_file(TEXT))
async def download_hands_as_text(session_id: str, room: TheRoom, caller: TheCaller) -> Response:
    """Every finished hand of a table as PokerStars text, with only the cards that the caller saw."""
    table = await holdem_table(room, session_id, caller.id)

    def write(log: RoundLog) -> str:
        number, ended_at = log.summary.round, log.summary.ended_at
        return as_pokerstars(log.events, _names(log), number, session_id, table.rules.plan.seats, ended_at)

    entries = _every_hand(room, table, caller.id, write)
    return StreamingResponse(entries, headers=attachment("hands.txt"), media_type=TEXT)


async def _every_hand(
    room: Room, table: Table, player_id: str, write: Callable[[RoundLog], str]
) -> AsyncIterator[str]:
    first = 1
    while True:
        async with room.pacer.turn():
            logs = await room.history.logs(table, player_id, first, HANDS_AT_A_TIME)
            text = "".join(write(log) for log in logs if log.events)
        if not logs:
            return
        yield text
        first = logs[-1].summary.round + 1


async def holdem_table(room: Room, session_id: str, player_id: str) -> Table:
    table = await room.history.table(session_id, player_id)
    if table.setup.game.id != Holdem.id:
        raise NotFound("This game session is not one of Hold'em.")
    return table


def _names(log: RoundLog) -> dict[int, str]:
    return {seat.seat: seat.name for seat in log.summary.seats if seat.name}


def _fields(log: RoundLog) -> dict[str, Any]:
    return hand_fields(log.events, _names(log), log.summary.round)
