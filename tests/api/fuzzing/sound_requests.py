"""For each route, a request that the furnished room grants. Fuzzed requests are variations on it."""

from dataclasses import dataclass, field, replace
from typing import Any

from tests.api.roles.furnished import SPOT, WORDS
from tests.support.players import Visitor, ok

PASSWORD = "correct horse"
HAND = {
    "variant": "NT",
    "antes": [0, 0],
    "blinds_or_straddles": [1, 2],
    "min_bet": 2,
    "starting_stacks": [200, 200],
    "actions": ["d dh p1 AsAh", "d dh p2 ????", "p2 cbr 6", "p1 cbr 20", "p2 f"],
}
_BODIES = {
    "PATCH /me": {"name": "Anabel"},
    "PUT /me/password": {"password": PASSWORD},
    "POST /clubs": {"name": "Mondays"},
    "POST /competitions/proposals": {"game": "holdem", "people": 12, "minutes": 120},
    "PATCH /admin/policy": {"notice": "Back at six"},
    "POST /blackjack/analysis": {"hand": ["T", "6"], "upcard": "A"},
    "POST /blackjack/chart": {},
    "POST /blackjack/drills/questions": {"drill": "soft"},
    "POST /blackjack/drills/answers": {"hand": ["As", "7d"], "upcard": "9c", "play": "hit"},
    "POST /hangman/words/check": "penguin;A bird\nrainbow",
    "POST /classes/{club_id}/roster/file": "Surname;Name\nGarcía;Ana",
    "POST /hangman/lists": WORDS | {"title": "Flying"},
    "POST /holdem/replay": HAND,
    "POST /holdem/replay/list": HAND,
    "POST /holdem/review": HAND,
    "POST /holdem/range": {"range": "QQ+"},
    "POST /holdem/equity": {"hands": ["AsAh", "KdKc"], "board": "2c7d9h"},
    "POST /holdem/solve": SPOT,
    "POST /holdem/drills/questions": {"drill": "push_fold"},
    "POST /holdem/drills/answers": {"drill": "push_fold", "id": "1.10.AsKd", "choice": 1},
}
_QUERIES = {"GET /holdem/push-fold": {"stack": 10}, "POST /holdem/review": {"seat": 0}}


@dataclass(frozen=True)
class Request:
    sender: Visitor
    values: dict[str, Any]  # For its path.
    query: dict[str, Any] = field(default_factory=dict)
    body: Any = None

    def at(self, **values):
        return replace(self, values=self.values | values)


def sound_request(room, route):
    """It may first change the room, to give the route something to do."""
    request = Request(
        room.visitor("operator" if "/admin/" in route else "owner"),
        room.values_for(route.split()[1]),
        _QUERIES.get(route, {}),
        (room.bodies | _BODIES).get(route),
    )
    return _PREPARED[route](room, request) if route in _PREPARED else request


def _open(request, game, **settings):
    return ok(request.sender.post("/sessions", {"game": game, "settings": settings}))["id"]


def _at_a_practice_table(_, request):
    id = _open(request, "holdem", practice=True)
    while {"type": "next"} in ok(request.sender.get(f"/sessions/{id}"))["legal_actions"]:
        ok(request.sender.post(f"/sessions/{id}/actions", {"type": "next"}))
    return request.at(session_id=id)


def _on_the_clock(room, request):
    guest = room.api.player()
    table = guest.open("holdem", seats=2, bots=0, turn_seconds=30)
    ok(request.sender.post("/join", {"code": table["invite_code"]}))
    to_act = guest if guest.act(table, "start")["legal_actions"] else request.sender
    return replace(request.at(session_id=table["id"]), sender=to_act)


def _at_a_finished_table(_, request):
    id = _open(request, "holdem", seats=2, bots=0)
    ok(request.sender.post(f"/sessions/{id}/end"))
    return request.at(session_id=id)


def _before_a_tournament(room, request, players=None):
    settings = {"rebuys": 1, "stack": 2, "deal_seconds": 0, "levels": [{"small_blind": 2, "big_blind": 2}]}
    asked = {"game": "holdem", "format": "tournament", "settings": settings}
    made = ok(request.sender.post("/competitions", asked))
    for player in players or (room.api.player(), room.api.player()):
        ok(player.post(f"/competitions/{made['id']}/entries", {"code": made["invite_code"]}))
    return request.at(competition_id=made["id"])


def _out_of_chips(room, request):
    """The blinds put both all in."""
    players = room.api.player(), room.api.player()
    request = _before_a_tournament(room, request, players)
    id = request.values["competition_id"]
    ok(request.sender.post(f"/competitions/{id}/start"))
    for _ in range(50):
        room.api.call(room.api.room.competitions.runner.attend, id)
        for player in players:
            if ok(player.get(f"/competitions/{id}"))["you"]["can_rebuy"]:
                return replace(request, sender=player)
        room.api.advance(5)
    raise AssertionError("nobody went out")


def _between_words(_, request):
    ok(request.sender.post("/hangman/races/{session_id}/skip".format_map(request.values)))
    return request


def _with_a_link(made_at, joins=False):
    def prepare(room, request):
        code = ok(request.sender.post(made_at.format_map(request.values)))["code"]
        newcomer = room.api.player()
        if joins:
            invite = room.bodies["POST /clubs/{club_id}/members"]
            ok(newcomer.post("/clubs/{club_id}/members".format_map(request.values), invite))
        return replace(request, sender=newcomer, body={"code": code})

    return prepare


def _with_a_password(room, request):
    player = room.api.player()
    ok(player.put("/me/password", {"password": PASSWORD}))
    return replace(request, body={"name": player.name, "password": PASSWORD})


def _with_a_pupil_code(_, request):
    pupils = ok(request.sender.get("/classes/{club_id}/pupils".format_map(request.values)))["items"]
    return replace(request, body={"code": pupils[-1]["code"]})


_PREPARED = {
    "POST /sessions/{session_id}/actions": _at_a_practice_table,
    "GET /sessions/{session_id}/advice": _at_a_practice_table,
    "POST /sessions/{session_id}/time-bank": _on_the_clock,
    "POST /sessions/{session_id}/rematch": _at_a_finished_table,
    "POST /competitions/{competition_id}/start": _before_a_tournament,
    "POST /competitions/{competition_id}/rebuys": _out_of_chips,
    "POST /competitions/{competition_id}/seat-link": _with_a_link(
        "/competitions/{competition_id}/entries/{player_id}/seat-link", joins=True
    ),
    "POST /clubs/{club_id}/return-link": _with_a_link("/clubs/{club_id}/members/{player_id}/return-link"),
    "POST /hangman/races/{session_id}/next": _between_words,
    "POST /move": _with_a_link("/me/move-links"),
    "POST /login": _with_a_password,
    "POST /classes/sign-in": _with_a_pupil_code,
    "GET /hangman/challenges/{challenge_id}/words": lambda room, request: replace(
        request, sender=room.visitor("member")
    ),
}
