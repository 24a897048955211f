"""Large replies that are asked for again and again, and cost little while there is no news."""

import hashlib
from collections.abc import AsyncIterator, Callable
from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.responses import StreamingResponse

NOT_MODIFIED: dict[int | str, dict[str, Any]] = {
    304: {"description": "Nothing has changed since the reply whose `ETag` was sent as `If-None-Match`."}
}


def if_changed(request: Request, made_from: object, pieces: Callable[[], AsyncIterator[bytes]]) -> Response:
    """`made_from` is plain data that differs whenever the JSON of `pieces` would."""
    tag = f'"{hashlib.blake2b(orjson.dumps(made_from), digest_size=16).hexdigest()}"'
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers={"ETag": tag})
    return StreamingResponse(pieces(), headers={"ETag": tag}, media_type="application/json")
