import csv
import io

from tapete.services.tables.journal import MAX_OPEN_SESSIONS
from tests.support.players import ok, refusal
from tests.support.tables import event_types, ledger, play_out, poker_night, throws, to_act


def at(session, path=""):
    return f"/sessions/{session['id']}{path}"


def test_one_code_brings_people_and_programs_to_the_table(api):
    ana, ben, robot = api.player("Ana"), api.player("Ben"), api.player("Robot", bot=True)
    session = ana.open("holdem", seats=4, bots=1)
    code = session["invite_code"]
    assert (session["status"], session["ranked"]) == ("waiting", False)
    assert session["invite_url"] == f"http://testserver/join/{code}"
    assert ok(api.get(f"/invites/{code}"))["seats"][0]["name"] == "Ana"
    assert ana.get(at(session, "/invite.svg")).text.count("<svg") == 1

    joined = ok(ben.post("/join", {"code": code.lower().replace("-", " ")}))
    assert ok(ben.post("/join", {"code": session["invite_url"]}))["version"] == joined["version"]
    full = robot.join(session)
    assert [seat["kind"] for seat in full["seats"]] == ["person", "person", "bot", "house"]
    assert refusal(api.player().post("/join", {"code": code})) == (409, "table_full")
    assert refusal(ben.post("/join", {"code": "FIG-OWL-XXXX"})) == (404, "unknown_invite")
    assert refusal(ben.send(session, "start")) == (409, "not_your_turn")
    assert refusal(ben.send(ben.open("holdem"), "start")) == (409, "illegal_action")
    assert len(ana.act(session, "start")["view"]["hole_cards"]) == 2


def test_a_name_is_unique_only_at_its_table(api):
    ana, other_ana = api.player("Ana"), api.player("ANA")
    session = ana.open("holdem", bots=0)
    assert other_ana.open("holdem", bots=0)["seats"][0]["name"] == "ANA"
    code = {"code": session["invite_code"]}
    assert refusal(other_ana.post("/join", code)) == (409, "name_taken")
    assert refusal(other_ana.post("/join", code | {"name": "Ａna"})) == (409, "name_taken")
    assert ok(other_ana.get("/me"))["name"] == "ANA"
    assert (
        other_ana.join(session, name="Anita")["seats"][1]["name"]
        == ok(other_ana.get("/me"))["name"]
        == "Anita"
    )
    assert refusal(other_ana.patch("/me", {"name": "ana"})) == (409, "name_taken")


def test_a_spectator_sees_no_hand_cannot_act_and_can_sit_down(api):
    session, players = poker_night(api)
    eve = api.player("Eve")
    watching = eve.join(session, watch=True)
    assert (watching["seat"], watching["invite_code"], watching["view"]["hole_cards"]) == (None, None, [])
    everything = eve.get(at(session), after=0).text
    assert not [
        card for p in players for card in p.read(session)["view"]["hole_cards"] if f'"{card}"' in everything
    ]
    assert refusal(eve.send(session, "fold")) == (403, "not_seated")
    assert ok(eve.post(at(session, "/seats")))["view"]["hole_cards"] == []
    api.run_out(play_out(session, players))
    assert len(eve.read(session)["view"]["hole_cards"]) == 2


def test_whoever_takes_over_a_seat_never_sees_its_last_holders_cards(api):
    session, (ana, ben, cyd) = poker_night(api)
    secret = ben.read(session)["view"]["hole_cards"]
    ben.leave(session)
    play_out(session, [ana, cyd])
    dee = api.player("Dee")
    assert dee.join(session)["seat"] == 1
    seen = dee.get(at(session), after=0).text + dee.get(at(session, "/rounds/1")).text
    assert not [card for card in secret if f'"{card}"' in seen]
    assert all(f'"{card}"' in ben.get(at(session, "/rounds/1")).text for card in secret)
    assert ok(ben.get(at(session, "/rounds/1")))["steps"][-1]["view"]["seat"] is None  # It is Dee's by then.
    assert ben.stats("holdem")["played"] == 1
    assert dee.stats("holdem")["played"] == 0


def test_only_a_listed_table_is_in_the_lobby(api):
    ana, ben = api.player("Ana"), api.player("Ben")
    session = ana.open("holdem", bots=0)
    assert ok(api.get("/tables"))["items"] == []
    assert refusal(ben.post(at(session, "/seats"))) == (404, "unknown_session")
    ok(ana.patch(at(session), {"listed": True}))
    assert [table["id"] for table in ok(api.get("/tables"))["items"]] == [session["id"]]
    assert ben.read(session)["invite_code"] is None
    assert ok(ben.post(at(session, "/seats")))["seat"] == 1
    ok(ana.post(at(session, "/end")))
    assert ok(api.get("/tables"))["items"] == []


def test_the_host_pauses_and_resumes_with_a_fresh_clock(api):
    session, players = poker_night(api)
    ana, ben, _ = players
    player, before = to_act(session, players)
    assert refusal(ben.patch(at(session), {"paused": True})) == (403, "not_host")
    assert ok(ana.patch(at(session), {"paused": True}))["deadline"] is None
    assert refusal(player.send(session, "fold")) == (409, "not_your_turn")
    api.advance(600)
    ok(ana.patch(at(session), {"paused": False}))
    after = player.read(session)
    assert after["legal_actions"] == before["legal_actions"]
    assert after["deadline"] > after["now"]


def test_the_host_adds_and_removes_and_the_removed_stay_out(api):
    session, (ana, ben, cyd) = poker_night(api)
    assert ok(ana.post(at(session, "/bots")))["seats"][-1]["kind"] == "house"
    assert refusal(ben.delete(at(session, "/seats/2"))) == (403, "not_host")
    ok(ana.delete(at(session, "/seats/5")))
    ok(ana.delete(at(session, "/seats/1")))
    assert refusal(ben.get(at(session))) == (404, "unknown_session")
    assert refusal(ben.post("/join", {"code": session["invite_code"]})) == (403, "removed")
    assert [seat["name"] for seat in play_out(session, [ana, cyd])["seats"]] == ["Ana", "Cyd"]
    assert ok(ben.get(at(session, "/rounds/1")))["seat"] == 1
    assert api.differences() == []


def test_the_role_of_host_passes_on_and_the_last_one_out_finishes_the_table(api):
    session, (ana, ben, cyd) = poker_night(api, bots=1)
    ana.leave(session)
    leaving = ana.read(session)
    assert (leaving["seat"], leaving["invite_code"], leaving["legal_actions"]) == (0, None, [])
    assert ben.read(session)["host"] == 1
    assert ok(ana.get("/sessions", status="playing"))["items"] == []
    ben.leave(session)
    cyd.leave(session)
    assert cyd.read(session)["status"] == "finished"
    assert [player.stats("holdem")["played"] for player in (ana, ben, cyd)] == [1, 1, 1]
    assert api.differences() == []


def test_the_night_ends_after_the_hand_with_a_ledger_that_sums_to_zero(api):
    session, players = poker_night(api, ("=1+1", "<img src=x>", "a;@b"), bots=1)
    host = players[0]
    assert sum(line["net"] for line in ledger(host, session)["lines"]) == 0
    ending = ok(host.post(at(session, "/end")))
    assert (ending["status"], ending["ending"]) == ("playing", True)
    assert play_out(session, players)["status"] == "finished"
    assert refusal(api.player().post("/join", {"code": session["invite_code"]})) == (409, "session_finished")

    final = ledger(host, session)
    assert (final["final"], final["house_take"], len(final["lines"])) == (True, 0, 4)
    assert final["lines"][0]["net"] > 0
    assert all(line["net"] == line["cashed_out"] - 2000 for line in final["lines"])
    rows = list(csv.DictReader(io.StringIO(host.get(at(session, "/ledger.csv")).content.decode("utf-8-sig"))))
    assert {"'=1+1", "<img src=x>", "a;'@b"} < {row["name"] for row in rows}
    assert sum(int(row["net"]) for row in rows) == 0


def test_chat_is_text_in_order_and_limited(api):
    session, (ana, ben, _) = poker_night(api)
    for player, text in ((ana, " <b>hola</b>\n¿qué tal? "), (ben, "👩‍👩‍👧")):
        ok(player.post(at(session, "/chat"), {"text": text}))
    for text in ("", "x" * 301, "\x1b[2J"):
        assert refusal(ana.post(at(session, "/chat"), {"text": text})) == (422, "bad_message")
    newest = ok(ana.get(at(session, "/chat"), limit=1))
    older = ok(ana.get(at(session, "/chat"), cursor=newest["next"]))
    lines = [(line["name"], line["text"]) for line in newest["items"] + older["items"]]
    assert lines == [("Ben", "👩‍👩‍👧"), ("Ana", "<b>hola</b> ¿qué tal?")]


def test_a_rematch_brings_both_players_to_one_new_table(api):
    ana, ben = api.player(), api.player()
    ben.join(session := ana.open("rps", opponent="player", first_to=1))
    assert refusal(ana.post(at(session, "/rematch"))) == (409, "illegal_action")
    ana.act(session, "throw", choice="rock")
    finished = ben.act(session, "throw", choice="paper")
    assert finished["status"] == "finished"
    offered = ok(ana.post(at(session, "/rematch")))
    assert event_types(ben.read(session, after=finished["version"])) == ["rematch_offered"]
    accepted = ok(ben.post(at(session, "/rematch")))
    assert (accepted["id"], accepted["status"]) == (offered["id"], "playing")
    assert (accepted["settings"]["opponent"], accepted["settings"]["first_to"]) == ("player", 1)


def test_one_call_lists_a_programs_open_games(api):
    robot = api.player(bot=True)
    done = throws(api, robot, "w", first_to=1)
    opened = [robot.open(game)["id"] for game in ("blackjack", "hangman", "rps", "holdem", "hangman") * 2]

    def listed(**query):
        return [session["id"] for session in ok(robot.get("/sessions", **query))["items"]]

    assert listed(status="playing") == listed(status="open") == opened[::-1]
    assert listed(status="finished") == [done["id"]]
    assert listed(game="holdem") == [opened[8], opened[3]]
    assert listed(cursor=ok(robot.get("/sessions", limit=9))["next"]) == [opened[0], done["id"]]


def test_open_game_sessions_are_limited(api):
    robot = api.player()
    sessions = [robot.open("rps") for _ in range(MAX_OPEN_SESSIONS)]
    assert refusal(robot.post("/sessions", {"game": "rps"})) == (409, "too_many_sessions")
    robot.leave(sessions[0])
    assert robot.open("rps")["status"] == "playing"


def test_a_player_whose_removal_ends_the_match_stays_out(api):
    ana, ben = api.player(), api.player()
    ben.join(session := ana.open("rps", opponent="player"))
    ana.act(session, "throw", choice="rock")
    ok(ana.delete(at(session, "/seats/1")))
    assert ana.read(session)["status"] == "finished"
    tries = (
        ben.get(at(session)),
        ben.post(at(session, "/chat"), {"text": "hi"}),
        ben.post(at(session, "/rematch")),
    )
    assert [refusal(reply) for reply in tries] == [(404, "unknown_session")] * 3


def test_a_deleted_player_keeps_one_line_of_the_ledger(api):
    session, (ana, ben, cyd) = poker_night(api)
    for player in (ben, cyd):
        ok(player.delete("/me"))
    nets = [(line["name"], line["bought_in"], line["net"]) for line in ledger(ana, session)["lines"]]
    assert nets == [("Ana", 2000, 10), (None, 2000, 0), (None, 2000, -10)]
