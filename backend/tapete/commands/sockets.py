"""uvicorn's two protocols, with the limits that they lack."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from tapete.api.bodies import ARRIVED
from tapete.api.errors import PROBLEM_JSON, problem
from tapete.api.routes import live

MAX_HEAD_BYTES = 64 * 1024
MAX_HEAD_SECONDS = 30


class PairedWrites:
    """uvicorn writes a reply's head and its body apart, which is two system calls and two packets."""

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport = transport
        self._loop = loop
        self._held = b""
        self.is_closing = transport.is_closing

    def write(self, data: bytes) -> None:
        if self._held:
            data, self._held = self._held + data, b""
        elif data.startswith(b"HTTP/1.1 2"):
            self._held = data
            self._loop.call_soon(self._release)  # A stream's body may be long in coming.
            return
        self._transport.write(data)

    def close(self) -> None:
        self._release()
        self._transport.close()

    def _release(self) -> None:
        if self._held and not self.is_closing():
            self.write(b"")


class BoundedHttp(HttpToolsProtocol):
    """uvicorn gathers an address and headers of any size, and waits for them for ever."""

    _head_bytes: int | None = None  # None unless a request's head is arriving.
    _giving_up: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._giving_up = self.loop.call_later(MAX_HEAD_SECONDS, transport.close)
        self._writes = PairedWrites(transport, self.loop)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is None:  # As nearly always, the whole head came in one piece.
            return
        self._head_bytes += len(data)
        self._giving_up = self._giving_up or self.loop.call_later(MAX_HEAD_SECONDS, self.transport.close)
        if self._head_bytes > MAX_HEAD_BYTES and not self.transport.is_closing():
            self._refuse()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0

    def on_headers_complete(self) -> None:
        if self._giving_up:
            self._giving_up.cancel()
        self._head_bytes = self._giving_up = None
        super().on_headers_complete()
        if self.cycle:
            self.cycle.transport = self._writes  # type: ignore[assignment]

    def on_message_complete(self) -> None:
        self.scope[ARRIVED] = True  # type: ignore[literal-required]  # It then needs no timer.
        super().on_message_complete()

    def _refuse(self) -> None:
        detail = f"The address and headers are larger than {MAX_HEAD_BYTES // 1024} KB."
        body = problem(413, "too_large", detail, {"limit": MAX_HEAD_BYTES}).body
        head = f"content-type: {PROBLEM_JSON}\r\ncontent-length: {len(body)}\r\nconnection: close"
        self.transport.write(f"HTTP/1.1 413 Content Too Large\r\n{head}\r\n\r\n".encode() + body)
        self.transport.close()


class ImpatientSocket(WebSocketsSansIOProtocol):
    """uvicorn takes no more messages while some wait for a peer, but its `close` waits until they are sent.

    That may be never, and the connection would then outlive its route and count against no limit.
    """

    _giving_up: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=0)  # Whatever the system will not take starts the wait.

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        event.headers.clear()  # The scope has its own copy, and this one would last as long as the socket.

    def pause_writing(self) -> None:
        super().pause_writing()
        self._giving_up = self.loop.call_later(live.SEND_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._giving_up:
            self._giving_up.cancel()
