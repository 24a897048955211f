"""Takes moves and live sockets straight to their endpoints.

FastAPI's routing would be a third of a move's cost, and its frames a quarter of an open socket's memory.
"""

import re
from collections.abc import Awaitable

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from tapete.api.routes import live
from tapete.api.routes.sessions import answer_action, play_action, router

_SHORT_DIGITS = 4  # Of a body's length. A longer one goes the usual way, which has the limit on its size.
_JSON = (b"content-type", b"application/json")
_PLAIN_QUERY = re.compile(rb"(?:after=(\d{1,15}))?")  # Any other goes the usual way, which checks it.


class Shortcut:
    """It stands behind the middleware, which turns a refusal into its reply.

    It runs no dependency of a route, so each endpoint does all its own checks.
    """

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        self._path = re.compile(f"{prefix}/sessions/([^/]+)/actions")
        self._route = next(
            route for route in router.routes if getattr(route, "endpoint", None) is play_action
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await self._follow(scope, receive, send)
            return
        found = scope.get("method") == "POST" and self._path.fullmatch(scope["path"])
        if not (found and _is_short(scope)):
            await self._app(scope, receive, send)
            return
        scope["route"] = self._route  # As the router would, for the metrics.
        body, more = b"", True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            body, more = body + message.get("body", b""), message.get("more_body", False)
        reply = await answer_action(HTTPConnection(scope), found[1], body)
        headers = [(b"content-length", b"%d" % len(reply)), _JSON]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": reply})

    def _follow(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        (route,) = live.router.routes
        match, found = route.matches(scope)
        query = _PLAIN_QUERY.fullmatch(scope["query_string"])
        if match is not Match.FULL or not query:
            return self._app(scope, receive, send)
        scope.update(found)
        after = int(query[1]) if query[1] else None
        return live.follow_session(WebSocket(scope, receive, send), found["path_params"]["session_id"], after)


def _is_short(scope: Scope) -> bool:
    headers = dict(scope["headers"])
    length = headers.get(b"content-length")
    return length is not None and len(length) <= _SHORT_DIGITS and b"transfer-encoding" not in headers
