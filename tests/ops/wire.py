"""The least HTTP and WebSocket that will do, since a load generator shares its cores with the server."""

import asyncio
import struct

import orjson


class Wire(asyncio.Protocol):
    """One kept-alive connection to a port on loopback, with one request in flight."""

    def __init__(self, port, token=""):
        self.port = port
        self.token = token
        self._transport = None
        self._reply = None
        self._received = b""

    async def send(self, method, path, body=None):
        """Gives the status and the parsed body. Raises `OSError` if the connection fails."""
        loop = asyncio.get_running_loop()
        if self._transport is None:
            await loop.create_connection(lambda: self, "127.0.0.1", self.port)
        if self._transport is None or self._transport.is_closing():
            raise ConnectionResetError
        content = b"" if body is None else orjson.dumps(body)
        head = (
            f"{method} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {self.token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        self._reply = loop.create_future()
        self._transport.write(head.encode() + content)
        return await self._reply

    async def ask(self, method, path, body=None):
        status, reply = await self.send(method, path, body)
        assert status < 300, reply
        return reply

    async def sign_up(self, name=None):
        self.token = (await self.ask("POST", "/players", {"name": name}))["token"]
        return self

    def close(self):
        if self._transport:
            self._transport.close()

    def connection_made(self, transport):
        self._transport, self._received = transport, b""

    def connection_lost(self, _error):
        self._transport = None
        if self._reply and not self._reply.done():
            self._reply.set_exception(ConnectionResetError())

    def data_received(self, data):
        self._received += data
        head, ended, body = self._received.partition(b"\r\n\r\n")
        length = head.partition(b"content-length: ")[2].partition(b"\r\n")[0]
        if not length and b"transfer-encoding: chunked" in head:
            ended, body = _joined_chunks(body)
        if ended and len(body) >= int(length or 0):
            self._received = b""
            if not self._reply.done():
                is_json = body.startswith(b"{")
                self._reply.set_result((int(head[9:12]), orjson.loads(body) if is_json else body))


def _joined_chunks(received):
    """Whether the last has arrived, and their content."""
    content, at = b"", 0
    while received.endswith(b"0\r\n\r\n") and (line_end := received.find(b"\r\n", at)) >= 0:
        size = int(received[at:line_end], 16)
        if not size:
            return True, content
        content += received[line_end + 2 : line_end + 2 + size]
        at = line_end + size + 4
    return False, content


def upgrade_request(session_id, token):
    return (
        f"GET /api/v1/sessions/{session_id}/live HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {token}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
        "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    ).encode()


class Screen(asyncio.Protocol):
    """A live socket, which hands each game session that arrives to `show`."""

    TEXT, PING, PONG = 0x81, 0x89, 0x8A

    def __init__(self, show):
        self._show = show
        self._received = b""
        self._accepted = asyncio.get_running_loop().create_future()
        self.transport = None

    async def open(self, port, session_id, token):
        self.transport, _ = await asyncio.get_running_loop().create_connection(
            lambda: self, "127.0.0.1", port
        )
        self.transport.write(upgrade_request(session_id, token))
        assert await self._accepted == 101
        return self

    def data_received(self, data):
        self._received += data
        if not self._accepted.done():
            if b"\r\n\r\n" not in self._received:
                return
            head, _, self._received = self._received.partition(b"\r\n\r\n")
            self._accepted.set_result(int(head[9:12]))
        while frame := self._next_frame():
            kind, payload = frame
            if kind == self.TEXT:
                self._show(orjson.loads(payload))
            elif kind == self.PING:
                self.transport.write(bytes([self.PONG, 0x80 | len(payload), 0, 0, 0, 0]) + payload)

    def _next_frame(self):
        received = self._received
        if len(received) < 2:
            return None
        start, layout = {126: (4, "!xxH"), 127: (10, "!xxQ")}.get(received[1], (2, "!xB"))
        if len(received) < start or len(received) < (end := start + struct.unpack_from(layout, received)[0]):
            return None
        self._received = received[end:]
        return received[0], received[start:end]
