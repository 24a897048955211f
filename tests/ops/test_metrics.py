from random import Random

from tests.ops.helpers import opened
from tests.ops.scraping import figure, samples
from tests.support.players import refusal

ACTIONS = {"method": "POST", "route": "/sessions/{session_id}/actions"}


def test_metrics_are_off_unless_switched_on(calculators):
    assert refusal(calculators.http.get("/metrics")) == (404, "not_found")


def test_requests_are_counted_by_route_and_nothing_that_a_visitor_types_becomes_a_label(sqlite):
    with opened(sqlite.fresh(), metrics=True) as api:
        ana = api.player()
        session = ana.play_rounds(ana.open("rps"), 3, Random(1))
        ana.send(session, "hit")
        ana.read(session, after=0, wait=1)
        api.http.request("BREW", "/api/v1/teapot")
        api.http.get("/join/FIG-OWL-4821")

        assert figure(api.http, "tapete_requests_total", **ACTIONS, status="200") == 3
        assert figure(api.http, "tapete_requests_total", **ACTIONS, status="422") == 1
        assert figure(api.http, "tapete_request_seconds_count", **ACTIONS) == 4
        assert figure(api.http, "tapete_requests_total", route="/sessions/{session_id}") == 1
        assert figure(api.http, "tapete_request_seconds_count", route="/sessions/{session_id}") == 0
        assert figure(api.http, "tapete_requests_total", route="other") == 2
        labels = str([sample.labels for sample in samples(api.http)])
    assert not [typed for typed in (session["id"], "BREW", "teapot", "FIG") if typed in labels]
