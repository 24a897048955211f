import pytest

from tapete.engine.offers import Amounts
from tapete.engine.refusals import NotNow
from tapete.games.blackjack.ranks import count_hand, ranks_of
from tests.games.blackjack.table import Table


@pytest.mark.parametrize(
    ("cards", "total", "soft"),
    [
        ("A K", 21, True),
        ("A A 9", 21, True),
        ("A A A", 13, True),
        ("A 5 K", 16, False),
        ("K Q J", 30, False),
        ("5 A A 5", 12, False),
        ("A A A 6", 19, True),
        ("A 4", 15, True),
        ("A A", 12, True),
        ("A 7 8", 16, False),
    ],
)
def test_an_ace_counts_eleven_only_while_that_does_not_bust(cards, total, soft):
    assert count_hand(ranks_of(cards.split())) == (total, soft)


def test_a_soft_hand_that_turns_hard_is_still_in_play():
    table = Table().deal("5 A", "9 8", "A 5").play("hit", "hit")
    assert (table.view.hands[0].total, table.legal) == (12, ["hit", "stand"])


@pytest.mark.parametrize(
    ("hand", "dealer", "then", "outcome", "net"),
    [
        ("T 9", "T 8", "", "won", 10),
        ("T 8", "T 8", "", "pushed", 0),
        ("T 7", "T 8", "", "lost", -10),
        ("T 2", "T 6", "6", "won", 10),
        ("T 8", "6 A", "", "won", 10),
        ("T T", "2 3", "A T 5", "lost", -10),
    ],
)
def test_a_hand_that_stands_is_held_against_the_dealers(hand, dealer, then, outcome, net):
    table = Table().deal(hand, dealer, then).play("stand")
    assert (table.outcomes, table.result.chips, table.state.chips) == ([outcome], net, 1000 + net)
    assert table.script == []


def test_a_bust_loses_before_the_dealer_draws():
    table = Table().deal("T 6", "6 T", "K K").play("hit")
    assert (table.outcomes, table.result.chips, len(table.view.dealer.cards)) == (["bust"], -10, 2)


def test_21_stands_by_itself():
    table = Table().deal("5 6", "T 9", "K").play("hit")
    assert (table.outcomes, table.legal) == (["won"], ["bet"])


def test_a_natural_is_paid_at_once_whatever_the_dealer_would_draw():
    table = Table().deal("A K", "6 5", "T")
    assert (table.outcomes, table.result.chips, table.script) == (["blackjack"], 15, ["T"])


def test_two_naturals_push():
    assert Table().deal("A K", "Q A").outcomes == ["pushed"]


def test_the_peek_ends_the_round_before_more_is_staked():
    table = Table().deal("5 6", "K A")
    assert (table.outcomes, table.result.chips, table.result.trials) == (["lost"], -10, 0)


def test_the_hole_card_stays_hidden_until_the_dealers_turn():
    table = Table().deal("T 2", "9 Q", "3")
    assert table.view.dealer.cards == ("9c", None)
    assert table.view.dealer.total == 9
    assert "Qc" not in repr((table.view, table.events, table.play("hit").events))
    assert table.play("stand").view.dealer.cards == ("9c", "Qc")


def test_a_dealer_told_to_hit_soft_17_still_stands_on_a_hard_one():
    rules = {"hit_soft_17": True}
    table = Table(preset="classic", rules=rules).deal("T 8", "6 A", "T 2").play("stand")
    assert (table.view.dealer.total, table.script) == (17, ["2"])
    assert len(table.view.dealer.cards) == 3


def test_a_double_stakes_again_for_one_card():
    table = Table().deal("5 4", "6 T", "2 K", bet=50).play("double")
    assert (table.view.hands[0].bet, table.view.hands[0].total, table.result.chips) == (100, 11, 100)


def test_surrender_costs_half_and_is_only_for_the_first_two_cards():
    assert Table().deal("T 6", "T 7").play("surrender").result.chips == -5
    assert Table().deal("T 2", "T 7", "4").play("hit").legal == ["hit", "stand"]
    assert "surrender" not in Table().deal("8 8", "T 7", "7").play("split").legal


@pytest.mark.parametrize(
    ("hand", "hole", "plays", "net"),
    [
        ("T 9", "K", ["insure"], 0),
        ("T 9", "K", ["decline_insurance"], -10),
        ("T 9", "7", ["insure", "stand"], 5),
        ("T 6", "7", ["insure", "surrender"], -10),
        ("A K", "K", ["insure"], 10),
        ("A K", "7", ["insure"], 10),
        ("A K", "7", ["decline_insurance"], 15),
    ],
)
def test_insurance_stakes_half_at_two_to_one(hand, hole, plays, net):
    table = Table().deal(hand, f"A {hole}")
    assert table.legal == ["decline_insurance", "insure"]
    assert (table.play(*plays).result.chips, table.state.chips) == (net, 1000 + net)


def test_split_aces_get_one_card_each_and_21_is_no_natural():
    table = Table().deal("A A", "9 T", "K 9").play("split")
    assert (table.outcomes, table.result.chips) == (["won", "won"], 20)


def test_aces_are_split_once():
    table = Table().deal("A A", "9 T", "A A").play("split")
    assert table.outcomes == ["lost", "lost"]


def test_split_hands_settle_apart():
    table = Table().deal("9 9", "9 T", "5 K T").play("split", "hit", "stand")
    assert (table.outcomes, table.result.chips, table.result.outcome) == (["bust", "pushed"], -10, "lost")


def test_any_two_ten_values_split_up_to_four_hands():
    table = Table().deal("K T", "6 T", "Q J K").play("split", "split", "split")
    assert len(table.view.hands) == 4
    assert table.legal == ["hit", "stand", "double"]
    assert table.rules.staked(table.state, 0) == 40


def test_house_rules_take_plays_away():
    table = Table(rules={"decks": 1, "double_after_split": False, "max_hands": 2, "surrender": False})
    assert table.deal("8 8", "6 T", "8").legal == ["hit", "stand", "double", "split"]
    assert table.play("split").legal == ["hit", "stand"]


@pytest.mark.parametrize("preset", ["classic", "maverick"])
def test_the_plain_tables_allow_only_hit_and_stand_from_a_fresh_shoe(preset):
    table = Table(preset=preset).deal("8 8", "A 9")
    assert table.legal == ["hit", "stand"]
    table.play("stand").deal("8 8", "A 9")
    assert table.view.shoe.cards == table.view.rules.decks * 52 - 4


@pytest.mark.parametrize(
    ("dealer", "then", "total"),
    [("T 7", "tails", 17), ("7 A", "heads T tails", 18), ("T 7", "heads A heads 3", 21), ("T 9", "", 19)],
)
def test_the_maverick_flips_a_coin_on_17_and_18(dealer, then, total):
    table = Table(preset="maverick").deal("T T", dealer, then).play("stand")
    assert (table.view.dealer.total, table.script) == (total, [])


def test_every_payout_is_exact_at_every_bet():
    for bet in range(10, 501, 10):
        six_to_five = Table(preset="classic", rules={"blackjack_pays": "6:5"})
        assert six_to_five.deal("A K", "9 9", bet=bet).result.chips * 5 == bet * 6
        assert Table().deal("A K", "9 9", bet=bet).result.chips * 2 == bet * 3
        assert Table().deal("T 6", "9 9", bet=bet).play("surrender").result.chips * 2 == -bet


def test_bets_are_tens_within_the_limits_and_the_stack():
    assert Table().rules.legal_actions(Table().state, 0)[0]["amount"] == Amounts(10, 500, 10)
    for amount in (0, 15, 40, -10):
        with pytest.raises(NotNow):
            Table(chips=35).play("bet", amount=amount)


def test_nothing_is_offered_that_the_stack_cannot_pay_for():
    assert Table(chips=15).deal("8 8", "6 T").legal == ["hit", "stand", "surrender"]
    assert Table(chips=10).deal("T 9", "A 7").legal == ["hit", "stand", "surrender"]


def test_only_a_broke_player_rebuys():
    table = Table(chips=15).deal("T 7", "T 9").play("stand")
    assert table.legal == ["rebuy"]
    assert (table.play("rebuy").state.chips, table.legal) == (1005, ["bet"])
