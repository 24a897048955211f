from unittest.mock import Mock

import pytest
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect

from tapete.api import bodies
from tapete.api.routes import live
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


def test_the_socket_asks_for_nothing_that_the_shortcut_would_skip():
    (route,) = live.router.routes
    cure = "api/shortcut.py goes past FastAPI: do this inside follow_session"
    assert [needed.call for needed in route.dependant.dependencies] == [bodies.check_body], cure
    kinds = ("query_params", "header_params", "cookie_params")
    assert [field.name for kind in kinds for field in getattr(route.dependant, kind)] == ["after"], cure


@pytest.mark.parametrize("query", ["after=1", "after=1&unknown=2"])
def test_a_socket_is_answered_alike_with_the_shortcut_and_without(calculators, query):
    ana = calculators.player()
    session = ana.act(ana.open("rps"), "throw", choice="rock")
    path = f"/api/v1/sessions/{session['id']}/live?{query}"
    with ana.http.websocket_connect(path, headers=dict(ana.headers)) as socket:
        assert socket.receive_json()["events"] == session["events"] != []
    with pytest.raises(WebSocketDenialResponse) as denial, ana.http.websocket_connect(path):
        pass
    assert (denial.value.status_code, denial.value.json()["code"]) == (401, "unauthenticated")
    with pytest.raises(WebSocketDisconnect) as closed, ana.http.websocket_connect(f"{path}&after=-1"):
        pass
    assert closed.value.code == live.NOT_ALLOWED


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
