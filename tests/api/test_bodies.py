import pytest
from fastapi import Request

from tapete.api.bodies import MAX_BODY_BYTES
from tests.ops.helpers import opened
from tests.support.players import ok, refusal

LARGER = 5 * 2**20


@pytest.fixture(params=[bytes, lambda body: iter([body])], ids=["with a length", "in chunks"])
def sent(request):
    return lambda size: request.param(b" " * size)


def test_a_route_may_have_a_larger_limit_and_the_refusal_names_it(sqlite, sent):
    with opened(sqlite.fresh()) as api:

        @api.http.app.post("/api/v1/large", max_body_size=LARGER)
        async def measure(request: Request) -> int:
            return len(await request.body())

        assert ok(api.post("/large", content=sent(LARGER))) == LARGER
        for path, limit in (("/large", LARGER), ("/players", MAX_BODY_BYTES)):
            reply = api.post(path, content=sent(limit + 1))
            assert (refusal(reply), reply.json()["limit"]) == ((413, "too_large"), limit)
            assert reply.headers["cache-control"] == "no-store"


def test_a_refused_request_does_nothing_even_where_the_route_ignores_its_body(calculators, sent):
    ana = calculators.player()
    session = ana.open("rps")
    reply = ana.request("DELETE", f"/sessions/{session['id']}/seats/me", content=sent(MAX_BODY_BYTES + 1))
    assert refusal(reply) == (413, "too_large")
    assert ana.read(session)["version"] == session["version"]


def test_broken_json_is_named_as_that(calculators):
    reply = calculators.post("/players", content=b'{"name": }', headers={"Content-Type": "application/json"})
    assert reply.json()["detail"].startswith("The body is not valid JSON: ")
