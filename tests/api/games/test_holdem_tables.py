from tapete.engine.cards import parse_cards
from tests.support.databases import sqlite_only
from tests.support.players import ok, refusal


def seated(api, count, *draws, **settings):
    """A started table. The host has the big blind; with three players, the second acts first."""
    players = [api.player() for _ in range(count)]
    session = players[0].open("holdem", **{"seats": count, "bots": 0} | settings)
    for player in players[1:]:
        player.join(session)
    api.draws.extend(list(parse_cards(draw)) for draw in draws)
    return players[0].act(session, "start"), *players


def types(offers):
    return [offer["type"] for offer in offers]


@sqlite_only
def test_an_old_call_does_not_call_a_new_raise(api):
    session, ana, bo = seated(api, 2)
    ana_again = ana.act(bo.act(session, "call"), "raise", amount=40)
    call_20 = bo.read(ana_again)
    api.run_out(bo.act(session, "raise", amount=60, turn=call_20["turn"]))
    api.run_out(bo.read(session))
    ana.act(session, "raise", amount=900)
    assert refusal(bo.send(session, "call", turn=call_20["turn"])) == (409, "stale_turn")
    assert bo.read(session)["view"]["to_call"] == 880


@sqlite_only
def test_after_a_bet_on_the_river_and_a_fold_neither_hand_reaches_the_other_player(api):
    session, ana, bo = seated(api, 2, "AsAh KsKh", "2c7d9h", "3d", "4d")
    bo.act(session, "call")
    for player in (ana, ana, bo, ana, bo):
        player.act(session, "check")
    ana.act(session, "bet", amount=100)
    bo.act(session, "fold")
    base = f"/sessions/{session['id']}"
    paths = [f"{base}?after=0", f"{base}/rounds/1", f"/holdem{base}/hands/1.phh", f"/holdem{base}/hands.phhs"]
    for player, own, other in ((ana, "As", "Ks"), (bo, "Ks", "As")):
        for text in (player.get(path).text for path in paths):
            assert f'"{own}"' in text or f" {own}{own[0]}h" in text
            assert f'"{other}"' not in text
            assert f" {other}{other[0]}h" not in text


def test_a_leaver_is_folded_in_turn_but_an_all_in_leaver_can_still_win(api):
    session, ana, bo, cy = seated(api, 3, "2c3c 7c2d AsAh", "Kd9h4s", "Qc", "Jd")
    bo.act(session, "raise", amount=2000)
    bo.leave(session)
    cy.leave(session)
    after = ana.act(session, "call")
    assert after["view"]["awards"][0]["winners"] == [1]
    assert (bo.stats("holdem")["biggest_pot"], cy.stats("holdem")["lost"]) == (4010, 1)
    assert (types(after["legal_actions"]), after["deadline"]) == (["rebuy"], None)
    assert api.differences() == []


def test_a_table_whose_players_have_all_timed_out_stops_dealing_until_one_comes_back(api):
    session, ana = seated(api, 1, seats=4, bots=2)
    for _ in range(12):
        if (session := ana.read(session))["deadline"]:
            api.run_out(session)
    assert (session["deadline"], session["view"]["street"]) == (None, None)
    assert "come_back" in types(session["side_actions"])
    assert ana.act(session, "come_back")["deadline"]


def test_rising_blinds_admit_nobody_late_and_finish_the_table(api):
    session, ana, bo = seated(api, 2, "AsAh 7c2d", "Kd9h4s", "Qc", "Jd", seats=3, blinds_rise_every=5)
    assert refusal(api.player().post("/join", {"code": session["invite_code"]})) == (409, "entry_closed")
    bo.act(session, "raise", amount=2000)
    ended = ana.act(session, "call")
    assert (ended["status"], [seat["place"] for seat in ended["view"]["seats"]]) == ("finished", [1, 2])


@sqlite_only
def test_a_solo_practice_table_gives_advice_and_a_shared_one_none(api):
    ana = api.player()
    practice = ana.act(ana.open("holdem", seats=2, practice=True, seed=1), "next")
    while "fold" not in types(practice["legal_actions"]):
        practice = ana.act(practice, "next")
    advice = ok(ana.get(f"/sessions/{practice['id']}/advice"))
    assert advice["action"]["type"] in types(practice["legal_actions"])
    session, _, bo = seated(api, 2, practice=True)
    assert refusal(bo.get(f"/sessions/{session['id']}/advice"))[0] == 409
