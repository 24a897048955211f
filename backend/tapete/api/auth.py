"""Programs send a bearer token. The room's own pages hold it in a cookie that scripts cannot read."""

from fastapi import Response
from starlette.requests import HTTPConnection

from tapete.api import rates
from tapete.api.addresses import from_own_pages, origin_in_use
from tapete.api.pupils import confine
from tapete.services.accounts.tokens import Caller
from tapete.services.common.refusals import Forbidden, Unauthenticated
from tapete.services.common.times import DAY
from tapete.services.room import Room

COOKIE = "tapete_token"
COOKIE_SECONDS = 400 * DAY  # The most that browsers allow. Each visit renews it.
PUPIL_COOKIE = "tapete_pupil"  # It goes when the browser closes. Until then it hides the other.


def token_of(connection: HTTPConnection, room: Room) -> str | None:
    if header := connection.headers.get("authorization"):
        scheme, _, token = header.partition(" ")
        # Any other scheme belongs to a proxy in front, such as one that asks for a password.
        if scheme.lower() == "bearer":
            return token.strip()
    cookie = connection.cookies.get(PUPIL_COOKIE) or connection.cookies.get(COOKIE)
    # A browser names the origin of whatever can change something, a socket included.
    if cookie and "origin" in connection.headers and not from_own_pages(connection, room.settings):
        raise Forbidden(
            "The cookie works only from this room's own pages. Behind a proxy, pass the Host header on "
            "or set TAPETE_PUBLIC_URL.",
            "foreign_origin",
        )
    return cookie


async def identify(connection: HTTPConnection) -> Caller:
    state = connection.app.state
    room: Room = state.room
    token = token_of(connection, room)
    if not token:
        raise Unauthenticated(
            "Send a token as Authorization: Bearer TOKEN. POST /api/v1/players gives you one."
        )
    caller = await room.tokens.identify(token)
    state.rates.spend(rates.PLAYER_REQUESTS, caller.id)
    if caller.class_id:
        await confine(connection, room, caller)
    return caller


def hand_over_cookie(connection: HTTPConnection, response: Response, room: Room, token: str) -> None:
    """Only to the room's own pages: a program that plays as several players must not pick one up."""
    if from_own_pages(connection, room.settings):
        set_cookie(connection, response, room, token)
        if PUPIL_COOKIE in connection.cookies:
            set_pupil_cookie(connection, response, room, "")


def set_cookie(connection: HTTPConnection, response: Response, room: Room, token: str) -> None:
    """An empty token clears it."""
    _set(connection, response, room, COOKIE, token, COOKIE_SECONDS)


def set_pupil_cookie(connection: HTTPConnection, response: Response, room: Room, token: str) -> None:
    """An empty token clears it."""
    _set(connection, response, room, PUPIL_COOKIE, token, None)


def _set(
    connection: HTTPConnection, response: Response, room: Room, name: str, token: str, seconds: int | None
) -> None:
    response.set_cookie(
        name,
        token,
        max_age=seconds if token else 0,
        path=room.settings.prefix or "/",
        secure=connection.headers.get("origin", origin_in_use(connection)).startswith("https:"),
        httponly=True,
        samesite="lax",
    )
