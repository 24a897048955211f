"""A program written against any release keeps working: nothing public goes or narrows."""

import copy
from functools import reduce
from operator import getitem

import pytest

from tests.ops.helpers import opened
from tests.releases.files import kept, read_json
from tests.releases.losses import losses
from tests.releases.surface import surface_of

FIRST = read_json("1.0.0.surface.json")
GONE = object()
SCHEMAS = ("openapi", "components", "schemas")
TABLES = ("openapi", "paths", "/api/v1/tables", "get")
REGISTER = ("python", "tapete.client:Client", "members", "register", "parameters")
RULES = ("python", "tapete.engine.rules:Rules")
SERVE = ("commands", "tapete serve")
# Only in replies to histories that 1.0.0 refused: those with cents, or with unknown stacks.
WIDENED = {
    *(f"BettingDecision {name} may now be number" for name in ("call", "min_raise_to", "max_raise_to")),
    *(f"ReplayedHand finishing_stacks items may now be {kind}" for kind in ("number", "null")),
}


def test_all_that_a_release_offered_is_still_offered(sqlite):
    releases = {name: read_json(f"{name}.surface.json") for name in kept("surface.json")}
    with opened(sqlite.fresh(), metrics=True) as api:
        now = surface_of(api, {name for then in releases.values() for name in then["python"]})
    lost = [
        f"{release}: {loss}"
        for release, then in releases.items()
        for loss in losses(then, now)
        if loss not in WIDENED
    ]
    assert not lost, "\n".join(lost)


def changed(place, change):
    surface = copy.deepcopy(FIRST)
    holder = reduce(getitem, place[:-1], surface)
    if change is GONE:
        del holder[place[-1]]
    else:
        holder[place[-1]] = change(holder[place[-1]]) if callable(change) else change
    return surface


def field(schema, name, *rest):
    return (*SCHEMAS, schema, "properties", name, *rest)


def without(item):
    return lambda items: [each for each in items if each != item]


def plus(item):
    return lambda items: [*items, item]


def parameter(name, default):
    return {"name": name, "kind": "POSITIONAL_OR_KEYWORD", "default": default}


@pytest.mark.parametrize(
    ("place", "change", "loss"),
    [
        (TABLES, GONE, "/api/v1/tables get is gone"),
        ((*TABLES, "operationId"), "tables", "no longer called list_tables"),
        ((*TABLES, "security"), [{"token": []}], "now needs a token"),
        ((*TABLES, "parameters", 0), GONE, "query limit is gone"),
        ((*TABLES, "parameters", 0, "required"), True, "query limit is now required"),
        ((*TABLES, "parameters", 0, "schema", "maximum"), 100, "narrower maximum"),
        ((*TABLES, "responses", "200"), GONE, "get 200 is gone"),
        ((*SCHEMAS, "HoldemView"), GONE, "HoldemView is gone"),
        (field("HoldemView", "pot"), GONE, "HoldemView pot is gone"),
        (field("HoldemView", "pot", "type"), "string", "pot is no longer integer"),
        (field("HoldemView", "pot"), lambda was: {"anyOf": [was, {"type": "null"}]}, "pot may now be null"),
        ((*SCHEMAS, "HoldemView", "required"), without("pot"), "pot may now be left out"),
        (field("Throw", "choice", "enum"), without("rock"), "has lost 'rock'"),
        (field("Fold", "type", "const"), "muck", "has lost 'fold'"),
        (field("SeatEvent", "type", "enum"), without("timed_out"), "has lost 'timed_out'"),
        ((*SCHEMAS, "HoldemAction", "anyOf", 0), GONE, "HoldemAction is no longer Fold"),
        ((*SCHEMAS, "Joining", "required"), plus("watch"), "watch is now required"),
        (field("HoldemSettings", "stack", "default"), 100, "no longer defaults to 2000"),
        (field("NewRemark", "text", "maxLength"), 10, "narrower maxLength"),
        (("names",), without("error 422 bad_name"), "bad_name is gone"),
        (("names",), without("page /join/*"), "page /join/* is gone"),
        (("names",), without("metric gauge tapete_workers"), "tapete_workers is gone"),
        (("variables",), without("TAPETE_TOKEN"), "TAPETE_TOKEN is gone"),
        (("settings", "properties", "registration", "enum"), ["open"], "has lost 'closed'"),
        (("commands", "tapete hide"), GONE, "tapete hide is gone"),
        ((*SERVE, "--port"), GONE, "--port is gone"),
        ((*SERVE, "--port", "default"), "80", "--port has another default"),
        (("commands", "tapete play", "--language", "choices"), ["en"], "fewer choices"),
        (("python", "tapete.app:create_app"), GONE, "create_app is gone"),
        ((*REGISTER, 2), GONE, "no longer takes bot"),
        ((*REGISTER, 1, "kind"), "KEYWORD_ONLY", "takes name in another place"),
        ((*REGISTER, 1, "default"), None, "another default for name"),
        (REGISTER, plus(parameter("club", None)), "now needs club"),
        ((*RULES, "members", "staked"), GONE, "Rules staked is gone"),
        ((*RULES, "abstract"), plus("staked"), "now needs the method staked"),
        (("python", "tapete.client:StaleTurn", "bases"), without("Refused"), "is no Refused"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_loss_is_named(place, change, loss):
    assert loss in "\n".join(losses(FIRST, changed(place, change)))


@pytest.mark.parametrize(
    ("place", "change"),
    [
        (("openapi", "paths", "/api/v1/clubs"), {}),
        ((*TABLES, "parameters"), plus({"name": "club", "in": "query", "required": False})),
        ((*TABLES, "parameters", 0, "schema", "maximum"), 500),
        (field("HoldemView", "straddle"), {"type": "integer"}),
        (field("Throw", "choice", "enum"), plus("lizard")),
        ((*SCHEMAS, "HoldemAction", "anyOf"), plus({"$ref": "#/components/schemas/Straddle"})),
        (field("NewRemark", "text"), lambda was: {"anyOf": [was, {"type": "null"}]}),
        (("names",), plus("error 404 unknown_club")),
        ((*SERVE, "--quiet"), {"required": False}),
        (REGISTER, plus(parameter("club", "None"))),
        ((*RULES, "abstract"), without("in_round")),
    ],
)
def test_an_addition_is_no_loss(place, change):
    assert losses(FIRST, changed(place, change)) == []
