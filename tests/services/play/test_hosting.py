"""What a host can change at a table, seated or not."""

import tomllib

from tests.support.databases import sqlite_only
from tests.support.players import ok, refusal
from tests.support.tables import event_types, ledger, play_out, poker_night, seconds_left, to_act

pytestmark = sqlite_only


def at(session, path=""):
    return f"/sessions/{session['id']}{path}"


def hosted(host, game="holdem", **settings):
    body = {"game": game, "settings": settings, "seated": False, "title": " Friday\n<b>night</b> "}
    return ok(host.post("/sessions", body))


def test_a_host_with_no_seat_starts_sees_no_cards_and_hosts_the_rematch(api):
    host, ana, ben = api.player(), api.player(), api.player()
    assert refusal(host.post("/sessions", {"game": "holdem", "seated": False})) == (422, "malformed")
    session = hosted(host, seats=3, bots=0, rounds=1)
    assert (session["seats"], session["host"], session["host_id"]) == ([], None, host.id)
    assert ok(api.get(f"/invites/{session['invite_code']}"))["title"] == "Friday <b>night</b>"
    ana.join(session)
    assert refusal(host.post(at(session, "/start"))) == (409, "too_few_players")
    ben.join(session)
    assert refusal(ana.post(at(session, "/start"))) == (403, "not_host")
    started = ok(host.post(at(session, "/start")))
    assert (started["round"], started["view"]["hole_cards"]) == (1, [])
    assert "hole_cards_dealt" not in event_types(started)
    assert ok(host.post(at(session, "/start")))["version"] == started["version"]
    ok(host.patch(at(session), {"chat": False, "settings": {"ante": 5, "turn_seconds": 60}}))
    finished = play_out(session, [ana, ben])
    assert (finished["status"], finished["round"], finished["ended_by_host"]) == ("finished", 1, False)

    ok(ana.post(at(session, "/rematch")))
    again = ok(host.post(at(session, "/rematch")))
    assert (again["host_id"], again["seat"], again["chat"]) == (host.id, None, False)
    assert (again["title"], again["settings"]) == (session["title"], finished["settings"])
    assert (again["view"]["ante"], again["turn_seconds"]) == (5, 60)


def test_blinds_and_clock_hold_from_the_next_hand_and_an_old_hand_keeps_its_own(api):
    session, players = poker_night(api)
    ana, terms = players[0], {"small_blind": 25, "big_blind": 50, "ante": 5, "turn_seconds": 90}
    changed = ok(ana.patch(at(session), {"settings": terms}))
    assert changed["events"] == [{"type": "settings_changed", "settings": terms}]
    assert (changed["settings"]["big_blind"], changed["view"]["big_blind"]) == (50, 20)
    player, seen = to_act(session, players)
    assert seconds_left(player.act(seen, "call")) == 30
    api.run_out(play_out(session, players))
    second = ana.read(session)
    assert (second["view"]["pot"], seconds_left(second), second["turn_seconds"]) == (90, 90, 90)
    lowered = ok(
        ana.patch(at(session), {"settings": {"small_blind": 1, "big_blind": 2, "turn_seconds": None}})
    )
    api.run_out(play_out(session, players))
    third = ana.read(session, after=lowered["version"])
    assert (third["deadline"], "blinds_rose" in event_types(third)) == (None, False)
    play_out(session, players)

    api.restart()
    for number, own in enumerate([(20, 30), (50, 90), (2, None)], start=1):
        replay = ok(ana.get(at(session, f"/rounds/{number}")))
        assert (replay["settings"]["big_blind"], replay["settings"]["turn_seconds"]) == own
        assert {step["view"]["big_blind"] for step in replay["steps"]} == {own[0]}
        exported = ana.get(f"/holdem{at(session)}/hands/{number}.phh").text
        assert tomllib.loads(exported)["min_bet"] == own[0]


def test_a_change_that_cannot_apply_is_refused_by_name_and_changes_nothing(api):
    session, (ana, ben, _) = poker_night(api)
    for changes, expected, named in [
        ({"settings": {"big_blind": 2001}}, (409, "blinds_too_high"), "big_blind"),
        ({"settings": {"ante": 2001}}, (409, "blinds_too_high"), "ante"),
        ({"settings": {"small_blind": 21}}, (422, "malformed"), "small_blind"),
        ({"settings": {"big_blind": None}}, (422, "malformed"), "big_blind"),
        ({"settings": {"turn_seconds": 0}}, (422, "malformed"), "turn_seconds"),
        ({"settings": {"stack": 5}}, (422, "malformed"), "stack"),
        ({"title": "x" * 81}, (422, "bad_title"), "title"),
        ({"host": api.player().id}, (409, "not_at_table"), "host"),
    ]:
        reply = ana.patch(at(session), {"locked": True} | changes)
        assert (refusal(reply), named in reply.json()["detail"]) == (expected, True)
    assert refusal(ben.patch(at(session), {"settings": {"ante": 1}})) == (403, "not_host")
    assert ana.read(session)["version"] == session["version"]
    rising, (dee, _) = poker_night(api, ("Dee", "Eve"), blinds_rise_every=5)
    assert refusal(dee.patch(at(rising), {"settings": {"ante": 1}})) == (409, "blinds_rise")
    assert "tournament" in dee.send(rising, "top_up", amount=1).json()["detail"]


def test_a_lock_and_a_new_invite_keep_out_only_those_who_are_not_in(api):
    session, (ana, ben, cyd) = poker_night(api)
    eve, stranger, old = api.player(), api.player(), {"code": session["invite_code"]}
    eve.join(session, watch=True)
    ben.leave(session)
    play_out(session, [ana, cyd])
    assert event_types(ok(ana.patch(at(session), {"locked": True, "listed": True}))) == ["table_locked"]
    tries = [stranger.post("/join", old | {"watch": watch}) for watch in (True, False)]
    tries += [stranger.post(at(session, "/chat"), {"text": "hi"}), eve.post(at(session, "/seats"))]
    assert {refusal(reply) for reply in tries} == {(409, "table_locked")}
    assert ben.join(session)["seat"] == 1
    ok(ana.patch(at(session), {"locked": False}))

    assert refusal(ben.post(at(session, "/invite"))) == (403, "not_host")
    renewed = ok(ana.post(at(session, "/invite")))
    api.restart()
    assert refusal(stranger.post("/join", old)) == (404, "unknown_invite")
    assert stranger.join(renewed)["invite_code"] == renewed["invite_code"] != old["code"]


def test_spectators_chat_until_it_is_off_or_they_are_removed(api):
    session, (ana, ben, _) = poker_night(api)
    eve, passer, hello = api.player("Eve"), api.player("Passer"), {"text": "hello"}
    eve.join(session, watch=True)
    ok(ana.patch(at(session), {"listed": True}))
    for spectator in (eve, passer):
        ok(spectator.post(at(session, "/chat"), hello))
    assert [each["name"] for each in ok(ben.get(at(session, "/spectators")))["items"]] == ["Eve", "Passer"]
    assert refusal(ben.delete(at(session, f"/spectators/{eve.id}"))) == (403, "not_host")
    assert refusal(ana.delete(at(session, f"/spectators/{ben.id}"))) == (404, "unknown_player")
    ok(ana.delete(at(session, f"/spectators/{passer.id}")))
    assert refusal(passer.post(at(session, "/chat"), hello)) == (404, "unknown_session")
    assert event_types(ok(ana.patch(at(session), {"chat": False}))) == ["chat_closed"]
    assert {refusal(each.post(at(session, "/chat"), hello)) for each in (ana, eve)} == {(409, "chat_off")}


def test_the_role_goes_to_a_spectator_or_a_player_and_stays_with_a_host_who_stands(api):
    session, (ana, ben, cyd) = poker_night(api)
    (eve := api.player()).join(session, watch=True)
    handed = ok(ana.patch(at(session), {"host": eve.id}))
    assert (handed["host"], handed["host_id"], event_types(handed)) == (None, eve.id, ["spectator_made_host"])
    assert refusal(ana.patch(at(session), {"locked": True})) == (403, "not_host")
    assert ok(eve.patch(at(session), {"host": ben.id}))["host"] == 1
    ok(ben.post(at(session, "/stand")))
    play_out(session, [ana, cyd])
    standing = ben.read(session)
    assert (standing["seat"], standing["host_id"], bool(standing["invite_code"])) == (None, ben.id, True)
    ben.leave(session)
    assert ana.read(session)["host_id"] == ana.id


def test_reset_stacks_deals_a_broke_player_in_at_once_and_the_ledger_has_the_winnings(api):
    session, players = poker_night(api, ("Ana", "Ben"), reset_stacks=True, rounds=6, deal_seconds=0)
    while (seen := to_act(session, players))[0]:
        player, seen = seen
        player.act(seen, "raise", amount=2000) if seen["view"]["pot"] == 30 else player.act(seen, "call")
    told = players[0].read(session, after=0)
    assert told["status"] == "finished"
    assert [each["stacks"] for each in told["events"] if each["type"] == "hand_started"] == [[2000, 2000]] * 6
    nets = {line["player_id"]: line["net"] for line in ledger(players[0], session)["lines"]}
    assert nets == {player.id: player.stats("holdem")["chips"] for player in players}
    assert api.differences() == []


def test_rounds_and_the_rest_hold_in_the_other_games(api):
    host, ana, ben = api.player(), api.player(), api.player()
    session = hosted(host, "rps", opponent="player", rounds=2, deal_seconds=3)
    ana.join(session), ben.join(session)
    ana.act(session, "throw", choice="rock")
    resting = ben.act(session, "throw", choice="paper")
    assert (resting["legal_actions"], seconds_left(resting)) == ([], 3)
    ok(host.patch(at(session), {"settings": {"turn_seconds": 7}}))
    api.run_out(resting)
    assert seconds_left(ana.act(session, "throw", choice="rock")) == 7
    ended = ben.act(session, "throw", choice="rock")
    assert (ended["status"], ended["view"]["ending"]) == ("finished", {"winner": "you", "reason": "score"})

    session = ana.open("blackjack", rounds=1)
    api.draws.append(["Ts", "Kd", "Th", "9c"])
    assert ana.act(session, "bet", amount=10)["status"] == "playing"
    assert ana.act(session, "stand")["status"] == "finished"
