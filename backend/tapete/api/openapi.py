"""The OpenAPI document. Its game types come from the registry, and are made only when it is asked for."""

from collections.abc import Mapping
from functools import reduce
from importlib.metadata import version
from operator import or_
from typing import Annotated, Any, Literal, get_args

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import Field, TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from tapete.api.errors import PROBLEM_JSON
from tapete.api.routes.sessions import MAX_TURN_LENGTH
from tapete.api.routing import built
from tapete.api.schemas import Problem, SessionBase
from tapete.engine.game import Game
from tapete.services.tables.events import SeatEvent, SettingsChanged, TableEvent
from tapete.services.tables.table import Start

REFERENCE = "#/components/schemas/{model}"

DESCRIPTION = """\
Play any game in three calls: `POST /players` for a token, `POST /sessions` for a table, and then \
`POST /sessions/{session_id}/actions` with one of the table's `legal_actions`.

Every key of a legal action beside `type` is a parameter with its domain: `{min, max, step}`, `{options}` or \
`{max_length}`. Send the table's `turn` with the action, and a retry can never play twice. When \
`legal_actions` is empty, wait with `GET /sessions/{session_id}?after=VERSION&wait=25`, or open a WebSocket \
at `/api/v1/sessions/{session_id}/live`, which sends the game session on connect and on every change.

A card is a rank and a suit: `As`, `Td`, `7c`. Chips are integers, and play money. Times are UTC. Errors are \
`application/problem+json` with a stable `code`, and a refused request changes nothing."""

TURN = {
    "anyOf": [{"type": "string", "maxLength": MAX_TURN_LENGTH}, {"type": "null"}],
    "description": "The `turn` of the game session that this action answers.",
}
_PROBLEM = {"content": {PROBLEM_JSON: {"schema": {"$ref": REFERENCE.format(model="Problem")}}}}


class _AlwaysSent(GenerateJsonSchema):
    """In a reply, a field with a default is always there, but for settings, which may be secret."""

    def field_is_required(self, field: Any, total: bool) -> bool:
        return field["type"] == "dataclass-field" or super().field_is_required(field, total)


def _members(union: Any) -> tuple[Any, ...]:
    return get_args(union) or (union,)


def _session_model(game: Game[Any]) -> Any:
    events: Any = game.event_type | SeatEvent | TableEvent | SettingsChanged
    literal: Any = Literal
    return create_model(
        f"{game.id.title()}Session",
        __base__=SessionBase,
        __doc__=f"A game session of {game.id}.",
        game=(literal[game.id], ...),
        settings=(game.settings_type, ...),
        view=(game.view_type, ...),
        events=(
            list[events],
            Field(description="What the request caused, or what has happened since `after`."),
        ),
    )


def _game_schemas(games: Mapping[str, Game[Any]]) -> dict[str, Any]:
    sessions: Any = reduce(or_, map(_session_model, games.values()))
    named: dict[str, Any] = {
        "GameSession": Annotated[sessions, Field(discriminator="game")],
        "Problem": Problem,
    }
    actions = {f"{game.id.title()}Action": game.action_type for game in games.values()} | {"Start": Start}
    advice = [game.advice_type for game in games.values() if game.advice_type]
    named |= actions | {"Advice": reduce(or_, advice) if advice else dict[str, Any]}
    mode: JsonSchemaMode = "serialization"
    tops, schemas = TypeAdapter.json_schemas(
        [(name, mode, TypeAdapter(kind)) for name, kind in named.items()],
        ref_template=REFERENCE,
        schema_generator=_AlwaysSent,
    )
    components: dict[str, Any] = {name: top for (name, _), top in tops.items()} | schemas["$defs"]
    components["Action"] = {"anyOf": [{"$ref": REFERENCE.format(model=name)} for name in actions]}
    for action in {member for union in actions.values() for member in _members(union)}:
        _describe_action(components[action.__name__])
    cursor = {"anyOf": [{"type": "string"}, {"type": "null"}]}
    items = {"type": "array", "items": {"$ref": REFERENCE.format(model="GameSession")}}
    components["GameSessionPage"] = {
        "type": "object",
        "properties": {
            "items": items,
            "next": cursor,
            "broken": {"type": "array", "items": {"type": "string"}},
        },
        "required": ["items", "next"],
    }
    return components


def _describe_action(schema: dict[str, Any]) -> None:
    properties = schema["properties"]
    example = {name: field.get("const") or field["examples"][0] for name, field in properties.items()}
    schema |= {"required": list(properties), "examples": [example], "properties": properties | {"turn": TURN}}


def _action_examples(games: Mapping[str, Game[Any]], components: Mapping[str, Any]) -> dict[str, Any]:
    actions = [(game.id, action) for game in games.values() for action in _members(game.action_type)]
    examples = {}
    for group, action in [*actions, ("table", Start)]:
        schema = components[action.__name__]
        value = schema["examples"][0]
        examples[f"{group}.{value['type']}"] = {"summary": schema.get("description", ""), "value": value}
    return examples


def describe(app: FastAPI, games: Mapping[str, Game[Any]], prefix: str) -> dict[str, Any]:
    document = get_openapi(
        title="Tapete",
        version=version("tapete"),
        description=DESCRIPTION,
        routes=built(app.routes),
        servers=[{"url": prefix}] if prefix else None,
    )
    components = document["components"]["schemas"]
    components |= _game_schemas(games)
    for unused in ("HTTPValidationError", "ValidationError"):
        del components[unused]
    for operations in document["paths"].values():
        for operation in operations.values():
            operation["responses"].pop("422", None)
            operation["responses"]["4XX"] = {"description": "Refused. Nothing has changed.", **_PROBLEM}
            operation["responses"]["503"] = {"description": "Try again after `Retry-After`.", **_PROBLEM}
    body = document["paths"]["/api/v1/sessions/{session_id}/actions"]["post"]["requestBody"]
    body["content"]["application/json"]["examples"] = _action_examples(games, components)
    return document
