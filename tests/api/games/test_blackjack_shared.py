"""Blackjack with friends, through the API."""

from random import Random

import pytest

from tapete.client.models import parse_session
from tapete.client.terminal.games.blackjack import Blackjack
from tapete.client.terminal.words import Words
from tests.support.databases import sqlite_only
from tests.support.players import ok, random_action, refusal
from tests.support.tables import event_types, ledger, seconds_left

pytestmark = sqlite_only  # Nothing here depends on the database.


def night(api, names=("Ana", "Ben", "Cyd"), **settings):
    players = [api.player(name) for name in names]
    session = players[0].open("blackjack", **{"seats": 7} | settings)
    for player in players[1:]:
        assert player.join(session)["status"] == "waiting"
    return players[0].act(session, "start"), players


def deal(api, session, players, hands, dealer, then="", bet=10):
    """`hands` has each player's two cards, between commas."""
    pairs = [hand.split() for hand in (*hands.split(","), dealer)]
    api.draws.extend([[pair[place] for place in (0, 1) for pair in pairs], *then.split()])
    return [player.act(session, "bet", amount=bet) for player in players][-1]


def come_in(player, session):
    player.join(session, watch=True)
    ok(player.post(f"/sessions/{session['id']}/line"))


def offered(session):
    return [offer["type"] for offer in session["legal_actions"]]


def chips(session):
    return [seat["chips"] for seat in session["seats"]]


def test_bets_come_together_hands_go_in_seat_order_and_grades_are_each_ones_own(api):
    session, (ana, ben, cyd) = night(api, deal_seconds=0)
    eve = api.player("Eve")
    eve.join(session, watch=True)
    assert (session["waiting_for"], session["ranked"], seconds_left(session)) == ([0, 1, 2], False, 30)
    dealt = deal(api, session, (cyd, ben, ana), "Ts 9s, As Ks, 8h 8d", "6c Tc", "5d 3h Th Td 2c", bet=20)
    assert (dealt["waiting_for"], dealt["view"]["dealer"]["cards"]) == ([0], ["6c", None])
    assert refusal(cyd.send(session, "stand")) == (409, "not_your_turn")
    assert [hand["cards"] for hand in cyd.read(session)["view"]["hands"]] == [["8h", "8d"]]
    assert ana.act(session, "hit")["waiting_for"] == [2]  # She is bust, and Ben has a blackjack.
    for play in ("split", "double", "stand"):
        over = cyd.act(session, play)
    assert [seat["net"] for seat in over["view"]["seats"]] == [-20, 30, 40]
    assert (chips(over), over["last_result"]["chips"]) == ([980, 1030, 1040], 40)

    ben.act(session, "bet", amount=10)
    grades = [each.read(session)["view"]["grades"] for each in (ana, ben, cyd, eve)]
    assert [[grade["played"] for grade in own] for own in grades] == [
        ["hit"],
        [],
        ["split", "double", "stand"],
        [],
    ]
    assert [each.stats("blackjack")["mistakes"] for each in (ana, ben, cyd)] == [1, 0, 0]
    assert [ok(each.get("/blackjack/progress"))["decisions"] for each in (ana, ben, cyd)] == [1, 0, 3]
    assert (
        ok(ana.post("/blackjack/drills/questions", {"drill": "mistakes"}))["question"]["situation"]
        == "hard-19-6"
    )
    assert refusal(ana.get(f"/sessions/{session['id']}/advice")) == (409, "no_advice")

    steps = ok(ana.get(f"/sessions/{session['id']}/rounds/1"))["steps"]
    assert all(step["view"] for step in steps)
    assert (steps[-1]["view"]["grades"], steps[-1]["chips"][:3]) == (grades[0], [980, 1030, 1040])
    assert (ledger(eve, session)["house_take"], api.differences()) == (-50, [])


def test_insurance_is_decided_together_before_the_peek(api):
    session, (ana, ben) = night(api, ("Ana", "Ben"))
    dealt = deal(api, session, (ana, ben), "Ts 9s, As Ks", "Ac Tc")
    assert (dealt["waiting_for"], offered(dealt)) == ([0, 1], ["decline_insurance", "insure"])
    assert "dealer_peeked" not in event_types(ben.act(session, "insure"))
    assert chips(ana.act(session, "decline_insurance")) == [990, 1010]


def test_one_clock_settles_all_that_an_absent_player_holds_and_none_of_it_is_graded(api):
    session, (ana, ben) = night(api, ("Ana", "Ben"))
    deal(api, session, (ana, ben), "8s 8h, Ts 9s", "Ac 7c", "2d 3d")
    ana.act(session, "decline_insurance")
    api.run_out(ben.read(session))
    api.run_out(ana.act(session, "split"))
    over = ana.read(session)
    assert ([grade["played"] for grade in over["view"]["grades"]], chips(over)) == (
        ["decline_insurance", "split"],
        [980, 1010],
    )
    assert ben.stats("blackjack")["decisions"] == 0

    api.run_out(over)
    assert (ana.read(session)["waiting_for"], ana.read(session)["deadline"]) == ([], None)
    api.draws.append(["Ts", "9c", "Th", "9d"])
    back = ben.act(session, "bet", amount=10)
    assert (back["view"]["phase"], [seat["sitting_out"] for seat in back["view"]["seats"]]) == (
        "playing",
        [True, False],
    )


def test_nothing_that_others_do_puts_off_the_deal_beyond_one_clock(api):
    session, (ana, ben, cyd) = night(api, stack=100)
    deal(api, session, (ana, ben, cyd), "Ts 9s, Th 9h, Td 9d", "Tc Ac", bet=50)
    api.run_out(ana.read(session))
    ana.act(session, "bet", amount=10)
    api.advance(20)
    assert seconds_left(ben.act(session, "top_up", amount=10)) == pytest.approx(10)
    cyd.act(session, "sit_out")
    assert (offered(back := cyd.act(session, "come_back")), back["waiting_for"]) == (["bet"], [1])
    assert offered(api.player("Dee").join(session)) == []
    api.draws.append(["Ts", "9c", "Th", "9d"])
    api.advance(10.1)
    assert [len(seat["hands"]) for seat in ana.read(session)["view"]["seats"]] == [1, 0, 0, 0]


def test_rebuys_top_ups_and_the_stack_of_whoever_comes_back(api):
    session, (ana, ben) = night(api, ("Ana", "Ben"), stack=100)
    assert "lacks nothing" in ana.send(session, "top_up", amount=1).json()["detail"]
    ana.act(session, "bet", amount=100)
    api.draws.append(["Ts", "Th", "Tc", "9s", "9h", "Ac"])
    assert chips(ben.act(session, "bet", amount=40)) == [0, 60]
    ben.leave(session)
    assert chips(ana.act(session, "rebuy")) == [100]
    api.run_out(ana.read(session))
    assert chips(ben.join(session)) == [100, 60]
    deal(api, session, (ana, ben), "Ts 9s, Th 9h", "Tc 8c")
    assert refusal(ben.send(session, "top_up", amount=41)) == (409, "illegal_action")  # His bet counts.
    assert chips(ben.act(session, "top_up", amount=40)) == [90, 50]
    ana.act(session, "stand")
    assert chips(ben.act(session, "stand")) == [110, 100]
    lines = ledger(ana, session)["lines"]
    assert [(line["name"], line["bought_in"], line["net"]) for line in lines] == [
        ("Ben", 130, -30),
        ("Ana", 200, -90),
    ]


def test_a_table_with_no_clock_that_everyone_forgets_is_settled_and_closed(api):
    session, (ana, _, _) = night(api, turn_seconds=None)
    ana.act(session, "bet", amount=10)
    api.advance(31 * 86_400)
    assert api.sql("SELECT count(*) FROM rounds") == [(1,)]
    assert (api.call(api.room.tables.read, session["id"]).status, api.differences()) == ("finished", [])


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_terminal_shows_the_other_seats_and_knows_when_a_bet_is_down(api, language):
    session, (ana, ben) = night(api, ("Ana", "Ben"))
    teller = Blackjack(Words(language))
    before = parse_session(ana.read(session))
    assert (teller.in_round(before), teller.draw(before)[0]) == (False, "  Ben [1000]")
    deal(api, session, (ana, ben), "Ts 9s, 8h 8d", "6c Tc")
    dealt = parse_session(ana.read(session))
    assert (teller.in_round(dealt), teller.draw(dealt)[-2]) == (True, "  Ben [990]  8♥ 8♦ (16)")
    keys = [choice.key for choice in teller.choices(dealt)]
    assert len(set(keys)) == len(keys)


def test_what_cannot_be_at_such_a_table_is_refused_by_name(api):
    ana = api.player("Ana")
    for settings, cause in [
        ({"seats": 8}, "seats"),
        ({"seats": 2, "practice": True, "count_cards": True}, "count_cards is for a solo table"),
        ({"seats": 2, "practice": True, "seed": 1}, "seed"),
        ({"turn_seconds": 5}, "turn_seconds is for a shared table"),
        ({"stack": 5000}, "stack is for a shared table"),
    ]:
        reply = ana.post("/sessions", {"game": "blackjack", "settings": settings})
        assert (reply.status_code, cause in reply.json()["detail"]) == (422, True)
    session = ana.open("blackjack", seats=2)
    assert "no house bots" in ana.post(f"/sessions/{session['id']}/bots").json()["detail"]


@pytest.mark.parametrize(
    "settings",
    [
        {"stack": 60},
        {"preset": "classic", "seats": 4, "deal_seconds": 0, "reset_stacks": True},
    ],
)
def test_a_random_night_loses_no_chip(api, settings):
    random = Random(1)
    session, players = night(api, ("Ana", "Ben", "Cyd", "Dee"), **settings)
    players += [api.player(name) for name in ("Eve", "Fay", "Gus", "Hal")]
    for player in players[4:]:
        come_in(player, session)
    host = players[0]
    while (seen := host.read(session))["round"] < 6:
        luck, player = random.random(), random.choice(players)
        waited_for = [seat["player_id"] for seat in seen["seats"] if seat["seat"] in seen["waiting_for"]]
        if luck < 0.05 and player is not host:
            player.leave(session)
            come_in(player, session)
        elif seen["deadline"] and (luck < 0.08 or not waited_for):
            api.run_out(seen)
        else:
            player = next((each for each in players if each.id in waited_for and luck > 0.3), player)
            own = player.read(session)
            if offers := own["side_actions"] if luck < 0.2 else own["legal_actions"]:
                player.act(session, **random_action(offers, random))
    ok(host.post(f"/sessions/{session['id']}/end"))
    while (seen := host.read(session))["status"] != "finished":
        api.run_out(seen)
    books = ledger(host, session)
    assert (sum(line["net"] for line in books["lines"]), api.differences()) == (-books["house_take"], [])
    for player in players:
        for past in ok(player.get("/me/rounds"))["items"][:2]:
            steps = ok(player.get(f"/sessions/{session['id']}/rounds/{past['round']}"))["steps"]
            assert any(step["view"]["hands"] and step["view"]["hands"][0]["outcome"] for step in steps)
