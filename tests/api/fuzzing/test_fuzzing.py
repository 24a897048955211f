"""Schemathesis over the whole document, as somebody who may use each route, on things that exist.

TAPETE_FUZZ_EXAMPLES makes it go deeper, and TAPETE_FUZZ_SEED elsewhere. With `-s` it prints what it reached.
"""

import os
from collections import Counter
from contextlib import closing
from dataclasses import replace
from random import Random
from urllib.parse import quote

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.core import NOT_SET
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.api.fuzzing.sound_requests import sound_request
from tests.api.roles.furnished import Furnished
from tests.support.api import Api
from tests.support.players import API, ok

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
EXAMPLES = int(os.environ.get("TAPETE_FUZZ_EXAMPLES", "4"))
SEED = int(os.environ.get("TAPETE_FUZZ_SEED", "1"))
# A made-up value of these only ever gets a 404.
NAMING_FIELDS = ("club", "classes", "code", "game", "format", "like", "member", "player_id", "session_id")
SPOILT = (401, 403, 404, 409)


@pytest.fixture(autouse=True)
def same_cases_in_any_company(monkeypatch):
    """Hypothesis would read every loaded module for constants to try, and so depend on the other tests."""
    monkeypatch.setattr(providers, "_get_local_constants", lambda: providers._local_constants)


def generated(operation):
    """Cases that fit the schema, and cases that do not."""
    only_a_path = not (operation.body or operation.query)
    modes = [GenerationMode.POSITIVE] if only_a_path else list(GenerationMode)
    drawn = []

    @seed(SEED)
    @settings(
        max_examples=EXAMPLES // 2 if only_a_path else EXAMPLES,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.one_of([operation.as_strategy(mode) for mode in modes]))
    def draw(case):
        drawn.append(case)

    draw()
    return drawn


def varied(sound, case, random):
    """Mostly it keeps the real ids, and often all but one field, so that it gets past the first refusal."""
    body = None if case.body is NOT_SET else case.body
    if isinstance(body, dict) and isinstance(sound.body, dict) and (chance := random.random()) < 0.8:
        if body and chance < 0.4:
            body = sound.body | dict([random.choice(list(body.items()))])
        else:
            body = body | {name: sound.body[name] for name in NAMING_FIELDS if name in sound.body}
    query = sound.query | dict(case.query or {})
    if "after" in query:  # A long poll would rightly take its time.
        query["wait"] = 0
    values = list((case.path_parameters or {}).items())
    all_there_is = body is None and not query
    made_up = dict([random.choice(values)]) if values and (all_there_is or random.random() < 0.1) else {}
    return replace(sound.at(**made_up), query=query, body=body)


class Fuzzer:
    def __init__(self, room):
        self._room = room
        self._changed = False
        self._random = Random(SEED)
        self.statuses = Counter()
        self.faults = []

    def fuzz(self, operation):
        route = f"{operation.method.upper()} {operation.path.removeprefix(API)}"
        sound = None
        for case in (None, *generated(operation)):
            while True:
                untouched = not self._changed
                try:
                    sound = sound or sound_request(self._room, route)
                except AssertionError:
                    if untouched:
                        raise
                else:
                    request = varied(sound, case, self._random) if case else sound
                    reply = self._send(route, request)
                    if untouched or reply.status_code not in SPOILT or request.values != sound.values:
                        break
                self._room.undo()  # An earlier request may have taken away what this one needs.
                self._changed, sound = False, None
            self._changed |= reply.is_success and operation.method != "get"
            self._check(route, operation.Case(path_parameters=request.values), request, reply)
            if case:
                self.statuses[reply.status_code] += 1
            elif not reply.is_success:
                self.faults.append(f"{route} is not reached: {reply.status_code} {reply.text}")

    def _send(self, route, request):
        method, path = route.split()
        path = path.format_map({name: quote(str(value), "%") for name, value in request.values.items()})
        if isinstance(request.body, str | bytes):
            body = {"content": request.body, "headers": {"Content-Type": "text/plain"}}
        else:
            body = {"json": request.body}
        self._room.api.http.cookies.clear()
        return request.sender.request(method, path, params=request.query, **body)

    def _check(self, route, case, request, reply):
        try:
            case.validate_response(reply, checks=CHECKS)
        except FailureGroup as failures:
            found = "; ".join(f"{each.title}: {each.message[:500]}" for each in failures.exceptions)
            self.faults.append(f"{route} at {reply.url}, with {request.body!r:.500}: {found}")


@pytest.mark.parametrize("kind", ["club", "class"])
def test_every_route_is_reached_and_none_gets_a_500_or_a_reply_outside_its_schema(sqlite, kind):
    room = Furnished(Api(sqlite.fresh()), kind, sqlite)
    with closing(room.api):
        document = schemathesis.openapi.from_dict(ok(room.api.http.get("/openapi.json")))
        fuzzer = Fuzzer(room)
        for operation in (each.ok() for each in document.get_all_operations()):
            if operation.path.startswith(API) and ("/classes/" in operation.path) == (kind == "class"):
                fuzzer.fuzz(operation)
    print(f"Fuzzed requests in a {kind}, by status: {dict(sorted(fuzzer.statuses.items()))}")
    assert not fuzzer.faults, "\n".join(fuzzer.faults)
