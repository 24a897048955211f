from tapete.api.bodies import MAX_BODY_BYTES
from tests.support.players import Visitor, refusal

MALFORMED = (422, "malformed")
JSON = {"Content-Type": "application/json"}


def test_bad_actions_are_refused_by_kind_and_change_nothing(api):
    ana = api.player()
    session = ana.open("blackjack")
    path = f"/sessions/{session['id']}/actions"
    for amount in (10.5, 10.0, True, "10", None, [10]):
        assert refusal(ana.send(session, "bet", amount=amount)) == MALFORMED, amount
    for amount in (-10, 0, 15, 510, 2**63, 10**40):
        assert refusal(ana.send(session, "bet", amount=amount)) == (409, "illegal_action"), amount
    for action in (
        {},
        [],
        "hit",
        {"type": "dance"},
        {"type": ["bet"]},
        {"type": "throw", "choice": "rock"},
        {"type": "start"},
        {"type": "bet"},
        {"type": "bet", "amount": 10, "tip": 5},
        {"type": "bet", "amount": 10, "turn": 1},
    ):
        assert refusal(ana.post(path, action)) == MALFORMED, action
    assert refusal(ana.send(session, "hit")) == (409, "illegal_action")
    assert ana.read(session)["version"] == session["version"]


def test_a_body_that_is_not_plain_json_is_refused_everywhere(api):
    ana = api.player()
    paths = ("/players", "/sessions", f"/sessions/{ana.open('rps')['id']}/actions")
    bodies = (
        b"{",
        b"\xff\xfe",
        b'{"name": NaN}',
        b'{"name": "\\ud800"}',
        b'{"name": "a\\u0000"}',
        b"9" * 5000,
    )
    for path in paths:
        for body in (*bodies, b"[" * 17 + b"]" * 17, b"[" * 100_000):
            for headers in (JSON, {}):
                assert refusal(ana.post(path, content=body, headers=headers)) == MALFORMED, (path, body[:20])
        large = b" " * (MAX_BODY_BYTES + 1)
        assert refusal(ana.post(path, content=large, headers=JSON)) == (413, "too_large")
        assert refusal(ana.post(path, content=iter([large]), headers=JSON)) == (413, "too_large")


def test_an_error_names_its_cause(api):
    ana = api.player()

    def detail(**body):
        reply = ana.post("/sessions", body)
        assert reply.status_code == 422
        return reply.json()["detail"]

    assert "blackjack" in detail(game="chess")
    assert "settings.seats" in detail(game="holdem", settings={"seats": 10})
    assert "settings.stack" in detail(game="holdem", settings={"stack": 10**30})
    assert "settings.colour: unknown key" in detail(game="rps", settings={"colour": "red"})
    assert "colour: unknown key" in detail(game="rps", colour="red")
    thrown = ana.send(ana.open("rps"), "throw", colour="red")
    assert thrown.json()["detail"] == "choice: Field required; colour: unknown key."
    assert "Content-Type" in ana.post("/sessions", data={"game": "rps"}).json()["detail"]


def test_bad_addresses_and_queries(api):
    ana = api.player()
    session = f"/sessions/{ana.open('rps')['id']}"
    for query in (
        {"limit": 0},
        {"limit": 201},
        {"limit": "x"},
        {"cursor": "x"},
        {"cursor": -1},
        {"cursor": 10**20},
    ):
        for path in ("/sessions", f"{session}/rounds", "/leaderboards/rps", "/me/rounds"):
            assert refusal(ana.get(path, **query)) == MALFORMED, (path, query)
    for path in (
        "/sessions",
        f"{session}/rounds",
        f"{session}/chat",
        "/me/rounds",
        f"/players/{ana.id}/stats/rps/days",
    ):
        assert ana.get(path, cursor=10**14).status_code == ana.get(path, cursor=0).status_code == 200
    for path in (
        f"{session}?after=-1",
        f"{session}?wait=nan",
        f"{session}/rounds/{2**40}",
        "/sessions/a%00b",
    ):
        assert refusal(ana.get(path)) == MALFORMED, path
    for path in (
        "/nowhere",
        "/sessions/unknown",
        f"{session}/rounds/1",
        "/leaderboards/chess",
        "/players/x/stats",
    ):
        assert refusal(ana.request("GET", path, headers={"Accept": "text/html"}))[0] == 404, path
    assert refusal(ana.delete("/games")) == (405, "method_not_allowed")


def test_a_missing_or_wrong_token(api):
    for visitor in (api, Visitor(api.http, "tap_wrong")):
        reply = visitor.get("/me")
        assert refusal(reply) == (401, "unauthenticated")
        assert reply.headers["www-authenticate"] == "Bearer"
