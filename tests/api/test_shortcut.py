from unittest.mock import Mock

from tapete.api import bodies
from tapete.api.routes.sessions import play_action
from tapete.api.routing import built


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
