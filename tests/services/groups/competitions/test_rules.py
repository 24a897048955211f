"""A tournament's rules, on positions small enough to check by eye."""

from random import Random

import pytest

from tapete.engine.game import MAX_CHIPS, Occasion
from tapete.engine.loop import Loop
from tapete.games.holdem import actions
from tapete.games.holdem.game import Holdem
from tapete.games.holdem.settings import HoldemSettings
from tapete.services.groups.competitions.tournament import balancing
from tapete.services.groups.competitions.tournament.settings import level_at, propose, resolve
from tapete.services.scoring.places import places_of, points_of, usual_payouts

POKER = Holdem.tournaments


def test_equals_share_the_higher_place_and_split_the_points():
    places = places_of({0: (1, 50), 1: (3, 0), 2: (1, 50), 3: (1, 20), 4: (2, 5)})
    assert list(places.items()) == [(1, 1), (4, 2), (0, 3), (2, 3), (3, 5)]
    assert points_of(places, [50, 30, 20]) == {1: 50, 4: 30, 0: 10, 2: 10, 3: 0}


def test_the_usual_payouts_share_out_a_hundred_and_leave_someone_unpaid():
    for entrants in range(2, 201):
        payouts = usual_payouts(entrants)
        assert (sum(payouts), sorted(payouts, reverse=True)) == (100, payouts)
        assert len(payouts) < entrants


def test_the_draw_seats_everyone_at_as_few_tables_as_will_do():
    tables = balancing.draw_tables(range(200), 9, Random(1))
    assert sorted(map(len, tables)) == [8] * 7 + [9] * 16
    assert sorted(each for table in tables for each in table) == list(range(200))
    assert tables != balancing.draw_tables(range(200), 9, Random(2))


def test_who_breaks_gives_and_waits():
    assert [balancing.can_break({1: 6, 2: 6, 3: last}, 9) for last in (6, 7)] == [True, False]
    assert not balancing.can_break({1: 0}, 9)
    counts = {1: 9, 2: 8, 3: 7, 4: 6}
    assert [table for table in counts if balancing.must_give(counts, table)] == [1]
    assert [table for table in counts if balancing.must_wait(counts, table)] == [4]
    assert not balancing.must_give({1: 9, 2: 8}, 1)


def table_after_one_hand(seats):
    """The lowest seat had the big blind, and the highest the small one."""
    rules = Holdem().rules(HoldemSettings(seats=9, bots=0), Occasion(None, competition="tournament"))
    loop = Loop(rules, rules.opening(), Random(1))
    for seat in seats:
        loop.sit_with_chips(seat, 1000)
    fold_a_hand(loop)
    return loop


def fold_a_hand(loop):
    loop.deal()
    while seats := getattr(loop.play_on(), "seats", None):
        loop.act(seats[0], actions.Fold())
    return sorted(loop.state.hand.order)


def test_the_next_big_blind_moves_to_the_seat_that_pays_it_soonest():
    state = table_after_one_hand([2, 4, 6, 7]).state
    assert POKER.next_to_move(state, [2, 4, 6, 7]) == 4
    assert POKER.seat_for_mover(state, [0, 1, 5, 8]) == 5
    assert POKER.seat_for_mover(state, [1, 2]) == 1  # Seat 2, had it come free, is the small blind.


def test_a_newcomer_between_the_button_and_the_small_blind_waits_one_hand():
    loop = table_after_one_hand([2, 4, 7])
    loop.sit_with_chips(0, 1000)
    loop.sit_with_chips(5, 1000)
    assert [fold_a_hand(loop), fold_a_hand(loop)] == [[2, 4, 5, 7], [0, 2, 4, 5, 7]]


@pytest.mark.parametrize("stack", [2, 100, 1500, 10**8])
def test_the_usual_schedule_keeps_rising(stack):
    settings = resolve(POKER, {"stack": stack, "antes": True})
    blinds = [level_at(POKER, settings, number)["big_blind"] for number in range(1, 80)]
    assert blinds[0] <= stack
    assert blinds[-1] == MAX_CHIPS
    below_the_top = [each for each in blinds if each < MAX_CHIPS]
    assert below_the_top == sorted(set(below_the_top))


@pytest.mark.parametrize(
    ("people", "minutes"), [(2, 5), (2, 240), (9, 60), (30, 180), (200, 45), (200, 1440)]
)
def test_a_proposal_reaches_twenty_big_blinds_in_play_in_the_time_given(people, minutes):
    proposal = propose(POKER, people, minutes, {})
    last = proposal.settings["levels"][proposal.last_level - 1]
    assert proposal.minutes == pytest.approx(minutes, rel=0.1)
    assert 14 <= people * proposal.settings["stack"] / last["big_blind"] <= 28
    assert resolve(POKER, proposal.settings).model_dump() == proposal.settings
