"""Walks every route in the OpenAPI document, so that a new one cannot be forgotten."""

import re
from collections import defaultdict

from tapete.store.models import Player
from tests.support.players import API, Visitor, ok, refusal
from tests.support.tables import play_out, poker_night

# Whoever has the link or the id may use these, by design.
BY_LINK = {
    "GET /invites/{code}",
    "GET /competitions/invites/{code}",
    "GET /clubs/invites/{code}",
    "GET /replays/{code}",
    "GET /players/{player_id}/stats",
    "GET /players/{player_id}/stats/{game}/days",
    "PUT /me/mutes/{player_id}",
    "DELETE /me/mutes/{player_id}",
    "GET /leaderboards/{game}",
    "GET /hangman/categories/{category}",
    "GET /challenges/{challenge_id}",
    "GET /challenges/{challenge_id}/invite.svg",
    "POST /challenges/{challenge_id}/sessions",
}
BODIES = {
    "PATCH /challenges/{challenge_id}": {"closed": True},
    "PATCH /challenges/{challenge_id}/tries/{try_id}": {"struck": True},
    "PUT /hangman/lists/{list_id}": {"title": "Mine", "words": "cat"},
    "PATCH /hangman/races/{session_id}/racers/{seat}": {"name": "Ana"},
    "POST /sessions/{session_id}/actions": {"type": "fold"},
    "POST /sessions/{session_id}/chat": {"text": "hello"},
    "PATCH /sessions/{session_id}": {"paused": True},
    "PATCH /competitions/{competition_id}": {"title": "Mine"},
    "POST /competitions/{competition_id}/seat-link": {"code": "x"},
    "POST /competitions/{competition_id}/seat-link.svg": {"code": "x"},
    "PATCH /clubs/{club_id}": {"name": "Mine"},
    "POST /clubs/{club_id}/members": {"code": "x"},
    "PATCH /clubs/{club_id}/members/{player_id}": {"name": "Mine"},
    "POST /clubs/{club_id}/return-link": {"code": "x"},
    "POST /clubs/{club_id}/return-link.svg": {"code": "x"},
    "POST /clubs/{club_id}/nights": {"like": "x"},
    "PATCH /clubs/{club_id}/nights/{night_id}": {"left_out": True},
    "PATCH /clubs/{club_id}/seasons/{number}": {"name": "Mine"},
    "POST /clubs/{club_id}/adjustments": {"member": "x", "game": "holdem", "points": 1, "reason": "Mine"},
}


def routes(api):
    paths = ok(api.http.get("/openapi.json"))["paths"]
    return {
        f"{method.upper()} {path.removeprefix(API)}": operation
        for path, operations in paths.items()
        for method, operation in operations.items()
        if path.startswith(API) and not path.startswith(f"{API}/admin")  # Those are in test_operators.py.
    }


def furnish(api):
    """Ana has one of everything. Gives her, the value of each path parameter, and her secrets."""
    session, players = poker_night(api)
    ana = players[0]
    api.run_out(play_out(session, players))
    at = f"/sessions/{session['id']}"
    ok(ana.post(f"{at}/chat", {"text": "just between us"}))
    share = ok(ana.post(f"{at}/rounds/1/share"))
    challenge = ok(ana.post("/challenges", {"game": "hangman", "settings": {"words": "zeppelin"}}))
    token = ok(ana.post("/me/tokens"))
    competition = ok(ana.post("/competitions", {"game": "holdem", "format": "tournament"}))
    spot = {"board": "2c3d7h9sKd", "ranges": ["AA", "QQ"], "pot": 2, "stack": 0, "bet_sizes": []}
    ok(ana.post("/holdem/solve?wait=20", spot))
    club = ok(ana.post("/clubs", {"name": "Just the Fridays"}))
    values = {
        "club_id": club["id"],
        "night_id": ok(ana.post("/sessions", {"game": "rps", "club": club["id"]}))["id"],
        "job_id": api.sql("SELECT id FROM jobs")[0][0],
        "competition_id": competition["id"],
        "session_id": session["id"],
        "number": 1,
        "seat": 1,
        "challenge_id": challenge["id"],
        "try_id": ok(ana.post(f"/challenges/{challenge['id']}/sessions"))["id"],
        "list_id": ok(ana.post("/hangman/lists", {"title": "Flying", "words": "zeppelin"}))["id"],
        "token_id": token["id"],
        "player_id": ana.id,
        "game": "holdem",
    }
    secrets = [
        session["id"],
        session["invite_code"],
        competition["invite_code"],
        club["invite_code"],
        club["name"],
        values["night_id"],
        share["code"],
        token["id"],
        "just between us",
        "zeppelin",
    ]
    return ana, values, secrets


def send(visitor, route, values):
    method, path = route.split()
    return visitor.request(method, path.format_map(defaultdict(lambda: "x", values)), json=BODIES.get(route))


def test_a_stranger_can_neither_read_nor_change_what_is_private(api):
    ana, values, _ = furnish(api)
    stranger = api.player()
    private = [route for route in routes(api) if "{" in route and route not in BY_LINK]
    assert len(private) > 25

    def everything():
        return [api.sql(f"SELECT * FROM {table}") for table in Player.metadata.tables]

    before = everything()
    for route in private:
        assert refusal(send(api, route, values)) == (401, "unauthenticated"), route
        made_up = {name: "x" if name.endswith("_id") else value for name, value in values.items()}
        refused = send(stranger, route, values)
        assert refused.status_code == 404, route
        assert refused.json() == send(stranger, route, made_up).json(), f"{route} tells private from unknown"
    assert everything() == before
    for route in private:
        if route.startswith("GET"):
            assert send(ana, route, values).status_code in (200, 409), (
                f"{route} was refused for another cause"
            )


def test_what_a_stranger_may_read_holds_nobodys_secrets(api):
    _, values, secrets = furnish(api)
    for visitor in (api.player(), Visitor(api.http)):
        for route in routes(api):
            if route.startswith("GET") and ("{" not in route or route in BY_LINK):
                reply = send(visitor, route, values)
                assert reply.status_code < 500, route
                assert not re.search("|".join(map(re.escape, secrets)), reply.text, re.IGNORECASE), route


def test_the_document_says_which_routes_need_a_token(calculators):
    for route, operation in routes(calculators).items():
        if route != "POST /players":
            status = send(calculators, route, {"number": 1, "seat": 1}).status_code
            assert (status == 401) == ("security" in operation), route
            assert operation["description"], route
