"""Every error leaves as `application/problem+json` (RFC 9457)."""

import logging
from collections.abc import Mapping
from http import HTTPStatus

import orjson
from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from tapete.api.bodies import too_large
from tapete.engine.refusals import Malformed, NotNow, Refusal, TooLarge
from tapete.engine.shapes import UnreadableShape
from tapete.services.common.refusals import Forbidden, NotFound, Overloaded, RateLimited, Unauthenticated
from tapete.services.common.validation import explain
from tapete.services.tables.broken import BrokenTable
from tapete.store.errors import Conflict, StoreUnavailable

log = logging.getLogger(__name__)

PROBLEM_JSON = "application/problem+json"
STATUSES: dict[type[Refusal], int] = {
    Unauthenticated: 401,
    Forbidden: 403,
    NotFound: 404,
    NotNow: 409,
    TooLarge: 413,
    Malformed: 422,
    RateLimited: 429,
    BrokenTable: 500,
    Overloaded: 503,
}


def problem(
    status: int,
    code: str,
    detail: str,
    facts: Mapping[str, object] | None = None,
    headers: Mapping[str, str] | None = None,
) -> Response:
    facts, headers = facts or {}, dict(headers or {})
    if status in (429, 503):
        headers["Retry-After"] = str(facts.get("retry_after", 1))
    elif status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    members = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status}
    body = orjson.dumps({**facts, **members, "code": code, "detail": detail})
    return Response(body, status, headers, PROBLEM_JSON)


def problem_for(error: Exception) -> Response:
    match error:
        case Refusal():
            status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
            return problem(status, error.code, error.detail, error.facts)
        case RequestValidationError():
            return problem(422, "malformed", _explain_request(error))
        case HTTPException(status_code=400, __cause__=Refusal() as cause):  # Met as FastAPI read the body.
            return problem_for(cause)
        case HTTPException(status_code=400):
            return problem(422, "malformed", "The body cannot be read as JSON.")
        case HTTPException():
            phrase = HTTPStatus(error.status_code).phrase
            return problem(
                error.status_code, phrase.lower().replace(" ", "_"), f"{phrase}.", None, error.headers
            )
        case UnreadableShape():
            log.error("Stored data cannot be read: %s", error)
            return problem(500, "unreadable_data", "What is stored cannot be read. The log has the cause.")
        case Conflict():
            return problem(503, "overloaded", "Another change got in first. Try again.")
        case StoreUnavailable():
            log.warning("The database is unavailable: %s", error)
            return problem(503, "unavailable", "The database is busy or out of reach. Try again.")
    log.error("A request failed", exc_info=error)
    return problem(500, "internal_error", "The server failed. Its log has the cause.")


def _explain_request(error: RequestValidationError) -> str:
    if isinstance(error.body, bytes):
        return "Send the body as JSON, with the header Content-Type: application/json."
    if (first := error.errors()[0])["type"] == "json_invalid":
        return f"The body is not valid JSON: {first['ctx']['error']} at character {first['loc'][-1]}."
    # The first part of each place is `body`, `query` or `path`.
    return explain([{**finding, "loc": finding["loc"][1:] or finding["loc"]} for finding in error.errors()])


def answer_errors(app: FastAPI) -> None:
    async def handle(connection: HTTPConnection, error: Exception) -> Response:
        if isinstance(error, HTTPException) and error.status_code == 413:
            error = too_large(connection.scope)
        return problem_for(error)

    for kind in (Refusal, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, handle)
