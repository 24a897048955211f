"""What every request meets first: sub-path, limits, safe headers, and a proper answer to any failure."""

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
        added = _API_HEADERS if scope["path"].startswith("/api/") else _SAFE_HEADERS
        answered = False
        replaced = False

        async def send_on(message: Message) -> None:
            nonlocal answered, replaced
            if replaced:
                return
            if (
                message.get("status") == 413
                and Headers(raw=message["headers"])["content-type"] != PROBLEM_JSON
            ):
                await problem_for(too_large(scope))(scope, receive, send_on)  # Starlette's own is plain text.
                replaced = True
                return
            answered = True
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            await send(message)

        try:
            await self._app(scope, self._admit(scope, receive), send_on)
        except ClientDisconnect:
            return
        except Exception as error:
            if answered:
                raise
            await problem_for(error)(scope, receive, send_on)

    def _admit(self, scope: Scope, receive: Receive) -> Receive:
        self._rates.spend(REQUESTS, client_of(scope))
        if "\0" in scope["path"] or b"%00" in scope["query_string"]:
            raise Malformed("An address cannot hold a NUL character.")
        if ARRIVED in scope or scope.get("method", "GET") in ("GET", "HEAD"):
            return receive
        return with_deadline(receive)
