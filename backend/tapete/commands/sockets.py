"""uvicorn's WebSocket, made to hang up on a peer that has stopped reading."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from tapete.api.routes import live


class ImpatientSocket(WebSocketsSansIOProtocol):
    """uvicorn stops taking messages once 64 KB wait for a peer, but its `close` waits until they are sent.

    That may be never, and the connection would then outlive its route and count against no limit.
    """

    _giving_up: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._giving_up = self.loop.call_later(live.SEND_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._giving_up:
            self._giving_up.cancel()
