import json

import pytest

from tests.games.blackjack.reference import edge_error, value_errors
from tests.support.reference import reference_file


def rule_sets(name):
    return json.loads(reference_file(name).read_text())["rule_sets"]


@pytest.mark.parametrize("number", range(4))
def test_values_agree_with_an_outside_analyser(number):
    errors = list(value_errors(rule_sets("blackjack_ev.json")[number], every=3))
    assert {name for name, _ in errors} >= {"stand", "hit", "double", "no_resplit", "resplit4"}
    assert all(error < (0.005 if name == "resplit4" else 1e-9) for name, error in errors)


@pytest.mark.parametrize("number", [8, 10, 13, 14])
def test_house_edges_agree_with_an_outside_analyser(number):
    assert edge_error(rule_sets("blackjack_edges.json")[number]) < 0.02
