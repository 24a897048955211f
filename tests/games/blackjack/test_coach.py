from random import Random

import pytest

from tapete.engine.refusals import NotNow
from tapete.games.blackjack.chart import chart_of
from tapete.games.blackjack.progress import Progress
from tapete.games.blackjack.stats import figures_of
from tests.games.blackjack.table import Table, rules_of


@pytest.mark.parametrize(
    ("hand", "dealer", "best", "reason"),
    [
        ("T 9", "7 9", "stand", "strong_hand"),
        ("A 8", "7 9", "stand", "keep_soft_hand"),
        ("T 4", "6 9", "stand", "let_dealer_bust"),
        ("3 4", "9 9", "hit", "cannot_bust"),
        ("T 4", "8 9", "hit", "standing_loses_more"),
        ("5 6", "6 9", "double", "double_while_ahead"),
        ("A A", "6 9", "split", "split_to_win_more"),
        ("8 8", "T 9", "split", "split_to_lose_less"),
        ("T 6", "T 9", "surrender", "half_is_cheaper"),
        ("T 6", "A 9", "decline_insurance", "insurance_overpriced"),
    ],
)
def test_the_coach_names_the_best_play_and_why(hand, dealer, best, reason):
    table = Table(practice=True).deal(hand, dealer)
    assert (table.advice.best, table.advice.reason, list(table.advice.ev)) == (best, reason, table.legal)


def test_the_reason_comes_with_its_numbers():
    advice = Table(practice=True).deal("T 4", "6 9").advice
    assert advice.dealer_busts == pytest.approx(0.42, abs=0.005)
    assert advice.hit_busts == pytest.approx((24 + 24 + 95) / 309)


def test_a_pair_that_the_stack_cannot_split_or_double_gets_a_legal_play_and_a_fair_grade():
    table = Table(chips=10, practice=True).deal("8 8", "6 T", "T")
    assert (table.advice.best, table.advice.situation) == ("stand", "hard-16-6")
    assert table.play("stand").view.grades[0].correct


def test_there_is_no_advice_between_rounds():
    with pytest.raises(NotNow):
        _ = Table(practice=True).advice


def test_counting_takes_account_of_the_cards_seen_and_never_of_the_hole_card():
    def after_small_cards(hole, **settings):
        table = Table(practice=True, rules={"decks": 1}, **settings)
        table.deal("2 3", "4 5", "2 3 4 6 2 6").play("hit", "hit", "hit", "hit", "stand")
        return table.deal("9 7", f"A {hole}")

    counting = after_small_cards("K", count_cards=True)
    assert counting.view.shoe.seen == (1, 3, 2, 2, 1, 2, 1, 0, 1, 0)
    assert (counting.advice.best, counting.advice.dealer_blackjack) == ("insure", pytest.approx(16 / 39))
    other_hole = after_small_cards("5", count_cards=True)
    assert (other_hole.view, other_hole.advice) == (counting.view, counting.advice)
    assert after_small_cards("K").advice.best == "decline_insurance"
    assert after_small_cards("K").view.shoe.seen is None


def test_counting_answers_down_to_the_last_card_and_what_it_advised_is_never_a_mistake():
    table = Table(chips=10**6, practice=True, count_cards=True, rules={"decks": 1, "penetration": 0.9})
    counted, departures = set(), 0
    for _ in range(120):
        table.play("bet", amount=10)
        while "bet" not in table.legal:
            advice = table.advice
            counted.add(advice.counted)
            table.play(advice.best)
        assert all(grade.correct and grade.cost == 0 for grade in table.view.grades)
        assert table.result.detail["mistakes"] == 0
        departures += sum(grade.advice.counted for grade in table.view.grades)
    assert counted == {True, False}
    assert departures > 5
    assert Progress(table.memory).mistake_costs() == {}


def test_a_play_that_neither_the_count_nor_the_chart_supports_is_still_a_mistake():
    table = Table(practice=True, count_cards=True).deal("T 9", "6 T", "9").play("hit")
    assert not table.view.grades[0].correct
    assert list(Progress(table.memory).mistake_costs()) == ["hard-19-6"]


@pytest.mark.parametrize("settings", [{}, {"rules": {"decks": 1}}, {"preset": "maverick"}])
def test_every_decision_is_graded_as_the_coach_would_have_valued_it(settings):
    table, random = Table(chips=10**6, practice=True, **settings), Random(3)
    for _ in range(60):
        table.play("bet", amount=100)
        costs = []
        while "bet" not in table.legal:
            assert table.view.grades == ()
            advice = table.advice
            play = "split" if "split" in table.legal else random.choice([advice.best, *table.legal])
            costs.append(100 * (advice.ev[advice.best] - advice.ev[play]))
            table.play(play)
        assert [grade.cost for grade in table.view.grades] == pytest.approx(costs, abs=0.011)
        assert all(grade.correct for grade, cost in zip(table.view.grades, costs, strict=True) if cost == 0)


def test_a_mistake_costs_the_same_whether_or_not_it_wins():
    lucky = Table().deal("T 8", "6 T", "3 2", bet=100).play("hit")
    unlucky = Table().deal("T 8", "6 T", "9", bet=100).play("hit")
    assert (lucky.result.chips, unlucky.result.chips) == (100, -100)
    assert lucky.view.grades[0].cost == unlucky.view.grades[0].cost == pytest.approx(89, abs=1)
    assert (lucky.result.score, lucky.result.trials) == (0, 1)


def test_walking_away_is_graded_as_the_stand_that_it_is():
    table = Table().deal("5 6", "A 7")
    while table.rules.in_round(table.state, 0):
        table.play(table.rules.forfeit_action(table.state, 0).type)
    assert (table.result.chips, table.result.score, table.result.trials) == (-10, 1, 2)


def test_net_chips_are_the_house_edge_and_skill_and_luck():
    table = Table().deal("T 8", "6 T", "3 2", bet=100).play("hit")
    figures = figures_of(table.result.counts, table.result.peaks)
    assert (figures["net_chips"], figures["accuracy"], figures["house_edge_chips"]) == (100, 0, -0.33)
    assert figures["skill_chips"] == -table.view.grades[0].cost
    assert figures["luck_chips"] == pytest.approx(100 + 0.33 - figures["skill_chips"])
    assert figures_of({}, {})["accuracy"] is None


def test_surrender_and_the_payout_move_the_house_edge():
    def edge(**rules):
        return 100 * rules_of(rules=rules).strategy.house_edge

    assert edge(surrender=False) - edge() == pytest.approx(0.07, abs=0.01)
    assert edge(blackjack_pays="6:5") - edge() == pytest.approx(1.36, abs=0.01)


def chart_rows(**settings):
    letters = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
    return {
        f"{row.kind} {row.label}": "".join(letters[square.best] for square in row.squares)
        for row in chart_of(rules_of(**settings).strategy).rows
    }


def test_the_casino_chart_is_basic_strategy():
    expected = {
        "hard 9": "HDDDDHHHHH",
        "hard 11": "DDDDDDDDDH",
        "hard 12": "HHSSSHHHHH",
        "hard 15": "SSSSSHHHRH",
        "hard 16": "SSSSSHHRRR",
        "soft 13": "HHHDDHHHHH",
        "soft 18": "SDDDDSSHHH",
        "pair 4": "HHHPPHHHHH",
        "pair 9": "PPPPPSPPSS",
        "pair A": "PPPPPPPPPP",
    }
    assert expected.items() <= chart_rows().items()


def test_the_chart_follows_the_tables_rules():
    assert chart_rows(rules={"decks": 1})["hard 11"] == "DDDDDDDDDD"
    classic = chart_rows(preset="classic")
    assert set("".join(classic.values())) == {"H", "S"}
    assert "pair 8" not in classic
