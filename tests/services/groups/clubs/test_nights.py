"""Who can find, join and run a club's tables, challenges and competitions."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.websockets import WebSocketDisconnect

from tapete.services.tables import access
from tests.services.groups.clubs.driving import CASH, Club, begin_try, solve
from tests.support.api import Api
from tests.support.players import API, Visitor, ok, refusal


def test_one_request_shows_what_is_live_in_each_club(room):
    club = Club(room)
    ana, ben, cyd = club.players
    played = club.duel(ana, ben)
    ana.leave(club.open())
    table = club.open(title="Friday")
    club.open("blackjack", settings={})
    club.challenge()
    club.tournament([ben], start=False)

    (own,) = ok(ben.get("/clubs"))["items"]
    live = [(each["kind"], each["status"], each["players"], each["joined"]) for each in own["live"]]
    assert live == [
        ("tournament", "waiting", 1, True),
        ("challenge", "playing", 0, False),
        ("table", "waiting", 1, False),
    ]
    assert (own["live"][2]["title"], own["live"][2]["capacity"]) == ("Friday", 6)
    assert club.get(by=cyd)["last_night"]["id"] == played["id"]
    assert [each["id"] for each in club.get("/sessions", cyd, status="waiting")["items"]] == [table["id"]]
    page = club.get("/nights", cyd, limit=3)
    assert [each["id"] for each in club.get("/nights", cyd, cursor=page["next"])["items"]] == [played["id"]]
    assert ok(cyd.get(f"/sessions/{played['id']}/rounds"))["items"]


def test_nothing_of_a_club_is_open_to_others_even_with_its_tables_link(room):
    club, stranger = Club(room), room.player()
    table, challenge, path = club.table(), club.challenge(), club.tournament()
    competition = club.attend(path)
    code = {"code": competition["invite_code"]}
    for session in (table, competition["tables"][0]):
        for part in ("", "/rounds", "/ledger", "/chat"):
            assert refusal(stranger.get(f"/sessions/{session['id']}{part}")) == (404, "unknown_session")
    assert refusal(stranger.post(f"/sessions/{table['id']}/seats")) == (404, "unknown_session")
    assert refusal(stranger.post(f"{path}/entries")) == (404, "unknown_competition")
    for refused in (
        room.get(f"/invites/{table['invite_code']}"),
        stranger.post("/join", {"code": table["invite_code"], "watch": True}),
        room.get(f"/competitions/invites/{code['code']}"),
        stranger.post(f"{path}/entries", code),
        room.get(f"/challenges/{challenge['id']}"),
        stranger.post(f"/challenges/{challenge['id']}/sessions"),
    ):
        assert refusal(refused) == (404, "members_only")
    for route, body in (
        ("/sessions", {"game": "rps"}),
        ("/challenges", {"game": "hangman", "settings": {"words": "cat"}}),
        ("/competitions", {"game": "rps", "format": "league"}),
    ):
        assert refusal(stranger.post(route, body | {"club": club.id})) == (404, "unknown_club")
    assert ok(club.players[1].get(f"/invites/{table['invite_code']}"))["id"] == table["id"]


def test_a_clubs_table_is_neither_listed_nor_ranked_nor_rigged(room):
    club = Club(room)
    assert not club.open("blackjack", settings={})["ranked"]
    for asked in (
        {"game": "holdem", "settings": CASH, "listed": True},
        {"game": "blackjack", "settings": {"practice": True, "seed": 1}},
        {"game": "hangman", "settings": {"mode": "daily"}},
    ):
        refused = club.owner.post("/sessions", asked | {"club": club.id})
        assert refused.json()["detail"].startswith("club:")
    assert refusal(club.owner.patch(f"/sessions/{club.open()['id']}", {"listed": True})) == (
        409,
        "club_table",
    )
    ben_try = begin_try(club.players[1], club.challenge())
    assert refusal(club.players[2].get(f"/sessions/{ben_try['id']}")) == (404, "unknown_session")


def test_a_removed_member_loses_everything_at_once_and_their_results_stay(api):
    club = Club(api)
    ana, ben, cyd = club.players
    past, table, challenge = club.duel(ben, cyd), club.table(), club.challenge(ben)
    attempt, path = begin_try(ben, club.challenge()), club.tournament()
    seat = club.attend(path)["tables"][0]
    ok(club.remove(ben))

    for session in (past, table, attempt, seat):
        for refused in (
            ben.get(f"/sessions/{session['id']}"),
            ben.get(f"/sessions/{session['id']}/rounds"),
            ben.send(session, "fold"),
        ):
            assert refusal(refused) == (404, "unknown_session")
    for route in (
        club.path,
        path,
        f"/challenges/{challenge['id']}",
        f"/challenges/{challenge['id']}/results",
    ):
        assert ben.get(route).status_code == 404
    for route in ("/sessions", "/challenges", "/competitions", "/clubs"):
        assert ok(ben.get(route))["items"] == []
    assert [each["name"] for each in club.hand(table, [ana, cyd])["seats"]] == ["Ana", "Cyd"]
    assert sum(club.figures("chips").values()) == 0
    assert club.figures("rounds_won", "rps") == {"Ben": 1, "Cyd": 0}
    assert club.play_out(path, [ana, cyd])["standings"][-1]["player"]["name"] == "Ben"
    assert api.differences() == []


def test_a_removal_ends_sockets_and_long_polls_on_another_server(api, monkeypatch):
    monkeypatch.setattr(access, "RECHECK_SECONDS", 0.02)
    club = Club(api)
    ana, ben, cyd = club.players
    finished, watched = club.duel(ben, cyd), club.table([ana, cyd])
    other = Api(api.settings.database_url)
    try:
        there = Visitor(other.http, ben.token)
        sockets = [
            other.http.websocket_connect(f"{API}/sessions/{each['id']}/live", headers=there.headers)
            for each in (finished, watched)
        ]
        with sockets[0], sockets[1], ThreadPoolExecutor(1) as pool:
            versions = [socket.receive_json()["version"] for socket in sockets]
            poll = pool.submit(there.get, f"/sessions/{watched['id']}", after=versions[1], wait=40)
            ok(club.remove(ben))
            assert refusal(poll.result()) == (404, "unknown_session")
            for socket in sockets:
                with pytest.raises(WebSocketDisconnect):
                    socket.receive_json()
    finally:
        other.close()


def test_organisers_share_the_controls_of_every_night(room):
    club = Club(room, ["Ana", "Ben", "Cyd", "Dan"])
    ana, ben, cyd, dan = club.players
    table, challenge = club.table([ben, cyd]), club.challenge(ben)
    at, results = f"/sessions/{table['id']}", f"/challenges/{challenge['id']}/results"
    league = ok(ben.post("/competitions", {"game": "rps", "format": "league", "club": club.id}))
    path = f"/competitions/{league['id']}"
    assert refusal(dan.patch(at, {"paused": True})) == (403, "not_host")
    assert refusal(dan.get(results)) == (404, "unknown_challenge")
    assert refusal(dan.post(f"{path}/end")) == (403, "not_director")
    ok(ana.post(f"{at}/seats"))
    ok(ben.delete(f"{at}/seats/2"))
    assert ok(ana.patch(at, {"paused": True}))["paused"]
    assert ok(ana.post(f"{path}/end"))["status"] == "finished"

    for player in (ana, cyd):
        solve(player, begin_try(player, challenge), "cat")
    assert [each["counted"] for each in ok(ana.get(results))["entrants"]] == [
        False,
        True,
    ]  # She sees the list.
    assert refusal(ben.delete(f"/challenges/{challenge['id']}")) == (403, "not_organiser")


def test_a_rematch_and_the_same_as_last_time_stay_in_the_club(room):
    club = Club(room)
    ana, ben, cyd = club.players

    def again(player, night_id):
        return player.post(f"{club.path}/nights", {"like": night_id})

    rematch = ok(ben.post(f"/sessions/{club.duel(ana, ben)['id']}/rematch"))
    assert (rematch["club_id"], club.get()["live"][0]["id"]) == (club.id, rematch["id"])

    old = club.open(settings=CASH | {"stack": 777}, title="Friday")
    ana.leave(old)
    (new,) = {ok(again(player, old["id"]))["id"] for player in (ben, ben, cyd)}
    table = cyd.read({"id": new})
    assert (table["title"], table["settings"]["stack"], len(table["seats"])) == ("Friday", 777, 2)

    challenge = club.challenge()
    assert refusal(again(ben, challenge["id"])) == (403, "not_organiser")
    (copy,) = {ok(again(ana, challenge["id"]))["id"] for _ in range(2)} - {challenge["id"]}
    assert ok(ana.get(f"/challenges/{copy}"))["settings"] == challenge["settings"]

    called_off = ok(ana.post(f"{club.tournament(start=False, table_size=4)}/end"))
    (copy,) = {ok(again(player, called_off["id"]))["id"] for player in (ben, cyd)} - {called_off["id"]}
    assert ok(ana.get(f"/competitions/{copy}"))["settings"] == called_off["settings"]


def test_a_pupil_sees_only_their_own_results_and_neither_chats_nor_starts_a_game(room):
    school = Club(room, kind="class")
    teacher, ben, cyd = school.players
    challenge = school.challenge()
    solve(ben, begin_try(ben, challenge), "cat")
    solve(cyd, begin_try(cyd, challenge), "cat", "dog")
    ok(
        teacher.post(
            f"{school.path}/adjustments", {"member": cyd.id, "game": "hangman", "points": 1, "reason": "Neat"}
        )
    )
    race = school.open("hangman", settings={"seats": 5, "words": "owl"}, seated=False)
    at = f"/sessions/{race['id']}"
    ok(cyd.post(f"{at}/seats"))
    ok(teacher.patch(at, {"chat": True, "host": cyd.id}))
    for refused in (
        cyd.post(f"{at}/chat", {"text": "hi"}),
        cyd.get(f"/hangman/races/{race['id']}/results"),
        ben.post("/sessions", {"game": "rps", "club": school.id}),
        ben.post("/challenges", {"game": "hangman", "settings": {"words": "cat"}, "club": school.id}),
        ben.post("/competitions", {"game": "rps", "format": "league", "club": school.id}),
        ben.post(f"{school.path}/nights", {"like": race["id"]}),
        school.change(ben, ben, name="Boss"),
    ):
        assert refusal(refused) == (403, "not_organiser")
    assert refusal(cyd.post(f"{at}/start")) == (403, "not_host")
    ok(teacher.post(f"{at}/start"))
    solve(cyd, race, "owl")
    ok(teacher.post(f"{at}/end"))

    assert school.figures("place", "hangman", ben) == {"Ben": None}
    assert school.get(by=ben)["invite_code"] is None
    assert refusal(ben.get(at)) == (404, "unknown_session")
    parts = ("", "/members", "/sessions", "/nights", f"/nights/{challenge['id']}", "/adjustments")
    for part in (*parts, *(f"/standings/hangman{each}" for each in ("", "/chart", "/export.csv"))):
        text = ben.get(school.path + part).text
        assert "Cyd" not in text, part
        assert cyd.id not in text, part
    assert school.figures("rounds_won", "hangman") == {"Cyd": 3, "Ben": 1}


def test_a_host_with_no_seat_is_not_asked_to_join_their_own_table(room):
    club = Club(room)
    table = club.open(seated=False)
    assert [club.get(by=player)["live"][0]["joined"] for player in club.players] == [True, False, False]
    assert ok(club.players[1].get(f"/invites/{table['invite_code']}"))["club_id"] == club.id


def test_a_night_says_whether_one_more_can_come_in(room):
    club = Club(room)
    ana, ben, _ = club.players

    def is_open(path):
        return club.get(f"/nights/{path.rpartition('/')[2]}")["entry_open"]

    assert is_open(club.tournament([ana, ben], start=False))
    assert is_open(club.tournament([ana, ben], late_entry_levels=1))
    closed = club.tournament([ana, ben])
    assert not is_open(closed)
    assert ok(ana.get(closed))["club_id"] == club.id

    assert not is_open(club.table([ana, ben], seats=2)["id"])
    assert not is_open(club.table([ana, ben], blinds_rise_every=5)["id"])
    cash = f"/sessions/{club.table([ana, ben])['id']}"
    assert is_open(cash)
    ok(ana.patch(cash, {"locked": True}))
    assert not is_open(cash)
