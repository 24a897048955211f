"""Results, events, ledger lines and places keep the name under which they were earned."""

import pytest

from tests.support.players import ok, refusal
from tests.support.tables import event_types, ledger, play_out, poker_night, to_act


def at(session, path=""):
    return f"/sessions/{session['id']}{path}"


def names_by_round(reader, session):
    rounds = ok(reader.get(at(session, "/rounds")))["items"]
    return [{seat["name"] for seat in each["seats"]} for each in reversed(rounds)]


def places(session):
    return [(each["place"], each["name"]) for each in session["places"]]


def match_at_love_two(api):
    ana, ben = api.player("Ana"), api.player("Ben")
    session = ana.open("rps", opponent="player", first_to=3)
    ben.join(session)
    for _ in range(2):
        ana.act(session, "throw", choice="rock")
        ben.act(session, "throw", choice="paper")
    return ana, ben, session


def test_a_rename_changes_nothing_that_was_earned_and_a_deletion_takes_every_name(api):
    session, (ana, ben) = poker_night(api, ("Ana", "Benito"))
    over = play_out(session, [ana, ben])
    ok(ben.patch("/me", {"name": "Benjamin"}))
    [former] = ana.read(session, after=0)["former_seats"]
    assert (former["name"], former["parting"], former["in_view"]) == ("Benito", "renamed", True)
    api.run_out(over)
    play_out(session, [ana, ben])
    ben.leave(session)
    ok(ben.patch("/me", {"name": "Elsewhere"}))
    assert names_by_round(ana, session) == [{"Ana", "Benito"}, {"Ana", "Benjamin"}]
    assert {line["name"] for line in ledger(ana, session)["lines"]} == {"Ana", "Benjamin"}
    assert "Benito" in ana.get(f"/holdem{at(session)}/hands/1.phh").text
    assert [row["name"] for row in ok(ben.get("/me/export"))["seat_names"]] == ["Benito", "Benjamin"]

    assert ben.delete("/me").status_code == 204
    assert names_by_round(ana, session) == [{"Ana", None}] * 2
    assert {line["name"] for line in ledger(ana, session)["lines"]} == {"Ana", None}
    stored = str(api.sql("SELECT progress FROM game_sessions") + api.sql("SELECT * FROM seat_names"))
    assert not any(trace in stored for trace in ("Benito", "Benjamin", ben.id))


def test_events_and_the_result_on_show_belong_to_whoever_sat_there(api):
    session, players = poker_night(api)
    play_out(session, players)
    players[1].leave(session)
    newcomer = api.player("Dee")
    assert newcomer.join(session)["seat"] == 1
    seen = newcomer.read(session, after=0)
    [former] = seen["former_seats"]
    assert (former["seat"], former["name"], former["in_view"]) == (1, "Ben", True)
    assert event_types(seen)[former["events"] - 1 :] == ["seat_left", "seat_taken"]
    api.run_out(seen)
    assert not newcomer.read(session)["former_seats"][0]["in_view"]


def test_a_leaver_keeps_their_place_and_may_come_to_the_rematch(api):
    session, (ana, ben, cyd) = poker_night(api, blinds_rise_every=5)
    play_out(session, [ana, ben, cyd])
    cyd.leave(session)
    ok(cyd.patch("/me", {"name": "Cynthia"}))
    ben.leave(session)
    cyd.open("rps")
    [listed] = ok(cyd.get("/sessions", shared=True))["items"]
    assert places(listed) == [(1, "Ana"), (2, "Ben"), (3, "Cyd")]
    assert ok(cyd.post(at(session, "/rematch")))["rematch_of"] == session["id"]
    ben.delete("/me")
    assert places(ana.read(session)) == [(1, "Ana"), (2, ""), (3, "Cyd")]


def test_a_rematch_that_is_left_is_no_longer_offered_and_the_host_stays_host(api):
    ana, ben, session = match_at_love_two(api)
    over = ana.act(session, "concede")
    ben.leave(ok(ben.post(at(session, "/rematch"))))
    seen = ana.read(session, after=over["version"])
    assert (seen["rematch"], event_types(seen)) == (False, ["rematch_offered", "rematch_closed"])
    asked = ok(ben.post(at(session, "/rematch")))
    joined = ok(ana.post(at(session, "/rematch")))
    assert (joined["id"], joined["host"]) == (asked["id"], joined["seat"])


@pytest.mark.parametrize("power", ["end", "remove", "remove after a throw"])
def test_the_host_wins_no_match_and_no_round_by_their_powers(api, power):
    ana, ben, session = match_at_love_two(api)
    if power == "remove after a throw":
        ana.act(session, "throw", choice="rock")
    assert (
        ana.post(at(session, "/end")) if power == "end" else ana.delete(at(session, "/seats/1"))
    ).is_success
    over = ana.read(session)
    assert (over["status"], over["ended_by_host"]) == ("finished", power == "end")
    assert over["view"]["ending"] == {"winner": None, "reason": "called_off"}
    assert (ana.stats("rps")["won"], ben.stats("rps")["lost"], api.differences()) == (0, 0, [])
    if power != "end":
        refused = ben.get(at(session))
        assert (refusal(refused), refused.json()["removed"]) == ((404, "unknown_session"), True)


def test_the_host_wins_no_tournament_by_removing_the_last_rival(api):
    session, players = poker_night(api, ("Ana", "Ben"), blinds_rise_every=5)
    assert players[0].delete(at(session, "/seats/1")).is_success
    if to_act(session, players[:1])[0]:
        play_out(session, players[:1])
    over = players[0].read(session)
    assert (over["status"], over["places"], api.differences()) == ("finished", [], [])
