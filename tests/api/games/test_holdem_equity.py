from math import comb

import pytest

from tapete.engine.cards import parse_cards
from tapete.games.holdem.odds.range_equity import range_equity
from tapete.games.holdem.odds.written_deal import live_ranges, parse_hand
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
        ({"hands": ["AsAh", "QQ+,AX"]}, "bad_range", "AX"),
        ({"hands": ["AsAh", "AA"], "board": "Ad2c3c"}, "empty_range", "Range 2"),
        ({"hands": ["AA", "AA", "AA"]}, "ranges_collide", "share cards"),
        ({"hands": ["AA", "AA", "AA"], "board": "2c3c4c"}, "ranges_collide", "share cards"),
        ({"hands": ["As", "any"]}, "hand_size", "Hand 1"),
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


def test_a_range_is_the_weighted_mean_of_its_hands(calculators):
    def share(*hands):
        return ok(ask(calculators, hands=hands, board="9h6hKd"))["hands"][0]["equity"]

    mean = (share("Ah2h", "9s9c") + 0.5 * share("Ah2h", "QhJh")) / 1.5
    assert share("Ah2h", "9s9c,QhJh:0.5,AhKs") == pytest.approx(mean)


def test_an_unknown_rival_is_counted_after_the_flop_and_sampled_before(calculators):
    turn = ok(ask(calculators, hands=["AsKs", "????"], board="QsJsTs2d"))
    assert (turn["exact"], turn["boards"], turn["hands"][0]["equity"]) == (True, comb(46, 2) * 44, 1)
    aces = ok(ask(calculators, hands=["AsAh", "any"]))
    assert not aces["exact"]
    assert 0 < aces["margin"] < 0.003
    assert aces["hands"][0]["equity"] == pytest.approx(0.85204, abs=2 * aces["margin"])


def test_a_sample_agrees_with_the_count():
    board = parse_cards("Qh7h2c3d")
    ranges = live_ranges([parse_hand(text) for text in ("AhKh", "any", "QQ+,AK:0.3")], board)
    counted, sampled = range_equity(ranges, board), range_equity(ranges, board, counted=0)
    assert (counted.exact, sampled.exact) == (True, False)
    for exact, near in zip(counted.hands, sampled.hands, strict=True):
        assert near.equity == pytest.approx(exact.equity, abs=2 * sampled.margin)


def test_a_range_is_shown_as_it_was_read(calculators):
    read = ok(calculators.post("/holdem/range", {"range": "aks:50%, 2c2d"}))["hands"]
    assert read == {"AcKc": 0.5, "AdKd": 0.5, "AhKh": 0.5, "AsKs": 0.5, "2d2c": 1}
