from math import comb

import pytest

from tests.support.players import ok, refusal

TEN_HANDS = [f"{rank}c{rank}d" for rank in "23456789TJ"]


def ask(calculators, **body):
    return calculators.post("/holdem/equity", body)


def test_equity_needs_no_token(calculators):
    assert ok(ask(calculators, hands=["Ah2h", "9s9c"], board="9h6hKd3c")) == {
        "exact": True,
        "boards": 44,
        "hands": [{"win": 7, "tie": 0, "equity": 7 / 44}, {"win": 37, "tie": 0, "equity": 37 / 44}],
    }


@pytest.mark.parametrize("count", [2, 3, 9])
def test_it_is_exact_before_the_flop(calculators, count):
    answer = ok(ask(calculators, hands=TEN_HANDS[:count]))
    assert (answer["exact"], answer["boards"]) == (True, comb(52 - 2 * count, 5))
    assert sum(hand["equity"] for hand in answer["hands"]) == pytest.approx(1)


def test_cards_may_be_written_as_people_type_them(calculators):
    typed = ask(calculators, hands=["10♦ 10♣", "as, KS"], board="2C 7♠️ 10s")
    assert ok(typed) == ok(ask(calculators, hands=["TdTc", "AsKs"], board="2c7sTs"))


@pytest.mark.parametrize("board", [None, "", " "])
def test_a_blank_board_is_no_board(calculators, board):
    assert ok(ask(calculators, hands=TEN_HANDS[:2], board=board))["boards"] == comb(48, 5)


@pytest.mark.parametrize(
    ("body", "code", "named"),
    [
        ({"hands": ["AsAh", "AsKd"]}, "duplicate_card", "As"),
        ({"hands": ["AsAs", "KdKc"]}, "duplicate_card", "As"),
        ({"hands": ["AsAh", "KdKc"], "board": "2c7dkc"}, "duplicate_card", "Kc"),
        ({"hands": ["AsAh", "Kd1c"]}, "unknown_card", "1c"),
        ({"hands": ["AsAh", "????"]}, "unknown_card", "??"),
        ({"hands": ["AsAh", "Kd"]}, "hand_size", "Hand 2"),
        ({"hands": ["AsAhAd", "KdKc"]}, "hand_size", "Hand 1"),
        ({"hands": ["AsAh", "KdKc"], "board": "2c7d"}, "board_size", "not 2"),
        ({"hands": ["AsAh", "KdKc"], "board": "2c3c4c5c6c7c"}, "board_size", "not 6"),
        ({"hands": ["AsAh"]}, "malformed", "hands"),
        ({"hands": TEN_HANDS}, "malformed", "hands"),
        ({"hands": "AsAh KdKc"}, "malformed", "hands"),
        ({"hands": ["AsAh", 5]}, "malformed", "hands"),
        ({"hands": ["AsAh", "Kd" * 5000]}, "malformed", "hands"),
        ({"hands": ["AsAh", "KdKc"], "flop": "2c7d9h"}, "malformed", "flop"),
    ],
)
def test_an_impossible_deal_is_refused_by_name(calculators, body, code, named):
    response = ask(calculators, **body)
    assert refusal(response) == (422, code)
    assert named in response.json()["detail"]
