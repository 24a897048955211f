from dataclasses import astuple

import pytest

from tapete.engine.offers import Amounts, find_offer
from tapete.engine.refusals import NotNow
from tapete.games.holdem.hand.betting import MOVES_KEPT
from tests.games.holdem.tables import Night, replayed


def last_decision(*arguments, **fields):
    """The call, the least raise and the greatest."""
    return astuple(replayed(*arguments, **fields).decisions[-1])


def test_a_short_all_in_does_not_let_a_caller_raise():
    actions = "p3 cbr 16, p4 cc, p1 cbr 19, p2 cc, p4 cc"
    assert last_decision([19, 200, 16, 200], actions) == (3, None, None)


def test_a_short_all_in_does_not_let_a_limper_raise():
    actions = "p3 cc, p4 cbr 150, p1 cc, p2 cc, p3 cc"
    assert last_decision([5000, 5000, 5000, 150], actions, blinds=(50, 100)) == (50, None, None)


def test_a_player_who_has_not_acted_may_raise_a_short_all_in():
    actions = "p3 cc, p4 cbr 150, p1 cc"
    assert last_decision([5000, 5000, 5000, 150], actions, blinds=(50, 100)) == (100, 250, 5000)


@pytest.mark.parametrize(("second", "decision"), [(199, (99, None, None)), (200, (100, 300, 5000))])
def test_short_all_ins_reopen_the_betting_once_they_add_up_to_a_full_raise(second, decision):
    actions = f"p3 cc, p4 cbr 150, p5 cbr {second}, p1 f, p2 cc, p3 cc"
    assert last_decision([5000, 5000, 5000, 150, second], actions, blinds=(50, 100)) == decision


def test_they_reopen_it_only_for_those_who_face_all_of_it():
    actions = "p3 cc, p4 cbr 150, p5 cc, p6 cbr 200, p1 f, p2 f, p3 cc, p5 cc"
    assert last_decision([5000, 5000, 5000, 150, 5000, 200], actions, blinds=(50, 100)) == (50, None, None)


def test_an_all_in_below_the_least_bet_does_not_let_a_checker_raise():
    actions = "p3 cc, p1 cc, p2 cc, d db 2c7d9h, p1 cc, p2 cbr 30, p3 cc, p1 cc"
    decisions = replayed([5000, 130, 5000], actions, blinds=(50, 100)).decisions
    assert [astuple(decision) for decision in decisions[-2:]] == [(30, 130, 4900), (30, None, None)]


def test_an_all_in_below_the_least_raise_is_offered_and_accepted():
    night = Night([200, 200, 29], small_blind=1).deal().play(("raise", 22))
    assert find_offer(night.rules.legal_actions(night.state, 2), "raise")["amount"] == Amounts(29, 29)
    assert night.play(("raise", 29)).view().seats[2].status == "all_in"


def test_the_least_raise_repeats_the_last_one():
    actions = "p3 cbr 200, p1 cbr 2179, p2 f"
    assert last_decision([10000] * 3, actions, blinds=(50, 100)) == (2079, 4158, 10000)


def test_a_short_big_blind_still_sets_the_full_price():
    decisions = replayed([1000, 60, 1000], "p3 cc, p1 cc", blinds=(50, 100)).decisions
    assert [astuple(decision) for decision in decisions] == [(100, 200, 1000), (50, 200, 1000)]


def test_a_small_blind_that_covers_the_big_one_has_nothing_to_decide():
    night = Night([4, 2000]).deal("AsAh 7c2d", "Kd9h4s", "3c", "Jd")
    assert night.stacks == [8, 1996]


def test_the_big_blind_acts_after_everyone_limps():
    night = Night().deal().play("call", "call")
    assert (night.to_act, night.offers(0)) == (0, ["fold", "check", "raise", "showdown"])


def test_the_first_chips_on_a_later_street_are_a_bet():
    night = Night().deal().play("call", "call", "check")
    assert (night.to_act, night.offers(2)) == (2, ["fold", "check", "bet", "showdown"])


def test_nobody_raises_when_every_rival_is_all_in():
    night = Night([2000, 500]).deal().play(("raise", 500))
    assert night.offers(0) == ["fold", "call", "showdown"]


@pytest.mark.parametrize("amount", [-40, 0, 20, 39, 2001, 10**30])
def test_a_raise_out_of_bounds_is_refused(amount):
    with pytest.raises(NotNow, match="from 40 to 2000"):
        Night().deal().play(("raise", amount))


def test_an_uncalled_bet_goes_back_before_the_pot_is_paid():
    night = Night().deal().play(("raise", 900), "fold", "fold")
    returned, _, paid, _ = night.told(None)[-4:]
    assert (returned["type"], returned["chips"], paid["chips"]) == ("bet_returned", 880, 50)
    assert night.stacks == [1980, 2030, 1990]


def test_a_straddle_acts_last():
    decisions = replayed([200] * 4, "p4 cc, p1 cc, p2 cc, p3 cc", blinds=(1, 2, 4)).decisions
    assert [decision.call for decision in decisions] == [4, 3, 2, 0]


def test_calling_down_calls_every_bet_until_the_hand_ends():
    night = Night([2000, 2000]).deal().play("showdown", ("raise", 100), ("bet", 300), "check")
    assert (night.view().street, night.view().pot) == ("river", 800)
    assert (night.view(1).calling_down, night.view(0).calling_down) == (True, False)
    night.play("check").deal().play("call")
    assert night.offers(1) == ["fold", "check", "raise", "showdown"]


def test_an_endless_war_of_least_raises_keeps_the_state_bounded():
    night = Night([10**9, 10**9], small_blind=1).deal()
    night.play(*(("raise", amount) for amount in range(4, 400, 2)))
    assert len(night.view().moves) == MOVES_KEPT
