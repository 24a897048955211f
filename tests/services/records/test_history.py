from dataclasses import replace

from tapete.games.blackjack.rules import BlackjackRules
from tapete.services.common.times import DAY
from tests.support.players import ok, refusal
from tests.support.tables import SIXTEEN_AGAINST_TEN, blackjack_hand, poker_night, throws, to_act


def test_a_replay_shows_each_card_only_when_it_was_shown(api):
    ana = api.player()
    dealt = blackjack_hand(api, ana, SIXTEEN_AGAINST_TEN)
    path = f"/sessions/{dealt['id']}/rounds/1"
    assert refusal(ana.get(path)) == (404, "unknown_round")
    stood = ana.act(dealt, "stand")
    api.draws.append(SIXTEEN_AGAINST_TEN)
    ana.act(dealt, "bet", amount=20)
    steps = ok(ana.get(path))["steps"]
    assert [event for step in steps for event in step["events"]] == dealt["events"] + stood["events"]
    assert dealt["view"] in [step["view"] for step in steps]
    assert (steps[-1]["view"], steps[-1]["chips"]) == (stood["view"], [990])
    assert ['"9c"' in str(step).replace("'", '"') for step in steps] == [False] * (len(steps) - 1) + [True]


def test_a_later_rule_change_leaves_a_past_round_as_it_was(api, monkeypatch):
    ana = api.player()
    session = ana.act(blackjack_hand(api, ana, SIXTEEN_AGAINST_TEN), "stand")
    path = f"/sessions/{session['id']}/rounds/1"
    before = ok(ana.get(path))
    apply_draw = BlackjackRules.apply_draw
    monkeypatch.setattr(BlackjackRules, "apply_draw", lambda *given: replace(apply_draw(*given), events=()))
    after = ok(ana.get(path))
    assert after["result"] == before["result"]
    assert [step["events"] for step in after["steps"]] == [step["events"] for step in before["steps"]]
    assert after["steps"][-1]["view"] is None


def test_a_shared_link_shows_its_makers_view_until_it_is_withdrawn(api):
    session, players = poker_night(api, ("Ana", "Ben"))
    hands = [player.read(session)["view"]["hole_cards"] for player in players]
    to_act(session, players)[0].act(session, "fold")
    ana, eve = players[0], api.player()
    eve.join(session, watch=True)
    path = f"/sessions/{session['id']}/rounds/1/share"
    assert refusal(eve.post(path)) == (403, "not_seated")
    link = ok(ana.post(path))
    assert ok(ana.post(path)) == link
    replay = api.get(f"/replays/{link['code']}").text
    assert [[f'"{card}"' in replay for card in hand] for hand in hands] == [[True, True], [False, False]]
    assert session["id"] not in replay
    ok(ana.delete(path))
    assert refusal(api.get(f"/replays/{link['code']}")) == (404, "unknown_replay")


def test_a_shared_round_does_not_give_away_the_round_before(api):
    ana = api.player()
    session = ana.open("hangman", words="zeppelin\nquixotic")
    first = ana.act(session, "give_up")["view"]["word"]
    ana.act(session, "next")
    ana.act(session, "give_up")
    link = ok(ana.post(f"/sessions/{session['id']}/rounds/2/share"))
    assert first.lower() not in api.get(f"/replays/{link['code']}").text.lower()


def test_my_rounds_are_listed_across_game_sessions(api):
    ana = api.player()
    throws(api, ana, "wl")
    ana.act(blackjack_hand(api, ana, SIXTEEN_AGAINST_TEN), "stand")
    throws(api, ana, "d", practice=True)
    first = ok(ana.get("/me/rounds", game="rps", limit=2))
    rest = ok(ana.get("/me/rounds", game="rps", cursor=first["next"]))
    rounds = [(each["outcome"], each["ranked"]) for each in first["items"] + rest["items"]]
    assert (rounds, rest["next"]) == ([("drawn", False), ("lost", True), ("won", True)], None)


def test_old_steps_and_idle_guests_go_while_results_stay(make_api):
    api = make_api(keep_steps_days=10, keep_guests_days=20)
    ana, idle, member = api.player(), api.player(), api.player()
    ok(member.put("/me/password", {"password": "correct horse"}))
    session = throws(api, ana, "ww")
    api.now += 11 * DAY
    ana.act(session, "throw", choice="rock")
    api.call(api.room.housekeeping.tidy)
    old, recent = (ok(ana.get(f"/sessions/{session['id']}/rounds/{number}")) for number in (2, 3))
    assert (old["steps"], old["result"]["outcome"]) == ([], "won")
    assert recent["steps"][-1]["view"]
    api.now += 10 * DAY
    api.call(api.room.housekeeping.tidy)
    assert [player.get("/me").status_code for player in (ana, idle, member)] == [200, 401, 200]
    assert ana.stats("rps")["played"] == ok(ana.get("/leaderboards/rps"))["you"]["played"] == 3
    assert api.differences() == []
