from concurrent.futures import ThreadPoolExecutor

from tests.support.api import Api
from tests.support.players import Visitor, ok, refusal
from tests.support.tables import SIXTEEN_AGAINST_TEN, blackjack_hand, event_types, poker_night, to_act


def test_the_same_action_sent_many_times_at_once_takes_one_stake_and_one_card(api):
    ana = api.player()
    session = ana.open("blackjack")
    api.draws.extend([SIXTEEN_AGAINST_TEN, "2c"])
    with ThreadPoolExecutor(6) as threads:
        for action in ({"type": "bet", "amount": 50}, {"type": "hit"}):
            repeats = [action | {"turn": session["turn"]}] * 6
            replies = list(threads.map(lambda fields, at=session: ana.act(at, **fields), repeats))
            assert {reply["version"] for reply in replies} == {session["version"] + 1}
            assert sum(bool(reply["events"]) for reply in replies) == 1
            session = replies[0]
    assert session["view"]["hands"][0]["cards"] == ["Ts", "6h", "2c"]
    assert session["seats"][0]["chips"] == 950


def test_another_action_with_a_spent_turn_is_stale_and_changes_nothing(api):
    ana = api.player()
    dealt = blackjack_hand(api, ana, SIXTEEN_AGAINST_TEN)
    api.draws.extend(["2c", "Ac"])
    hit = ana.act(dealt, "hit", turn=dealt["turn"])
    assert hit["turn"] not in (None, dealt["turn"])
    assert refusal(ana.send(dealt, "stand", turn=dealt["turn"])) == (409, "stale_turn")
    assert refusal(ana.send(dealt, "stand", turn="never given")) == (409, "stale_turn")
    assert ana.read(dealt)["version"] == hit["version"]
    ana.act(hit, "hit", turn=hit["turn"])
    assert refusal(ana.send(dealt, "hit", turn=dealt["turn"])) == (409, "stale_turn")


def test_an_old_click_on_call_does_not_call_a_later_raise(api):
    session, players = poker_night(api, ("Ana", "Ben"))
    first, facing_the_blind = to_act(session, players)
    first.act(session, "raise", amount=40, turn=facing_the_blind["turn"])
    to_act(session, players)[0].act(session, "raise", amount=900)
    for stale in ({"type": "call"}, {"type": "raise", "amount": 1800}):  # Another amount is no repeat.
        assert refusal(first.send(session, **stale, turn=facing_the_blind["turn"])) == (409, "stale_turn")
    assert first.read(session)["view"]["pot"] == 940


def test_an_opponents_throw_does_not_spend_my_turn_or_wind_my_clock(api):
    ana, ben = api.player(), api.player()
    ben.join(session := ana.open("rps", opponent="player"))
    before = ana.read(session)
    api.advance(5)
    waiting = ben.act(session, "throw", choice="rock")
    assert (waiting["turn"], waiting["legal_actions"]) == (None, [])
    assert refusal(ben.send(session, "throw", choice="paper")) == (409, "not_your_turn")
    assert ana.read(session)["deadline"] == before["deadline"]
    after = ana.act(session, "throw", choice="paper", turn=before["turn"])
    assert after["last_result"]["outcome"] == "won"
    assert after["turn"] != before["turn"]
    assert after["deadline"] > before["deadline"]


def test_chat_and_newcomers_leave_a_turn_and_its_clock_alone(api):
    session, players = poker_night(api)
    player, before = to_act(session, players)
    api.advance(5)
    ok(players[0].post(f"/sessions/{session['id']}/chat", {"text": "hello"}))
    api.player().join(session)
    after = player.read(session, after=before["version"])
    assert (after["turn"], after["deadline"]) == (before["turn"], before["deadline"])
    assert event_types(after)[:2] == ["chat_posted", "seat_taken"]


def test_events_belong_to_the_action_or_to_the_versions_asked_for(api):
    ana = api.player()
    dealt = blackjack_hand(api, ana, SIXTEEN_AGAINST_TEN)
    stood = ana.act(dealt, "stand")
    assert ana.read(stood)["events"] == ana.read(stood, after=stood["version"])["events"] == []
    assert ana.read(stood, after=dealt["version"])["events"] == stood["events"]
    api.restart()
    assert ana.read(stood, after=dealt["version"] - 1)["events"] == dealt["events"] + stood["events"]


def test_a_server_whose_cache_is_behind_neither_refuses_nor_repeats_a_move(api):
    ana = api.player()
    session = ana.open("blackjack")
    other = Api(api.settings.database_url)
    elsewhere = Visitor(other.http, ana.token)
    path = f"/sessions/{session['id']}/actions"
    try:
        other.draws.extend([SIXTEEN_AGAINST_TEN, "2c"])
        dealt = ok(elsewhere.post(path, {"type": "bet", "amount": 10}))
        api.draws.append("Ac")
        hit = ana.act(session, "hit", turn=dealt["turn"])
        repeat = ok(elsewhere.post(path, {"type": "hit", "turn": dealt["turn"]}))
    finally:
        other.close()
    assert (repeat["version"], repeat["view"]["hands"][0]["cards"]) == (hit["version"], ["Ts", "6h", "Ac"])
