import pytest

from tests.support.players import ok, refusal
from tests.support.tables import SIXTEEN_AGAINST_TEN, blackjack_hand


def analysis(calculators, hand=("T", "6"), upcard="A", **more):
    return calculators.post("/blackjack/analysis", {"hand": hand, "upcard": upcard, **more})


@pytest.mark.parametrize(
    ("position", "plays", "best"),
    [
        ({}, "hit stand double surrender", "surrender"),
        ({"hand": ["K", "10♦"], "upcard": "6s"}, "hit stand double split surrender", "stand"),
        ({"hand": ["a", "1"], "rules": {"surrender": False}}, "hit stand double split", "split"),
        ({"hand": ["8", "8"], "rules": {"max_hands": 1}}, "hit stand double surrender", "surrender"),
        ({"hand": ["T", "2", "4"]}, "hit stand", "hit"),
        ({"hand": ["8", "8"], "preset": "classic", "upcard": "6"}, "hit stand", "stand"),
        ({"hand": ["5", "6"], "preset": "maverick"}, "hit stand", "hit"),
        ({"hand": ["T", "5"]}, "hit stand double surrender", "hit"),
        ({"hand": ["T", "5"], "rules": {"hit_soft_17": True}}, "hit stand double surrender", "surrender"),
    ],
)
def test_analysis_values_the_legal_plays(calculators, position, plays, best):
    answer = ok(analysis(calculators, **position))
    assert (list(answer["ev"]), answer["best"]) == (plays.split(), best)


def test_a_shoe_overrides_the_decks(calculators):
    one_deck = ok(analysis(calculators, rules={"decks": 1}))["ev"]
    assert ok(analysis(calculators, rules={"decks": 8}, shoe=[4] * 9 + [16]))["ev"] == one_deck
    assert ok(analysis(calculators))["ev"] != one_deck


@pytest.mark.parametrize(
    ("position", "code", "cause"),
    [
        ({"hand": ["K", "Q", "2"]}, "busted_hand", "bust with 22"),
        ({"hand": ["T", "X"]}, "unknown_card", "'X'"),
        ({"upcard": ""}, "unknown_card", "not a card"),
        ({"hand": ["A"] * 4, "rules": {"decks": 1}}, "not_in_shoe", "only 4 of rank A"),
        ({"shoe": [0] * 10}, "not_in_shoe", "only 0 of rank T"),
        ({"shoe": [1, 1, 0, 0, 0, 1, 0, 0, 0, 1]}, "shoe_too_small", "too few cards"),
        ({"hand": ["7"] * 3, "upcard": "T", "shoe": [0] * 6 + [4, 0, 0, 1]}, "shoe_too_small", "too few"),
        ({"hand": ["T"]}, "malformed", "hand"),
        ({"shoe": [4] * 9}, "malformed", "shoe"),
        ({"shoe": [-1] * 10}, "malformed", "shoe"),
        ({"shoe": [10**30] * 10}, "malformed", "shoe"),
        ({"rules": {"decks": 9}}, "malformed", "decks"),
        ({"preset": "vegas"}, "malformed", "preset"),
    ],
)
def test_a_position_with_no_answer_is_refused_with_its_cause(calculators, position, code, cause):
    response = analysis(calculators, **position)
    assert refusal(response) == (422, code)
    assert cause in response.json()["detail"]


def test_the_chart_comes_with_the_house_edge(calculators):
    chart = ok(calculators.post("/blackjack/chart", {}))
    squares = {square["situation"]: square for row in chart["rows"] for square in row["squares"]}
    assert (len(squares), round(chart["house_edge"], 4)) == (360, 0.0033)
    assert (squares["soft-18-4"]["best"], squares["soft-18-4"]["otherwise"]) == ("double", "stand")


def test_a_mistake_at_a_ranked_table_is_graded_counted_and_drilled(api):
    ana, other = api.player(), api.player()
    api.draws.extend([["6s", "6d", "5h", "Tc"], "9c"])
    session = ana.act(ana.open("blackjack"), "bet", amount=100)
    assert (session["view"]["dealer"]["cards"], session["view"]["grades"]) == (["6d", None], [])
    assert refusal(ana.get(f"/sessions/{session['id']}/advice")) == (409, "ranked_game")

    (grade,) = ana.act(session, "stand")["view"]["grades"]
    assert (grade["correct"], grade["advice"]["best"], round(grade["cost"])) == (False, "double", 83)
    stats = ana.stats("blackjack")
    assert (stats["net_chips"], stats["accuracy"], stats["skill_chips"]) == (100, 0, -grade["cost"])

    def next_mistake(player):
        return ok(player.post("/blackjack/drills/questions", {"drill": "mistakes"}))["question"]

    question = next_mistake(ana)
    assert (question["situation"], question["cost"], next_mistake(other)) == (
        "hard-11-6",
        grade["cost"],
        None,
    )
    asked = {name: question[name] for name in ("preset", "rules", "hand", "upcard", "plays")}
    assert ok(ana.post("/blackjack/drills/answers", asked | {"play": "double"}))["correct"]
    assert next_mistake(ana) is None
    assert ok(ana.get("/blackjack/progress"))["situations"] == {
        "hard-11-6": {"decisions": 2, "correct": 1, "mistake_cost": None}
    }
    assert (ana.stats("blackjack"), api.differences()) == (stats, [])


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ({"play": "split"}, "malformed"),
        ({"play": "insure"}, "malformed"),
        ({"plays": ["hit"]}, "malformed"),
        ({"plays": ["hit", "stand", "split"]}, "malformed"),
        ({"plays": ["insure", "decline_insurance"], "play": "insure"}, "malformed"),
        ({"hand": ["As", "Kd"]}, "no_decision"),
        ({"hand": ["Ts", "Kd", "5c"]}, "no_decision"),
        ({"hand": ["2s"] * 5, "preset": "classic"}, "not_in_shoe"),
        ({"upcard": "9x"}, "unknown_card"),
    ],
)
def test_an_answer_to_no_possible_question_is_refused_and_not_counted(calculators, answer, code):
    ana = calculators.player()
    sent = {"hand": ["As", "7d"], "upcard": "9c", "play": "hit"} | answer
    assert refusal(ana.post("/blackjack/drills/answers", sent)) == (422, code)
    assert ok(ana.get("/blackjack/progress"))["decisions"] == 0


def test_a_table_with_other_rules_gives_advice_when_asked(api):
    ana = api.player()
    session = blackjack_hand(api, ana, SIXTEEN_AGAINST_TEN, rules={"surrender": False})
    assert (session["ranked"], session["coached"]) == (False, False)
    assert ok(ana.get(f"/sessions/{session['id']}/advice"))["best"] == "hit"
