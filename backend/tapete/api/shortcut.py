"""Takes moves straight to their endpoint. FastAPI's routing would be a quarter of their cost."""

import re

from fastapi import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from tapete.api.routes.sessions import play_action, router


class Shortcut:
    """It stands behind the middleware, which turns a refusal into its reply.

    It runs no dependency of the route, so the endpoint does all its own checks.
    """

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        self._path = re.compile(f"{prefix}/sessions/([^/]+)/actions")
        self._route = next(
            route for route in router.routes if getattr(route, "endpoint", None) is play_action
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "POST" and (found := self._path.fullmatch(scope["path"])):
            scope["route"] = self._route  # As the router would, for the metrics.
            response = await play_action(found[1], Request(scope, receive))
            await response(scope, receive, send)
        else:
            await self._app(scope, receive, send)
