"""Limits on what a request may carry, checked before any route sees it."""

import asyncio
from typing import Any

import pydantic_core
from starlette.requests import ClientDisconnect
from starlette.types import Receive

from tapete.engine.refusals import Malformed, TooLarge

MAX_BODY_BYTES = 512 * 1024
MAX_NESTING = 16
MAX_UPLOAD_SECONDS = 30


def require_small(length: int) -> None:
    if length > MAX_BODY_BYTES:
        raise TooLarge(f"The body is larger than {MAX_BODY_BYTES // 1024} KB.", limit=MAX_BODY_BYTES)


async def read_body(receive: Receive) -> bytes:
    body: bytes = b""
    try:
        async with asyncio.timeout(MAX_UPLOAD_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += bytes(message.get("body", b""))
                require_small(len(body))
                if not message.get("more_body"):
                    return body
    except TimeoutError:
        raise Malformed(f"The body took more than {MAX_UPLOAD_SECONDS} s to arrive.") from None
    raise ClientDisconnect


def parse_json(body: bytes) -> Any:
    try:
        value = pydantic_core.from_json(body.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except ValueError as error:
        raise Malformed(f"The body is not valid JSON: {error}.") from None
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
