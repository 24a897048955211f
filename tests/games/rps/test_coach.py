import pytest

from tapete.games.rps.choices import CHOICES
from tests.games.rps.table import HouseTable

LETTERS = dict(zip("RPS", CHOICES, strict=True))


def after(throws, opponent="adaptive"):
    table = HouseTable(opponent=opponent, practice=True)
    for letter in throws:
        table.throw(LETTERS[letter])
    return table, table.rules.advice(table.view, table.rules.legal_actions(table.state, 0))


def test_no_throw_is_better_against_the_random_house():
    _, advice = after("RRRRRR", "random")
    assert (advice.best, advice.reason) == (CHOICES, "house_is_random")


@pytest.mark.parametrize("throws", ["", "RRR", "RPPSRSSPRR"])
def test_no_pattern_gives_no_pick(throws):
    _, advice = after(throws)
    assert (advice.best, advice.reason) == (CHOICES, "no_habit")


@pytest.mark.parametrize(
    ("throws", "expected"), [("RRRRRR", "rock"), ("PSPSPSPSP", "scissors"), ("RSPRSPRSPR", "scissors")]
)
def test_breaking_a_pattern_as_advised_beats_the_adaptive_house(throws, expected):
    table, advice = after(throws)
    assert advice.expected == expected
    assert table.throw(*advice.best) == 1
