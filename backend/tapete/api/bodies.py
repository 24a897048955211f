"""Limits on what a request may carry. A route that takes more says so with FastAPI's `max_body_size`."""

import asyncio
from typing import Any

import pydantic_core
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY
from starlette.requests import HTTPConnection, Request
from starlette.types import Message, Receive, Scope

from tapete.engine.refusals import Malformed, TooLarge

MAX_BODY_BYTES = 512 * 1024
MAX_NESTING = 16
MAX_UPLOAD_SECONDS = 30
ARRIVED = "tapete.body_arrived"  # A key in the scope, from a server that can tell.


def too_large(scope: Scope) -> TooLarge:
    """Names the limit of the route that was asked for."""
    limit = scope[MAX_BODY_SIZE_SCOPE_KEY]
    return TooLarge(f"The body is larger than {limit // 1024:,} KB.", limit=limit)


def with_deadline(receive: Receive) -> Receive:
    """Gives up on a body that trickles in."""
    deadline: float | None = asyncio.get_running_loop().time() + MAX_UPLOAD_SECONDS

    async def receive_in_time() -> Message:
        nonlocal deadline
        try:
            async with asyncio.timeout_at(deadline):
                message = await receive()
        except TimeoutError:
            raise Malformed(f"The body took more than {MAX_UPLOAD_SECONDS} s to arrive.") from None
        if not message.get("more_body"):
            deadline = None
        return message

    return receive_in_time


async def check_body(connection: HTTPConnection) -> None:
    """Every route depends on this. One that ignored its body would do its work, and only then get a 413."""
    if not isinstance(connection, Request) or connection.method in ("GET", "HEAD"):
        return
    if connection.scope[MAX_BODY_SIZE_SCOPE_KEY] <= MAX_BODY_BYTES:  # A route that takes more reads its own.
        check_json(connection, await connection.body())


def check_json(request: Request, body: bytes) -> None:
    """A larger body is parsed in a worker, where it holds nobody up."""
    if 0 < len(body) <= MAX_BODY_BYTES and "json" in request.headers.get("content-type", "").lower():
        parse_json(body)


def parse_json(body: bytes) -> Any:
    try:
        value = pydantic_core.from_json(body.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(f"The body is not valid JSON: {error}.") from None
    if b"\\u0000" in body or body.count(b"{") + body.count(b"[") > MAX_NESTING:  # Else it cannot fail.
        _check(value, 1)
    return value


def _check(value: object, depth: int) -> None:
    if isinstance(value, str):
        if "\0" in value:
            raise Malformed("Text cannot hold a NUL character.")
    elif isinstance(value, dict | list):
        if depth > MAX_NESTING:
            raise Malformed(f"The JSON is nested more than {MAX_NESTING} deep.")
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            _check(part, depth + 1)
