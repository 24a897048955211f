"""A player's night: topping up, more time, leaving and coming back, and the line for a seat."""

from tapete.engine.offers import find_offer
from tests.services.play.test_hosting import at
from tests.support.databases import sqlite_only
from tests.support.players import ok, refusal
from tests.support.tables import event_types, ledger, play_out, poker_night, seconds_left, to_act


def fold(session, players):
    player, seen = to_act(session, players)
    player.act(seen, "fold")
    return player


def line_of(player, session):
    [line] = [line for line in ledger(player, session)["lines"] if line["player_id"] == player.id]
    return line["bought_in"], line["cashed_out"], line["at_table"], line["net"]


def test_whoever_comes_back_has_the_stack_they_left_with_and_one_line(api):
    session, players = poker_night(api, ante=100)
    loser, _ = fold(session, players), fold(session, players)
    winner = players[0]
    for player, stack in [(loser, 1900), (winner, 2210), (winner, 2210)]:
        player.leave(session)
        back = player.join(session)
        assert back["seats"][back["seat"]]["chips"] == stack
        assert line_of(player, session) == (2000, 0, stack, stack - 2000)
    assert api.differences() == []


@sqlite_only
class TestOnOneDatabase:
    def test_a_top_up_comes_between_hands_and_never_passes_the_tables_stack(self, api):
        session, players = poker_night(api, ante=100)
        ana, ben, cyd = players
        assert refusal(ben.send(session, "top_up", amount=1)) == (409, "illegal_action")
        fold(session, players), fold(session, players)
        assert find_offer(ben.read(session)["side_actions"], "top_up")["amount"]["max"] == 100
        assert refusal(ben.send(session, "top_up", amount=101)) == (409, "illegal_action")
        assert ben.act(session, "top_up", amount=40)["seats"][1]["chips"] == 1940
        api.run_out(ana.read(session))

        turn = cyd.read(session)["turn"]
        for player, amount in [(ben, 60), (cyd, 110)]:
            before = player.read(session)
            ordered = player.act(session, "top_up", amount=amount)
            assert (ordered["seats"], find_offer(ordered["side_actions"], "top_up")) == (
                before["seats"],
                None,
            )
        assert cyd.read(session)["turn"] == turn
        fold(session, players), fold(session, players)
        # Ben has won meanwhile, and so gets none.
        assert [seat["chips"] for seat in ana.read(session)["seats"]] == [2100, 2150, 1900]
        assert (line_of(ben, session)[0], line_of(cyd, session)[0], api.differences()) == (2040, 2110, [])

    def test_after_leaving_twice_it_is_the_later_stack_that_comes_back(self, api):
        session, players = poker_night(api, ante=100)
        loser, _ = fold(session, players), fold(session, players)
        loser.leave(session)
        loser.act(loser.join(session), "top_up", amount=50)
        loser.leave(session)
        loser.join(session)
        assert line_of(loser, session) == (2050, 0, 1950, -100)

    def test_the_time_bank_is_drawn_once_and_gets_back_what_was_not_used(self, api):
        session, players = poker_night(api, turn_seconds=20)
        slow, before = to_act(session, players)
        path, other = at(session, "/time-bank"), next(each for each in players if each is not slow)
        assert refusal(other.post(path)) == (409, "not_your_turn")
        assert refusal(slow.post(path, {"turn": "spent"})) == (409, "stale_turn")
        for _ in range(2):
            drawn = ok(slow.post(path, {"turn": before["turn"]}))
            assert (seconds_left(drawn), drawn["time_bank"], drawn["turn"]) == (50, 0, before["turn"])
        api.advance(32)
        assert slow.act(session, "call")["time_bank"] == 18
        play_out(session, players)
        assert slow.read(session)["time_bank"] == 19

    def test_the_line_is_seated_in_order_as_seats_come_free(self, api):
        session, (ana, ben) = poker_night(api, ("Ana", "Ben"), seats=2)
        gone, removed, tired, first, second = waiting = [api.player() for _ in range(5)]
        for player in waiting:
            player.join(session, watch=True)
            for _ in range(2):
                assert ok(player.post(at(session, "/line")))["line"][-1]["player_id"] == player.id
        ok(gone.delete("/me"))
        ok(ana.delete(at(session, f"/spectators/{removed.id}")))
        ok(tired.post(at(session, "/stand")))
        assert refusal(first.patch("/me", {"name": "ana"})) == (409, "name_taken")
        ok(first.patch("/me", {"name": "Dee"}))
        ok(ana.patch(at(session), {"locked": True}))
        ok(ben.post(at(session, "/stand")))
        assert len(ana.read(session)["seats"]) == 1
        opened = ok(ana.patch(at(session), {"locked": False}))
        assert [seat["name"] for seat in opened["seats"]] == ["Ana", "Dee"]
        assert [each["player_id"] for each in opened["line"]] == [second.id]

        second.leave(session)
        ok(ben.post(at(session, "/line")))
        first.leave(session)
        back = ben.read(session, after=opened["version"])
        assert (back["seats"][1]["chips"], back["line"], "seat_taken" in event_types(back)) == (
            1990,
            [],
            True,
        )

    def test_nobody_waits_for_a_seat_that_can_never_come(self, api):
        ana, ben, early, late = (api.player() for _ in range(4))
        ben.join(session := ana.open("holdem", seats=2, bots=0, blinds_rise_every=5))
        early.join(session, watch=True), late.join(session, watch=True)
        ok(early.post(at(session, "/line")))
        assert ana.act(session, "start")["line"] == []
        assert refusal(late.post(at(session, "/line"))) == (409, "entry_closed")
