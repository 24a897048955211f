"""Walks every route in the OpenAPI document as each kind of person, so that a new one cannot be forgotten."""

from collections import defaultdict

import pytest

from tests.api.roles.furnished import Furnished
from tests.api.roles.rules import LET_IN, NAMES_THEM, ROLES, SAYS_WHY
from tests.support.api import Api
from tests.support.players import API, ok

REFUSALS = (401, 403, 404)
ENDS_THE_TOKEN = ("DELETE /me", "POST /logout", "POST /classes/sign-out")
OUTSIDERS = ("stranger", "removed", "operator")


def routes(api):
    return {
        f"{method.upper()} {path.removeprefix(API)}": operation
        for path, operations in ok(api.http.get("/openapi.json"))["paths"].items()
        for method, operation in operations.items()
        if path.startswith(API)
    }


@pytest.fixture(scope="module")
def furnish(sqlite):
    made = {}

    def of_kind(kind):
        if kind not in made:
            made[kind] = Furnished(Api(sqlite.fresh()), kind, sqlite)
        return made[kind]

    yield of_kind
    for room in made.values():
        room.api.close()


def fault(room, role, route, reply):
    """What is wrong with this reply, if anything."""
    if reply.status_code >= 500:
        return "fails"
    refused = reply.status_code in REFUSALS
    if refused == (role in LET_IN[route]):
        return "is refused" if refused else "is let in"
    if role not in OUTSIDERS or "/admin/" in route or (not refused and route.endswith("/members")):
        return None
    if any(each in reply.text for each in room.secrets + room.names * (route not in NAMES_THEM)):
        return "tells a secret"
    if refused and "_id}" in route and route not in SAYS_WHY:
        alike = reply.json() == room.send(role, route, made_up=True).json()
        return None if alike else "tells private from unknown"
    return None


def test_every_route_has_a_rule(calculators):
    assert LET_IN.keys() == routes(calculators).keys()


def kind_for(role, route):
    return "class" if "pupil" in role or ("/classes/{club_id}" in route and role != "member") else "club"


@pytest.mark.parametrize("role", ROLES)
def test_a_role_gets_into_its_routes_and_changes_nothing_through_the_others(furnish, role):
    for kind in ("club", "class"):
        faults = walk_as(furnish(kind), role, [each for each in LET_IN if kind_for(role, each) == kind])
        assert not faults, "\n".join(faults)


def walk_as(room, role, walked):
    faults = []

    def walk(route):
        reply = room.send(role, route)
        if found := fault(room, role, route, reply):
            faults.append(f"{route} {found}: {reply.status_code} {reply.text[:200]}")
        return reply

    before = room.everything()
    for route in (route for route in walked if role not in LET_IN[route]):
        walk(route)
    faults += [
        f"a refusal changed {name}" for name, rows in room.everything().items() if rows != before[name]
    ]
    for route in (route for route in walked if role in LET_IN[route]):
        may_spoil = not route.startswith("GET") and ("{" in route or route in ENDS_THE_TOKEN)
        if walk(route).is_success and may_spoil:
            room.undo()
    return faults


def test_the_owner_reads_what_the_others_are_refused(furnish):
    """Or those refusals might be for a wrong id."""
    room = furnish("club")
    for route, roles in LET_IN.items():
        if route.startswith("GET") and not roles:
            assert room.send("owner", route).is_success, route


def test_the_document_says_which_routes_need_a_token(calculators):
    for route, operation in routes(calculators).items():
        method, path = route.split()
        if route != "POST /players":
            reply = calculators.request(method, path.format_map(defaultdict(lambda: "1")))
            assert (reply.status_code == 401) == ("security" in operation), route
            assert operation["description"], route
