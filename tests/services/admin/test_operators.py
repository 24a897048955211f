"""Who is an operator, what they find, what they can take away, and the log of it."""

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import get_args

import pytest

from tapete.services.admin.moderation.operator_log import ActionName
from tests.services.admin.operating import ban, chat, items, listed_table, operator, say
from tests.services.groups.competitions.driving import Night
from tests.support.databases import sqlite_only
from tests.support.players import API, ok, refusal
from tests.support.tables import event_types, ledger, play_out, poker_night

NOT_ADMIN = (403, "not_admin")


def admin_routes(api):
    paths = ok(api.http.get("/openapi.json"))["paths"]
    mine = [path for path in paths if path.startswith(f"{API}/admin")]
    return [(method.upper(), path.removeprefix(API)) for path in mine for method in paths[path]]


def test_a_command_makes_and_unmakes_an_operator_and_nobody_else_gets_in(api, tapete):
    url, ana = api.settings.database_url, api.player("Ana")
    for method, path in [*admin_routes(api), ("GET", "/admin"), ("POST", "/admin/no/such")]:
        path = path.format_map(defaultdict(lambda: "x"))
        assert refusal(ana.request(method, path, json={"bad": 1})) == NOT_ADMIN, path
        assert refusal(api.request(method, path)) == (401, "unauthenticated"), path

    tapete(url, "admin", "Ana", "--reason", "She runs the club")
    assert ok(ana.get("/me"))["admin"]
    assert "admin" in tapete(url, "players")
    (line,) = items(ana, "/admin/log")
    assert (line["action"], line["reason"], line["operator"]) == ("make_admin", "She runs the club", None)
    assert line["shell_user"]
    assert refusal(ana.put(f"/admin/players/{ana.id}/ban", None)) == (409, "own_account")
    assert refusal(ana.put("/admin/players/x/ban", None)) == (404, "unknown_player")

    tapete(url, "admin", "Ana", "--remove")
    assert refusal(ana.get("/admin/health")) == NOT_ADMIN


def test_the_log_says_who_what_and_why_once_for_each_action(api, tapete):
    olga, ana = operator(api), api.player("Ana")
    at = f"/admin/players/{ana.id}"
    assert refusal(olga.put(f"{at}/ban", {"reason": "x" * 301})) == (422, "bad_reason")
    for _ in range(2):
        ban(olga, ana, "Spam")
    for _ in range(2):
        ok(olga.request("DELETE", f"{at}/ban", params={"reason": "Sorry"}))
    ok(olga.request("DELETE", f"{at}/name", json={"reason": "Rude"}))
    for command in ("hide", "reset-password"):
        tapete(api.settings.database_url, command, ana.id)
    log = items(olga, "/admin/log", player=ana.id)[::-1]
    assert [
        (each["action"], each["operator"] and each["operator"]["name"], each["reason"]) for each in log
    ] == [
        ("ban", "Olga", "Spam"),
        ("unban", "Olga", "Sorry"),
        ("reset_name", "Olga", "Rude"),
        ("hide", None, None),
        ("reset_password", None, None),
    ]
    assert log[2]["text"] == "Ana"


def test_every_route_and_command_that_changes_something_is_logged_in_words_that_the_page_has(
    sqlite_api, tapete
):
    api = sqlite_api
    olga, ana, night = operator(api), api.player("Ana"), Night(api, 2)
    night.adjust(title="Night")
    session = listed_table(host := api.player(), "Table")
    challenge = {"game": "hangman", "settings": {"words": "zeppelin"}, "title": "Words"}
    ok(host.post("/reports", {"player_id": olga.id}))
    ids = {
        "player_id": ana.id,
        "session_id": session["id"],
        "version": say(host, session, "rude")["version"],
        "competition_id": night.id,
        "challenge_id": ok(host.post("/challenges", challenge))["id"],
        "club_id": ok(host.post("/clubs", {"name": "Fridays"}))["id"],
        "report_id": items(olga, "/admin/reports", "id")[0],
    }
    for method, path in admin_routes(api):
        if method != "GET":
            changes = {"invite_only": True, "notice": "Hello"} if method == "PATCH" else {}
            ok(olga.request(method, path.format_map(ids), json={"reason": f"{method} {path}", **changes}))
            latest = items(olga, "/admin/log")[0]
            assert (latest["reason"], latest["operator"]["id"]) == (f"{method} {path}", olga.id)
    commands = [[name, ana.id] for name in ("ban", "unban", "hide", "unhide", "reset-password", "admin")]
    for command in (*commands, ["admin", ana.id, "--remove"], ["add-player", "Zoe"]):
        tapete(api.settings.database_url, *command, "--reason", " ".join(command))
        latest = items(olga, "/admin/log")[0]
        assert (latest["reason"], bool(latest["shell_user"])) == (" ".join(command), True)
    actions = set(items(olga, "/admin/log", "action"))
    assert actions == set(get_args(ActionName))
    worded = json.loads((Path(__file__).parents[3] / "frontend/pages/admin/locales/en.json").read_bytes())
    assert {action for action in actions if f"admin.did.{action}" not in worded} == {"set_policy"}


def test_finding_and_health(api):
    olga, ines = operator(api), api.player("Inés")
    session, players = poker_night(api)
    friday = listed_table(ines, "Friday <b>")
    ban(olga, players[2])
    tag = ok(ines.get("/me"))["tag"]
    for text in ("INÉ", f"inés #{tag}", ines.id):
        assert items(olga, "/admin/players", "id", q=text) == [ines.id]
    assert items(olga, "/admin/players", "name", only="banned") == ["Cyd"]
    first = ok(olga.get("/admin/players", limit=3))
    assert (
        len({each["id"] for each in first["items"] + items(olga, "/admin/players", cursor=first["next"])})
        == 5
    )

    for text in ("friday", "inés", friday["invite_url"], f"http://room/table/{friday['id']}"):
        assert items(olga, "/admin/sessions", "title", q=text) == ["Friday <b>"]
    assert items(olga, "/admin/sessions", "id", player=players[1].id) == [session["id"]]
    health = ok(olga.get("/admin/health"))
    counts = [health[name] for name in ("players", "banned", "shared_tables", "listed_tables", "late_clocks")]
    assert counts == [5, 1, 2, 1, 0]
    assert health["database_bytes"] > 10_000


@sqlite_only
def test_no_operators_route_shows_a_card_a_word_a_throw_or_an_invite(api):
    olga = operator(api)
    poker, (ana, ben, _) = poker_night(api)
    words = {"words": "zeppelin"}
    challenge = ok(ana.post("/challenges", {"game": "hangman", "settings": words}))
    race, match = ana.open("hangman", seats=5, **words), ana.open("rps", opponent="player")
    ben.join(match)
    ana.act(match, "throw", choice="scissors")
    attempt = ok(ben.post(f"/challenges/{challenge['id']}/sessions"))
    night = Night(api, 2)
    club = ok(ana.post("/clubs", {"name": "Fridays"}))
    secrets = [
        "zeppelin",
        "scissors",
        night.code,
        *(each["invite_code"] for each in (poker, race, match, club)),
    ]
    hidden = re.compile("|".join([*secrets, r'"(?-i:[2-9TJQKA][cdhs])"']), re.IGNORECASE)
    for session in (poker, race, match, attempt):
        ids = defaultdict(lambda: "x", session_id=session["id"], player_id=ana.id)
        for method, path in admin_routes(api):
            for text in ("", session["id"]) if method == "GET" else ():
                assert not hidden.search(
                    ok(reply := olga.get(path.format_map(ids), q=text)) and reply.text
                ), path
        assert olga.get(f"/sessions/{session['id']}").status_code == 404
    assert (
        items(olga, "/admin/sessions", q="zeppelin") == items(olga, "/admin/challenges", q="zeppelin") == []
    )


def test_a_reset_name_goes_from_everywhere_that_others_see_it(api):
    olga = operator(api)
    past, (rude, ben) = poker_night(api, ("Rude one", "Ben"))
    play_out(past, [rude, ben])
    say(rude, past, "hello")
    shared = ok(ben.post(f"/sessions/{past['id']}/rounds/1/share"))
    ok(rude.patch("/me", {"name": "Rude two"}))
    ok(rude.post(f"/sessions/{past['id']}/end"))
    ok(rude.put("/me/password", {"password": "a long password"}))
    race = listed_table(ben, game="hangman", seats=5)
    rude.join(race, name="Rude racer")
    challenge = ok(ben.post("/challenges", {"game": "hangman", "settings": {"words": "cat"}}))
    ok(rude.post(f"/challenges/{challenge['id']}/sessions", {"name": "Rude pupil"}))
    night = Night(api, 1, start=False)
    for player in (rude, ben):
        ok(player.post(f"{night.path}/entries", {"code": night.code}))
    ok(night.director.post(f"{night.path}/start"))
    club = ok(ben.post("/clubs", {"name": "Fridays"}))
    ok(rude.post(f"/clubs/{club['id']}/members", {"code": club["invite_code"], "name": "Rude member"}))
    paths = [
        f"/clubs/{club['id']}/members",
        *(f"/sessions/{past['id']}{part}" for part in ("", "/chat", "/ledger", "/rounds", "/rounds/1")),
        f"/sessions/{race['id']}",
        f"/sessions/{night.table_of(ben)['id']}",
        f"/replays/{shared['code']}",
        f"/challenges/{challenge['id']}/results",
        f"/players/{rude.id}/stats",
        night.path,
        "/tables",
    ]
    assert [path for path in paths if "Rude" not in ben.get(path).text] == []

    name = ok(olga.delete(f"/admin/players/{rude.id}/name"))["name"]
    assert [path for path in paths if "Rude" in (text := ben.get(path).text) or name not in text] == []
    assert ok(rude.get("/me"))["name_was_reset"]
    assert refusal(rude.patch("/me", {"name": "RUDE TWO"})) == (409, "name_barred")
    name = ok(olga.delete(f"/admin/players/{rude.id}/name"))["name"]
    for known_as in (name, "Rude two"):
        assert ok(api.post("/login", {"name": known_as, "password": "a long password"}))["id"] == rude.id
    assert not ok(rude.patch("/me", {"name": "Polite"}))["name_was_reset"]
    assert api.differences() == []


def test_titles_are_reset(api):
    olga, ana = operator(api), api.player()
    table = listed_table(ana, "Rude")
    challenge = ok(
        ana.post("/challenges", {"game": "hangman", "title": "Rude", "settings": {"words": "cat"}})
    )
    night = Night(api, 2, start=False)
    night.adjust(title="Rude")
    ok(night.director.post(f"{night.path}/start"))
    for kind, id in (("competitions", night.id), ("sessions", table["id"]), ("challenges", challenge["id"])):
        assert items(olga, f"/admin/{kind}", "id", q="rude") == [id]
        for _ in range(2):
            ok(olga.delete(f"/admin/{kind}/{id}/title"))
        assert not ok((night.director if id == night.id else ana).get(f"/{kind}/{id}"))["title"]
        assert olga.delete(f"/admin/{kind}/x/title").status_code == 404
    assert night.tables()[0]["title"] is None
    assert items(olga, "/admin/log", "text")[:4] == ["Rude", "Rude", "Rude", None]

    club = ok(ana.post("/clubs", {"name": "Rude club"}))
    (found,) = items(olga, "/admin/clubs", q="rude")
    assert (found["id"], found["owner"]["id"]) == (club["id"], ana.id)
    ok(olga.delete(f"/admin/clubs/{club['id']}/name"))
    assert re.fullmatch(r"Club \w{4}", ok(ana.get(f"/clubs/{club['id']}"))["name"])
    assert olga.get(f"/clubs/{club['id']}").status_code == 404


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("holdem", {"seats": 6, "bots": 1}),
        ("holdem", {"seats": 2, "bots": 0, "blinds_rise_every": 5}),
        ("blackjack", {"seats": 3}),
        ("hangman", {"seats": 5}),
        ("rps", {"opponent": "player"}),
    ],
)
def test_a_table_closes_at_once_even_when_paused_in_a_round(sqlite_api, game, settings):
    api = sqlite_api
    olga, ana, ben = operator(api), api.player(), api.player()
    session = listed_table(ana, game=game, **settings)
    at = f"/sessions/{session['id']}"
    ben.join(session)
    ok(ana.post(f"{at}/start"))
    seen = ok(ana.patch(at, {"paused": True}))["version"]
    for _ in range(2):
        ok(olga.post(f"/admin{at}/close"))
    closed = ben.read(session, after=seen)
    assert (closed["status"], closed["ended_by_host"], items(api, "/tables")) == ("finished", False, [])
    assert "closed_by_operator" in event_types(closed)
    assert refusal(ben.post(f"{at}/chat", {"text": "hey"})) == (409, "chat_off")
    assert closed["closed_by_operator"]
    for reopening in (ana.patch(at, {"chat": True}), ana.post(f"{at}/rematch")):
        assert refusal(reopening) == (409, "closed_by_operator")
    assert items(olga, "/admin/log", "action") == ["close_table", "make_admin"]
    if game == "holdem":
        assert sum(line["net"] for line in ledger(ben, session)["lines"]) == 0
    assert api.differences() == []


def test_a_competitions_table_closes_with_its_competition(api):
    olga, night = operator(api), Night(api, 2)
    (table,) = night.tables()
    assert refusal(olga.post(f"/admin/sessions/{table['id']}/close")) == (409, "competition_table")
    ok(olga.post(f"/admin{night.path}/close"))
    night.play_hand(table)
    assert (night.read()["status"], night.read()["ending"]) == ("finished", "operator")


def test_a_deleted_line_goes_from_the_chat_and_open_screens_are_told(api):
    olga = operator(api)
    session, (ana, ben, _) = poker_night(api)
    rude, kept = say(ana, session, "rude"), say(ben, session, "kept")
    at = f"/admin/sessions/{session['id']}/chat"
    assert items(olga, at, "text") == ["kept", "rude"]
    ok(olga.delete(f"{at}/{rude['version']}"))
    assert chat(ben, session) == ["kept"]
    assert event_types(ben.read(session, after=kept["version"])) == ["chat_changed"]
    assert refusal(olga.delete(f"{at}/{rude['version']}")) == (404, "unknown_chat_line")
