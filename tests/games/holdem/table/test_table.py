from random import Random

import orjson
import pytest

from tapete.engine.refusals import NotNow
from tapete.engine.steps import BuyIn
from tapete.engine.waits import Decision, Interval, Over
from tests.games.holdem.tables import GAME, Night

SEAT_0_LOSES = ("7c2d AsAh", "Kd9h4s", "3c", "Jd")  # Heads-up, with seat 0 in the big blind.


def positions(night):
    view = night.view()
    return view.button, view.small_blind_seat, view.big_blind_seat


def side_types(night, seat):
    return [offer["type"] for offer in night.side_offers(seat)]


def test_the_button_and_the_blinds_move_one_seat_each_hand():
    night = Night([2000] * 4)
    seen = [positions(night.deal().fold_round()) for _ in range(5)]
    assert seen == [(2, 3, 0), (3, 0, 1), (0, 1, 2), (1, 2, 3), (2, 3, 0)]


@pytest.mark.parametrize("leaver", [0, 1, 2])
def test_when_three_become_two_the_button_posts_the_small_blind_and_the_big_one_moves_on(leaver):
    night = Night().deal().fold_round().vacate(leaver).deal()
    button, small_blind, big_blind = positions(night)
    assert (small_blind, night.to_act) == (button, button)
    assert big_blind != 0
    assert night.play("call", "check").to_act == big_blind


def test_nobody_posts_the_small_blind_twice_when_the_big_blind_leaves():
    night = Night([2000] * 4).deal().fold_round().vacate(0).deal()
    assert (positions(night), night.view().pot, night.to_act) == ((3, None, 1), 20, 2)


def test_nobody_posts_the_big_blind_twice_running_whoever_comes_and_goes():
    random, night = Random(1), Night()
    for _ in range(300):
        last = night.view().big_blind_seat
        assert night.deal().fold_round().view().big_blind_seat != last
        seat = random.randrange(5)
        if night.state.chair(seat) is None:
            night.sit(seat)
        elif len(night.state.chairs) > 2:
            night.vacate(seat)


def test_a_late_joiner_waits_for_the_next_hand():
    night = Night().deal().sit(5)
    assert (night.view(5).hole_cards, night.view().seats[-1].status, night.offers(5)) == ((), "waiting", [])
    assert len(night.fold_round().deal().view(5).hole_cards) == 2


def test_a_newcomer_gets_nothing_of_the_seats_last_holder():
    night = Night().deal("2c3c 4d5d AsAh").fold_round().vacate(1).sit(1)
    assert b'"As"' not in orjson.dumps(night.view(1))
    assert (side_types(night, 1), night.view().seats[1].habits.hands) == (["sit_out"], 0)


def test_a_hand_won_by_a_bet_on_the_river_stays_secret_until_it_is_shown():
    night = Night([2000, 2000]).deal("AsAh KsKh", "2c7d9h", "3d", "4d")
    night.play("call", *["check"] * 5, ("bet", 100), "fold")
    for seat, secret in [(0, b'"Ks"'), (1, b'"As"'), (None, b'"As"'), (None, b'"Ks"')]:
        assert secret not in orjson.dumps([night.view(seat), night.told(seat)])
    assert night.view().awards[0].hand is None
    assert night.act(0, "show").view(1).seats[0].cards == ("As", "Ah")
    assert side_types(night, 0) == ["sit_out"]


def test_cards_cannot_be_shown_during_a_hand():
    assert side_types(Night().deal().play("fold"), 1) == ["sit_out"]


def test_sitting_out_begins_with_the_next_hand():
    night = Night().deal().act(1, "sit_out")
    assert night.wait == Decision((1,))
    assert 1 not in night.fold_round().deal().view().order


def test_whoever_sits_out_through_the_big_blind_posts_it_on_coming_back():
    night = Night([2000] * 4).deal().fold_round().act(1, "sit_out").deal().fold_round()
    night.act(1, "come_back").deal()
    assert (night.view().seats[1].bet, night.view().pot) == (20, 50)
    assert night.fold_round().deal().view().seats[1].bet == 0


def test_sitting_out_between_blinds_costs_nothing():
    night = Night([2000] * 5).deal().fold_round().act(3, "sit_out").deal().fold_round()
    assert night.act(3, "come_back").deal().view().pot == 30


def test_a_time_out_checks_if_it_can_and_otherwise_folds():
    night = Night().deal().time_out().play("call").time_out()
    assert [move.kind for move in night.view().moves] == ["fold", "call", "check"]


def test_two_time_outs_in_a_row_sit_a_player_out_and_nobody_waits_for_them_again():
    night = Night([2000, 2000]).deal().play("call").time_out().time_out().play("check")
    assert night.view().seats[0].sitting_out
    assert (night.view().street, night.to_act) == ("turn", 1)
    assert night.act(0, "come_back").play("check").to_act == 0


def test_a_move_between_time_outs_starts_the_count_again():
    night = Night([2000, 2000]).deal().play("call").time_out().play("check", "check").time_out()
    assert not night.view().seats[0].sitting_out


def test_a_shared_table_deals_by_itself_and_rests_longer_after_a_showdown():
    after_fold, after_showdown = Night().deal().fold_round(), Night().deal().check_down()
    assert 0 < after_fold.wait.seconds < after_showdown.wait.seconds
    assert after_fold.offers(0) == []


def test_a_table_with_nobody_present_stops_dealing():
    night = Night(house=(1, 2)).deal().fold_round()
    assert night.offers(0) == ["next"]
    assert night.act(0, "sit_out").wait == Interval(None)
    assert night.act(0, "come_back").wait.seconds


def test_one_player_cannot_start():
    with pytest.raises(NotNow, match="two players"):
        Night([2000]).deal()


def test_a_solo_table_deals_on_next_and_has_no_side_actions():
    night = Night([2000, 2000], house=(1,), seats=2, bots=1)
    assert (night.wait, night.offers(0)) == (Interval(None), ["next"])
    night.act(0, "next").fold_round()
    assert (night.wait, night.offers(0), side_types(night, 0)) == (Interval(None), ["next"], [])


def test_a_broke_player_rebuys_while_the_others_play_on():
    night = Night([20, 2000]).deal(*SEAT_0_LOSES).play("call")
    assert night.wait == Interval(None)
    night.sit(2).deal()
    assert (night.offers(0), sorted(night.view().order)) == (["rebuy"], [1, 2])
    assert night.act(0, "rebuy").buy_ins[-1] == BuyIn(0, 2000, rebuy=True)
    assert (night.offers(0), night.stacks[0]) == ([], 2000)


def test_an_all_in_player_cannot_rebuy():
    assert Night([2000, 50, 2000]).deal().play(("raise", 50)).offers(1) == []


def test_a_broke_house_bot_rebuys():
    night = Night([20, 2000], house=(0,)).deal(*SEAT_0_LOSES).play("call").deal()
    assert (night.buy_ins[-1], night.stacks[0]) == (BuyIn(0, 2000, rebuy=True), 1990)


def test_blinds_rise_by_hands():
    night = Night(blinds_rise_every=2, ante=2)
    views = [night.deal().fold_round().view() for _ in range(7)]
    assert [view.big_blind for view in views] == [20, 20, 30, 30, 40, 40, 60]
    assert [(view.rise.in_hands, view.rise.big_blind) for view in views[:3]] == [(2, 30), (1, 30), (2, 40)]
    assert (views[-1].small_blind, views[-1].ante) == (30, 6)


def test_rising_blinds_end_with_one_winner_and_the_bigger_stack_places_higher():
    night = Night([2000, 300, 200], blinds_rise_every=5).deal("7c2d AsAh 8c3d", "Kd9h4s", "Qc", "Jd")
    night.play(("raise", 300), "call", "call")
    assert ([seat.place for seat in night.view().seats], night.wait) == ([1, 2, 3], Over())
    assert night.view().rise is None


def test_with_rising_blinds_nobody_rebuys_joins_late_or_hides_from_them():
    night = Night([2000, 2000, 200], blinds_rise_every=5).deal("7c2d AsAh 8c3d", "Kd9h4s", "Qc", "Jd")
    night.play("fold", ("raise", 200), "call")
    assert night.offers(2) == []
    with pytest.raises(NotNow, match="after the first hand"):
        night.sit(4)
    night.act(1, "sit_out").deal().play(("raise", 60))
    assert (night.stacks, night.state.hand_in_play) == ([2220, 1980, 0], None)


def test_the_last_player_to_stay_wins():
    night = Night(blinds_rise_every=5).deal().fold_round().vacate(0).vacate(2)
    assert (night.view().seats[0].place, night.wait) == (1, Over())


def test_the_state_survives_json_and_does_not_grow():
    random, night = Random(2), Night([2000] * 6, house=range(1, 6))
    for _ in range(250):
        night.deal() if night.stacks[0] else night.act(0, "rebuy").deal()
        while night.state.hand_in_play:
            night.play_at_random(random)
        stored = orjson.dumps(night.state)
        assert GAME.states.validate_json(stored) == night.state
        assert len(stored) < 9000
    assert all(100 <= seat.habits.hands <= 200 for seat in night.view().seats)
