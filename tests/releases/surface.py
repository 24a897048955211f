"""Reads from the running code what a program may rely on: the public surface, as plain JSON."""

import ast
import dataclasses
import inspect
import pkgutil
import re
from argparse import ArgumentParser
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from prometheus_client.parser import text_string_to_metric_families

import tapete.arena
import tapete.client
import tapete.engine
from tapete.api.errors import STATUSES
from tapete.cli import main
from tapete.engine.refusals import Refusal
from tapete.paths import shipped
from tapete.settings import Settings
from tests.services.admin.operating import operator
from tests.support.players import API, ok, refusal

ENTRY_POINTS = ("tapete.games:all_games", "tapete.settings:Settings", "tapete.app:create_app")


def surface_of(api, python_names):
    """`api` has metrics on. The names are given, so that one which has moved and is imported back counts."""
    return {
        "openapi": ok(api.http.get("/openapi.json")),
        "settings": Settings.model_json_schema(),
        "names": sorted(
            {*_error_codes(), *_text_errors(api), *_page_links(), *_games(api), *_live(api), *_metrics(api)}
        ),
        "variables": sorted(_variables()),
        "commands": _commands(),
        "python": {name: found for name in python_names if (found := _describe(name))},
    }


def public_python_names():
    names = [*ENTRY_POINTS]
    for package in (tapete.client, tapete.arena):
        names += (f"{package.__name__}:{name}" for name in package.__all__)
    for module in pkgutil.walk_packages(tapete.engine.__path__, "tapete.engine."):
        for node in ast.parse(inspect.getsource(import_module(module.name))).body:
            match node:
                case (
                    ast.ClassDef(name=name)
                    | ast.FunctionDef(name=name)
                    | ast.Assign(targets=[ast.Name(id=name)])
                    | ast.AnnAssign(target=ast.Name(id=name))
                ) if not name.startswith("_"):
                    names.append(f"{module.name}:{name}")
    return names


def _describe(name):
    try:
        thing = pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return None
    if inspect.isfunction(thing):
        return {"parameters": _parameters(thing)}
    if not (inspect.isclass(thing) and thing.__module__.startswith("tapete.")):
        return {"value": repr(thing) if isinstance(thing, int | str | tuple) else None}
    own = [kind for kind in thing.__mro__ if kind.__module__.startswith("tapete.")]
    members = {member: getattr(thing, member, None) for kind in own for member in _members(kind)}
    takes_arguments = dataclasses.is_dataclass(thing) or any("__init__" in vars(kind) for kind in own)
    return {
        "parameters": _parameters(thing) if takes_arguments else [],
        "bases": [kind.__name__ for kind in thing.__mro__[1:] if kind in own or kind is Exception],
        "abstract": sorted(getattr(thing, "__abstractmethods__", ())),
        "members": {
            member: {"parameters": _parameters(value)} if inspect.isfunction(value) else {}
            for member, value in sorted(members.items())
            if not member.startswith("_") or member in ("__enter__", "__exit__", "__contains__")
        },
    }


def _members(kind):
    on_instances = re.findall(r"\bself\.(\w+)(?:: [^=\n]+)? = ", inspect.getsource(kind))
    return [*vars(kind), *inspect.get_annotations(kind), *on_instances]


def _parameters(function):
    def default(value):
        plain = isinstance(value, int | float | str | bytes | tuple | None)
        return None if value is inspect.Parameter.empty else repr(value) if plain else "..."

    return [
        {"name": each.name, "kind": each.kind.name, "default": default(each.default)}
        for each in inspect.signature(function).parameters.values()
    ]


def _sources():
    return [file.read_text() for file in Path(tapete.__file__).parent.rglob("*.py")]


def _refusals(kind=Refusal):
    for child in kind.__subclasses__():
        yield child
        yield from _refusals(child)


def _error_codes():
    """Each with its status, wherever it is written out in a call that leads to a refusal."""
    nodes = [node for source in _sources() for node in ast.walk(ast.parse(source))]
    refusers = {}  # By name: the status, and the place of the argument `code`.
    for kind in _refusals():
        for status in (status for base, status in STATUSES.items() if issubclass(kind, base)):
            refusers[kind.__name__] = status, 1
            yield f"error {status} {kind.default_code}"
    for function in (node for node in nodes if isinstance(node, ast.FunctionDef)):
        if "code" in (names := [each.arg for each in function.args.args]):
            for status, code in list(_codes_given(ast.walk(function), refusers)):
                if isinstance(code, ast.Name) and code.id == "code":
                    refusers[function.name] = status, names.index("code")
    for status, code in _codes_given(nodes, refusers):
        for part in ast.walk(code):
            if isinstance(part, ast.Constant) and re.fullmatch("[a-z_]{2,}", str(part.value)):
                yield f"error {status} {part.value}"


def _codes_given(nodes, refusers):
    for node in nodes:
        match node:
            case ast.Call(ast.Name("problem"), [ast.Constant(status), code, *_]):
                yield status, code
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in refusers:
                status, place = refusers[name]
                named = [each.value for each in node.keywords if each.arg == "code"]
                yield from ((status, code) for code in (*node.args[place : place + 1], *named))


def _text_errors(api):
    """These codes are put together from the name of a field, so they are provoked."""
    player, text = api.player(), "\a"
    table = player.open("rps", opponent="player")
    for path, body in {
        "/players": {"name": text},
        "/me/tokens": {"label": text},
        "/challenges": {"game": "hangman", "settings": {"words": "penguin"}, "title": text},
        f"/sessions/{table['id']}/chat": {"text": text},
    }.items():
        yield "error {} {}".format(*refusal(player.post(path, body)))
    olga = operator(api)
    for field in ("notice", "reason"):
        yield "error {} {}".format(*refusal(olga.patch("/admin/policy", {field: text})))


def _page_links():
    for file in shipped("frontend").rglob("*.js"):
        for path in re.findall(r'\bpath: "([^"]*)"', file.read_text()):
            yield "page /" + re.sub(r":\w+", "*", path)


def _games(api):
    for game in ok(api.get("/games"))["items"]:
        for kind in ("presets", "boards", "metrics"):
            yield from (f"{game['id']} {kind} {name}" for name in game[kind])


def _live(api):
    """The one route that OpenAPI cannot describe."""
    player = api.player()
    path = f"{API}/sessions/{player.open('rps')['id']}/live?after=0"
    with api.http.websocket_connect(path, headers=player.headers) as socket:
        yield from (f"socket field {name}" for name in socket.receive_json())


def _metrics(api):
    for family in text_string_to_metric_families(api.http.get("/metrics").text):
        for sample in family.samples:
            yield f"metric {family.type} {sample.name}"
            yield from (f"metric {family.type} {sample.name} by {label}" for label in sample.labels)


def _variables():
    prefix = Settings.model_config["env_prefix"]
    read_directly = re.findall(r'"(TAPETE_[A-Z_]+|NO_COLOR)"', "".join(_sources()))
    return {*read_directly, *(prefix + name.upper() for name in Settings.model_fields)}


def _commands():
    with patch.object(ArgumentParser, "parse_args", autospec=True, side_effect=SystemExit) as parse:
        with suppress(SystemExit):
            main([])
        return dict(_arguments("tapete", parse.call_args.args[0]))


def _arguments(command, parser):
    arguments, place = {}, 0
    for action in parser._actions:
        if isinstance(action.choices, dict):
            for name, child in action.choices.items():
                yield from _arguments(f"{command} {name}", child)
            continue
        place += not action.option_strings
        for name in action.option_strings or [f"argument {place}"]:
            arguments[name] = {
                "required": action.required,
                "takes_value": action.nargs != 0,
                "choices": action.choices and list(action.choices),
                "default": repr(action.default),
            }
    yield command, arguments
