import orjson
import pytest

from tapete.engine.waits import Decision, Over
from tapete.games.rps.actions import Concede, Throw
from tapete.games.rps.choices import CHOICES
from tapete.games.rps.state import Ending
from tests.games.rps.table import rules_for

RULES = rules_for(opponent="player", first_to=3)
ALONE = RULES.sit(RULES.opening(), 0, house=False).state
START = RULES.sit(ALONE, 1, house=False).state


def move(state, seat, choice):
    """None lets the clock run out."""
    return RULES.apply(state, seat, Throw(choice=choice)) if choice else RULES.time_out(state, seat)


def play(*rounds):
    state = START
    for first, second in rounds:
        step = move(move(state, 0, first).state, 1, second)
        state = step.state
    return step


def outcomes(step):
    return [result.outcome for result in step.results]


def test_nobody_throws_until_both_are_seated():
    assert not RULES.legal_actions(ALONE, 0)
    assert RULES.waits_for(START) == Decision((0, 1))


@pytest.mark.parametrize("seat", [0, 1])
def test_either_may_throw_first_and_only_once(seat):
    first = move(START, seat, "rock")
    assert not RULES.legal_actions(first.state, seat)
    assert RULES.waits_for(first.state) == Decision((1 - seat,))
    second = move(first.state, 1 - seat, "scissors")
    assert (first.starts_round, second.starts_round) == (True, False)
    assert second.results[seat].outcome == "won"
    assert RULES.view(second.state, seat).score.you == RULES.view(second.state, 1 - seat).score.opponent == 1


@pytest.mark.parametrize(("thrower", "onlooker"), [(0, 1), (1, 0), (0, None), (1, None)])
def test_a_throw_is_hidden_until_both_are_in(thrower, onlooker):
    steps = [move(START, thrower, choice) for choice in CHOICES]
    assert len({orjson.dumps([RULES.view(step.state, onlooker), step.events]) for step in steps}) == 1
    assert tuple(RULES.view(step.state, thrower).your_throw for step in steps) == CHOICES


def test_the_first_to_the_score_wins_the_match():
    step = play(*[("rock", "paper")] * 2, ("rock", "rock"), ("paper", "rock"), ("rock", "paper"))
    assert step.state.ending == Ending(1, "score")
    assert RULES.waits_for(step.state) == Over()
    assert [RULES.view(step.state, seat).ending.winner for seat in (0, 1)] == ["opponent", "you"]
    assert not RULES.side_actions(step.state, 0)


def test_a_missed_throw_loses_the_round_and_is_no_part_of_the_shares():
    step = play((None, "rock"))
    assert outcomes(step) == ["lost", "won"]
    assert not step.results[0].counts
    assert step.state.ending is None


def test_two_missed_throws_running_lose_the_match_even_from_ahead():
    step = play(*[("paper", "rock")] * 2, (None, "rock"), (None, "rock"))
    assert step.state.ending == Ending(1, "timed_out")


def test_a_throw_in_between_forgives_a_missed_one():
    assert play((None, "rock"), ("rock", "rock"), (None, "rock")).state.ending is None


def test_a_deserted_table_stops_after_two_rounds_with_no_winner():
    step = play((None, None), (None, None))
    assert outcomes(step) == ["drawn", "drawn"]
    assert step.state.ending == Ending(None, "abandoned")


def test_a_leaver_who_owes_a_throw_loses_the_round_and_the_match():
    state = move(START, 0, "rock").state
    assert RULES.in_round(state, 1)
    step = RULES.apply(state, 1, RULES.forfeit_action(state, 1))
    assert outcomes(step) == ["won", "lost"]
    assert not RULES.in_round(step.state, 1)
    assert RULES.vacate(step.state, 1).state.ending.winner == 0


def test_a_leaver_between_rounds_loses_the_match_but_no_round():
    step = RULES.vacate(play(("paper", "rock")).state, 0)
    assert (step.state.ending, step.results) == (Ending(1, "left"), ())


def test_leaving_an_unstarted_or_finished_match_changes_no_winner():
    assert RULES.vacate(ALONE, 0).state.ending is None
    assert RULES.vacate(play(*[("paper", "rock")] * 3).state, 0).state.ending == Ending(0, "score")


def test_conceding_takes_the_place_of_a_throw():
    state = move(START, 1, "rock").state
    assert [bool(RULES.side_actions(state, seat)) for seat in (0, 1)] == [True, False]
    step = RULES.apply(state, 0, Concede())
    assert outcomes(step) == ["lost", "won"]
    assert step.state.ending == Ending(1, "conceded")
