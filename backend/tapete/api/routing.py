"""Routers whose routes are built once, when first asked for.

FastAPI builds a route's validators as it is declared, and again as its router is included. For all the routes
that is a third of the start-up, and most rooms use few of them. One route takes a few milliseconds.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any

from fastapi import APIRouter, Depends, params
from fastapi.routing import APIRoute
from starlette.routing import BaseRoute, Route
from starlette.types import Receive, Scope, Send

from tapete.api.bodies import check_body

API = "/api/v1"


class LazyRoute(Route):
    """Knows only what it takes to match a request."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, name=options["name"])
        self.methods = set(options["methods"])  # Starlette would add HEAD to a GET.
        self._options = options

    @cached_property
    def built(self) -> APIRoute:
        return APIRoute(self.path, self.endpoint, **self._options)

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["route"] = self
        await self.built.handle(scope, receive, send)


class Router(APIRouter):
    """Its routes are complete as declared, so the application takes them without `include_router`."""

    def __init__(
        self,
        *,
        prefix: str = "",
        tags: Sequence[str] = (),
        dependencies: Sequence[params.Depends] = (),
        under: str = API,
    ) -> None:
        super().__init__(
            prefix=under + prefix,
            tags=[*tags],
            dependencies=[Depends(check_body), *dependencies],
            route_class=LazyRoute,  # type: ignore[arg-type]
            generate_unique_id_function=lambda route: route.name,
        )


def built(routes: Iterable[BaseRoute]) -> list[BaseRoute]:
    return [route.built if isinstance(route, LazyRoute) else route for route in routes]
