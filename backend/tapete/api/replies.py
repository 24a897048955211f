"""Replies that routes build themselves: game sessions, and files to download."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import orjson
from fastapi import Response
from starlette.requests import HTTPConnection

from tapete.api.addresses import base_url
from tapete.services.common.links import Links
from tapete.services.room import Room
from tapete.services.tables.snapshot import snapshot
from tapete.services.tables.table import Table, Told

_NO_LINKS = Links("")
_FORMULA = re.compile(r"(^|[,;\t])(?=\s*[=+\-@＝＋－＠])")


def session_json(
    connection: HTTPConnection, table: Table, player_id: str, told: Sequence[Told] | None
) -> bytes:
    """Written directly, which costs a fraction of checking it against its schema on every move."""
    room: Room = connection.app.state.room
    links = Links(base_url(connection, room.settings)) if table.invite_code else _NO_LINKS
    return orjson.dumps(snapshot(table, player_id, told or (), links, room.clock()), option=orjson.OPT_UTC_Z)


def changed_session(connection: HTTPConnection, table: Table, player_id: str, status: int = 200) -> Response:
    """The game session, with the events of the change that the caller has just made."""
    return json_response(session_json(connection, table, player_id, table.told), status)


def json_response(body: bytes, status: int = 200) -> Response:
    return Response(body, status, media_type="application/json")


def schema(name: str) -> dict[str, Any]:
    """OpenAPI content that refers to a schema which `api.openapi` makes from the registry of games."""
    return {"content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}}


def gives_session(status: int = 200) -> dict[str, Any]:
    """A route's options, when it answers with a game session."""
    return {
        "status_code": status,
        "responses": {status: {"description": "The game session.", **schema("GameSession")}},
    }


def gives_file(media_type: str) -> dict[str, Any]:
    """A route's options, when it answers with a file."""
    return {"response_class": Response, "responses": {200: {"content": {media_type: {}}}}}


def attachment(filename: str) -> dict[str, str]:
    """The name must be the server's own, never a user's text."""
    return {"Content-Disposition": f'attachment; filename="{filename}"'}


def csv_response(filename: str, rows: Iterable[Sequence[object]]) -> Response:
    return Response("".join(csv_text(rows)), headers=attachment(filename), media_type="text/csv")


def csv_text(rows: Iterable[Sequence[object]], separator: str = ",") -> Iterator[str]:
    yield "\ufeff"  # Without the byte-order mark, spreadsheets garble accents.
    for row in rows:
        csv.writer(line := io.StringIO(), delimiter=separator).writerow(map(_as_text, row))
        yield line.getvalue()


def _as_text(cell: object) -> object:
    """Keep a spreadsheet from running a name as a formula, even one that splits rows at another sign."""
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell
