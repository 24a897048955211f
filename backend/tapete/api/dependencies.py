"""What a route can ask for. All are async, since FastAPI sends any other kind to a thread."""

from typing import Annotated, Any

from fastapi import Depends, Path, Query, Request
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict

from tapete.api import rates
from tapete.api.addresses import base_url, client_of
from tapete.api.auth import identify
from tapete.services.accounts.tokens import Caller
from tapete.services.common.links import Links
from tapete.services.common.paging import Window
from tapete.services.common.refusals import Banned, ClassOnly, Unauthenticated
from tapete.services.room import Room

MAX_PAGE = 200

_bearer = HTTPBearer(
    scheme_name="token", description="From POST /players or POST /me/tokens.", auto_error=False
)


class Body(BaseModel):
    """A request body: no unknown keys, and no value turned into another type."""

    model_config = ConfigDict(extra="forbid", strict=True)


async def _room(request: Request) -> Room:
    room: Room = request.app.state.room
    return room


async def _caller(request: Request, _documented: Annotated[object, Depends(_bearer)]) -> Caller:
    return await identify(request)


async def _maybe_caller(request: Request) -> Caller | None:
    try:
        return await identify(request)
    except (Unauthenticated, Banned, ClassOnly):
        return None


async def _links(request: Request) -> Links:
    return Links(base_url(request, request.app.state.room.settings))


async def _window(
    limit: Annotated[int, Query(ge=1, le=MAX_PAGE, description="Items on a page.")] = 50,
    cursor: Annotated[
        str | None, Query(pattern="^[0-9]{1,15}$", description="`next` of the page before.")
    ] = None,
) -> Window:
    return Window(limit, None if cursor is None else int(cursor))


TheRoom = Annotated[Room, Depends(_room)]
TheCaller = Annotated[Caller, Depends(_caller)]
MaybeCaller = Annotated[Caller | None, Depends(_maybe_caller)]
TheLinks = Annotated[Links, Depends(_links)]
Paging = Annotated[Window, Depends(_window)]
RoundNumber = Annotated[int, Path(ge=0, lt=2**31)]


def by_address(rate: rates.Rate) -> Any:
    """For a route's `dependencies`."""

    async def spend(request: Request) -> None:
        request.app.state.rates.spend(rate, client_of(request.scope))

    return Depends(spend)


def by_player(rate: rates.Rate) -> Any:
    """For a route's `dependencies`."""

    async def spend(request: Request, caller: TheCaller) -> None:
        request.app.state.rates.spend(rate, caller.id)

    return Depends(spend)
