import json

import pytest

from tapete.games.holdem.odds.equity import equity
from tapete.games.holdem.odds.range_text import parse_range
from tapete.games.holdem.solver.push_fold import HANDS, matchups, push_fold
from tests.support.reference import reference_file


@pytest.mark.parametrize(("hand", "rival"), [("AKs", "QQ"), ("72o", "A7s"), ("55", "54s")])
def test_the_stored_matchups_are_the_calculators(hand, rival):
    mine = next(iter(parse_range(hand)))
    shares = [
        equity((mine, each)).hands[0].equity for each in parse_range(rival) if not set(each) & set(mine)
    ]
    assert matchups()[2][HANDS.index(hand), HANDS.index(rival)] == pytest.approx(
        sum(shares) / len(shares), abs=1e-6
    )


@pytest.mark.parametrize(("stack", "ante"), [(1, 0), (2.5, 0), (8, 0.125), (50, 0)])
def test_every_hand_takes_its_better_choice(stack, ante):
    answer = push_fold(stack, ante)
    assert answer.exploitability <= 1e-6
    for chances, values, fold in (
        (answer.shove, answer.shove_values, -0.5 - ante),
        (answer.call, answer.call_values, -1 - ante),
    ):
        assert all(
            abs(chances[hand] - (values[hand] > fold)) < 0.02
            for hand in HANDS
            if abs(values[hand] - fold) > 0.01
        )


def test_it_agrees_with_the_referee():
    for case in json.loads(reference_file("holdem_solved.json").read_text())["push_fold"]:
        answer = push_fold(case["stack_bb"])
        assert answer.value == pytest.approx(case["small_blind_value_bb"], abs=2e-5)
        assert (answer.shove_share, answer.call_share) == pytest.approx(
            (case["shove_share"], case["call_share"]), abs=1e-3
        )
        for ours, theirs in ((answer.shove, case["shove"]), (answer.call, case["call"])):
            assert ours == pytest.approx({hand: theirs.get(hand, 0) for hand in HANDS}, abs=0.05)
