from unittest.mock import Mock

from tapete.api import bodies
from tapete.api.routes.sessions import play_action
from tapete.api.routing import built
from tests.support.players import ok, refusal


def test_the_route_asks_for_nothing_that_the_shortcut_would_skip(calculators):
    """Whether on the route or on its router."""
    routes = built(calculators.http.app.routes)
    (route,) = [route for route in routes if route.endpoint is play_action]
    cure = "api/shortcut.py goes past FastAPI: do this inside play_action"
    # `play_action` reads and checks its own body.
    assert [needed.call for needed in route.dependant.dependencies] == [bodies.check_body], cure
    assert route.max_body_size is None, cure
    kinds = ("query_params", "header_params", "cookie_params", "body_params")
    assert [field.name for kind in kinds for field in getattr(route.dependant, kind)] == [], cure


def test_a_move_is_parsed_once(calculators, monkeypatch):
    ana = calculators.player()
    session = ana.open("rps")
    monkeypatch.setattr(bodies, "pydantic_core", parser := Mock(wraps=bodies.pydantic_core))
    ana.act(session, "throw", choice="rock")
    assert parser.from_json.call_count == 1


def test_a_long_move_goes_the_usual_way_and_meets_the_limit_there(calculators):
    ana = calculators.player()
    session = ana.open("rps")

    def throw(padding):
        body = b'{"type": "throw", "choice": "rock"}' + b" " * padding
        return ana.post(f"/sessions/{session['id']}/actions", content=body)

    short, long = throw(0), throw(20_000)
    assert [ok(reply)["round"] for reply in (short, long)] == [1, 2]
    assert short.headers.keys() == long.headers.keys()
    assert refusal(throw(bodies.MAX_BODY_BYTES)) == (413, "too_large")
