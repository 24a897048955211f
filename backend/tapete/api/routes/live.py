"""The live socket. It only sends: moves go over HTTP."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import Query, WebSocket, WebSocketDisconnect

from tapete.api.auth import identify, token_of
from tapete.api.replies import session_json
from tapete.api.routing import Router
from tapete.engine.refusals import Refusal
from tapete.services.room import Room
from tapete.services.tables.live import Follower
from tapete.store.errors import StoreUnavailable

router = Router()

SEND_SECONDS = 10  # A socket that takes nothing for this long is dropped.
NOT_ALLOWED = 1008
TRY_AGAIN_LATER = 1013


@router.websocket("/sessions/{session_id}/live")
async def follow_session(
    socket: WebSocket, session_id: str, after: Annotated[int | None, Query(ge=0, lt=2**53)] = None
) -> None:
    room: Room = socket.app.state.room
    caller = await identify(socket)
    await room.access.visible(session_id, caller.id)
    with room.live.follow(session_id, caller.id) as follower:
        await socket.accept()
        sending = asyncio.create_task(_send_changes(socket, session_id, caller.id, after, follower))
        listening = asyncio.create_task(_until_closed(socket))
        try:
            done, _ = await asyncio.wait((sending, listening), return_when=asyncio.FIRST_COMPLETED)
        finally:
            sending.cancel()
            listening.cancel()
    with suppress(WebSocketDisconnect, TimeoutError):
        if sending in done and (code := sending.result()) and listening not in done:
            await asyncio.wait_for(socket.close(code), 1)


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


async def _send_changes(
    socket: WebSocket, session_id: str, player_id: str, sent: int | None, follower: Follower
) -> int:
    """Returns the code to close with."""
    room: Room = socket.app.state.room
    token = token_of(socket, room) or ""
    try:
        table = await room.access.visible(session_id, player_id)
        while not room.live.closing:
            told = None if sent is None else await room.access.told_since(table, sent)
            async with asyncio.timeout(SEND_SECONDS):
                await socket.send_text(session_json(socket, table, player_id, told).decode())
            sent = table.version
            table = await room.access.newer(session_id, player_id, sent, follower)
            await room.tokens.recheck(token)  # Revoking a token ends its sockets too.
    except Refusal:
        return NOT_ALLOWED
    except StoreUnavailable:
        pass
    return TRY_AGAIN_LATER
