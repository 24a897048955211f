"""Making a game session, reading it and playing in it."""

from typing import Annotated, Any

import orjson
from fastapi import Query, Request, Response
from pydantic import Field
from starlette.requests import HTTPConnection

from tapete.api import rates
from tapete.api.auth import identify, token_of
from tapete.api.bodies import parse_json
from tapete.api.dependencies import Body, Paging, TheCaller, TheRoom, by_address, by_player
from tapete.api.replies import changed_session, gives_session, json_response, schema, session_json
from tapete.api.routing import Router
from tapete.engine.refusals import Malformed, Refusal
from tapete.services.play.lobby import StatusFilter
from tapete.services.play.opening import MAX_TITLE_LENGTH
from tapete.services.room import Room

router = Router(tags=["Game sessions"])

MAX_WAIT_SECONDS = 50  # Below the minute after which most proxies give up.
MAX_TURN_LENGTH = 40


class NewSession(Body):
    game: str = Field(description="An `id` from `GET /games`.", examples=["blackjack"])
    settings: dict[str, Any] | None = Field(
        default=None,
        description="See `GET /games` for the schema. With none, it is a ranked game against the house.",
        examples=[{"practice": True}],
    )
    listed: bool = Field(default=False, description="Show a shared table in the lobby, for anyone to join.")
    title: str | None = Field(default=None, description=f"At most {MAX_TITLE_LENGTH} characters.")
    seated: bool = Field(default=True, description="With false, host a shared table without a seat.")
    club: str | None = Field(default=None, max_length=100, description="The id of a club of the caller's.")


@router.post(
    "/sessions/{session_id}/actions",
    **gives_session(),
    openapi_extra={"security": [{"token": []}], "requestBody": {"required": True, **schema("Action")}},
)
async def play_action(session_id: str, request: Request) -> Response:
    """Plays one action, then every dealer and house-bot move that follows. 200 means that it is on disk.

    Repeating the latest action with the same `turn` does nothing twice. Any other action with a spent `turn`
    gets `stale_turn`.
    """
    return json_response(await answer_action(request, session_id, await request.body()))


async def answer_action(connection: HTTPConnection, session_id: str, body: bytes) -> bytes:
    """`api.shortcut` calls this too.

    The token of a recent caller is checked in the move's own write, which costs far less than a look-up.
    An answer that comes without a write gets the look-up.
    """
    state = connection.app.state
    room: Room = state.room
    token = token_of(connection, room) or ""
    if caller := room.tokens.remembered(token):
        state.rates.spend(rates.PLAYER_REQUESTS, caller.id)
    else:
        caller = await identify(connection)
    try:
        table = await room.play.act(session_id, caller.id, *_action_in(body), caller.confirm)
    except Refusal:
        await room.tokens.identify(token)
        raise
    if table.told is None:
        await room.tokens.identify(token)
    return session_json(connection, table, caller.id, table.told)


def _action_in(body: bytes) -> tuple[dict[str, Any], str | None]:
    """Its fields and its turn. Only the table knows which game's action to expect."""
    fields = parse_json(body)
    if not isinstance(fields, dict):
        raise Malformed('An action is a JSON object, such as {"type": "hit"}.')
    turn = fields.pop("turn", None)
    if turn is not None and not (isinstance(turn, str) and len(turn) <= MAX_TURN_LENGTH):
        raise Malformed("turn: must be the `turn` of the game session, a string.")
    return fields, turn


@router.get("/sessions/{session_id}", **gives_session())
async def read_session(
    session_id: str,
    request: Request,
    room: TheRoom,
    caller: TheCaller,
    after: Annotated[
        int | None, Query(ge=0, lt=2**53, description="Give the events since this version.")
    ] = None,
    wait: Annotated[
        float,
        Query(ge=0, le=3600, description=f"Seconds to wait for a newer version; cut to {MAX_WAIT_SECONDS}."),
    ] = 0,
) -> Response:
    """The game session as the caller may see it. With `after` and `wait`, this is a long poll."""
    if after is not None and wait:
        with room.live.follow(session_id, caller.id) as follower:
            table = await room.access.newer(
                session_id, caller.id, after, follower, min(wait, MAX_WAIT_SECONDS)
            )
    else:
        table = await room.access.visible(session_id, caller.id)
    told = None if after is None else await room.access.told_since(table, after)
    return json_response(session_json(request, table, caller.id, told))


@router.post("/sessions", **gives_session(201), dependencies=[by_player(rates.NEW_SESSIONS)])
async def make_session(body: NewSession, request: Request, room: TheRoom, caller: TheCaller) -> Response:
    """Opens a table, which the caller hosts. If it has seats left for others, it is `waiting`."""
    if body.listed:
        await room.policy.require_may_list(caller.id)
    table = await room.opening.open(
        caller, body.game, body.settings or {}, body.listed, body.title, body.seated, body.club
    )
    return changed_session(request, table, caller.id, 201)


@router.get("/sessions", responses={200: schema("GameSessionPage")})
async def list_sessions(
    request: Request,
    room: TheRoom,
    caller: TheCaller,
    window: Paging,
    status: Annotated[StatusFilter | None, Query(description="`open` is `waiting` or `playing`.")] = None,
    game: str | None = None,
    shared: Annotated[bool | None, Query(description="Only shared tables, or only solo ones.")] = None,
) -> Response:
    """The caller's game sessions, newest first. `broken` has the ids of any that cannot be read."""
    page, broken = await room.lobby.of_player(caller.id, status, game, window, shared)
    items = [orjson.Fragment(session_json(request, table, caller.id, None)) for table in page.items]
    return json_response(orjson.dumps({"items": items, "next": page.next, "broken": broken}))


@router.get(
    "/sessions/{session_id}/advice",
    responses={200: schema("Advice")},
    dependencies=[by_address(rates.CALCULATIONS)],
)
async def read_advice(session_id: str, room: TheRoom, caller: TheCaller) -> Response:
    """The coach's answer for the caller's pending decision, in an unranked game against the house.

    Daily and challenge games give none.
    """
    return json_response(orjson.dumps(await room.play.advice(session_id, caller.id)))


@router.delete("/sessions/{session_id}/seats/me", status_code=204)
async def leave_session(session_id: str, room: TheRoom, caller: TheCaller) -> None:
    """Leaves. A round in play is settled, never erased. The last player out finishes the table."""
    await room.seating.leave(session_id, caller.id)
