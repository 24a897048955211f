"""What every request meets first: sub-path, limits, safe headers, and a proper answer to any failure."""

import asyncio
from collections.abc import Awaitable

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tapete.api.addresses import client_of
from tapete.api.bodies import ARRIVED, too_large, with_deadline
from tapete.api.errors import PROBLEM_JSON, problem_for
from tapete.api.rates import REQUESTS, Rates
from tapete.engine.refusals import Malformed

_SAFE_HEADERS = [(b"x-content-type-options", b"nosniff")]
_API_HEADERS = [*_SAFE_HEADERS, (b"cache-control", b"no-store")]


class _Reply:
    """Not a closure: one that calls itself would leave every request to the garbage collector."""

    begun = False
    _replaced = False

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._scope = scope
        self._receive = receive
        self._send = send

    def send(self, message: Message) -> Awaitable[None]:
        if self._replaced:
            return asyncio.sleep(0)
        if message["type"] == "http.response.start":
            if message["status"] == 413 and Headers(raw=message["headers"])["content-type"] != PROBLEM_JSON:
                return self._say_too_large()
            added = _API_HEADERS if self._scope["path"].startswith("/api/") else _SAFE_HEADERS
            message["headers"] = [*message["headers"], *added]
        self.begun = True
        return self._send(message)

    async def _say_too_large(self) -> None:
        """Starlette's own is plain text."""
        await problem_for(too_large(self._scope))(self._scope, self._receive, self.send)
        self._replaced = True


class Middleware:
    def __init__(self, app: ASGIApp, prefix: str, rates: Rates) -> None:
        self._app = app
        self._prefix = prefix
        self._rates = rates

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        # Some proxies take the sub-path off and some leave it on.
        if self._prefix and (scope["path"] + "/").startswith(self._prefix + "/"):
            scope["path"] = scope["path"].removeprefix(self._prefix) or "/"
        reply = _Reply(scope, receive, send)
        try:
            await self._app(scope, self._admit(scope, receive), reply.send)
        except ClientDisconnect:
            return
        except Exception as error:
            if reply.begun:
                raise
            await problem_for(error)(scope, receive, reply.send)

    def _admit(self, scope: Scope, receive: Receive) -> Receive:
        self._rates.spend(REQUESTS, client_of(scope))
        if "\0" in scope["path"] or b"%00" in scope["query_string"]:
            raise Malformed("An address cannot hold a NUL character.")
        if ARRIVED in scope or scope.get("method", "GET") in ("GET", "HEAD"):
            return receive
        return with_deadline(receive)
