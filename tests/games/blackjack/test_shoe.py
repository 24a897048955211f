from collections import Counter
from dataclasses import replace
from random import Random

from tapete.engine.cards import DECK
from tapete.engine.rules import Luck
from tapete.games.blackjack.shoe import full_shoe, pick, take
from tests.games.blackjack.table import Table, rules_of


def chi_square(counts, expected):
    return sum((counts[cell] - mean) ** 2 / mean for cell, mean in expected.items())


def within_chance(statistic, freedom):
    return abs(statistic - freedom) < 4 * (2 * freedom) ** 0.5


def test_every_card_is_as_likely_at_every_depth_of_the_shoe():
    random, places, shuffles = Random(1), Counter(), 600
    for _ in range(shuffles):
        shoe = full_shoe(1)
        for depth in range(52):
            card = pick(shoe, 1, random)
            shoe = take(shoe, [card])
            places[card, depth] += 1
    expected = {(card, depth): shuffles / 52 for card in DECK for depth in range(52)}
    assert within_chance(chi_square(places, expected), 51 * 52)


def test_a_deal_follows_the_copies_that_are_left():
    rules, luck = rules_of(), Luck(Random(2))
    shoe = "".join(str(1 + place % 6) for place in range(52))
    state = replace(rules.opening(), shoe=shoe, phase="deal")
    dealt = Counter(card for _ in range(5000) for card in rules.draw(state, luck))
    size = sum(map(int, shoe))
    expected = {card: 20_000 * int(left) / size for card, left in zip(DECK, shoe, strict=True)}
    assert within_chance(chi_square(dealt, expected), 51)


def test_the_shoe_is_shuffled_only_between_rounds_once_the_cut_card_is_out():
    table, shuffles = Table(chips=10**6), 0
    for _ in range(200):
        before = table.view.shoe.cards
        shuffled = "shoe_shuffled" in [event.type for event in table.play("bet", amount=10).events]
        assert shuffled == (before <= 78)
        shuffles += shuffled
        while "bet" not in table.legal:
            table.play(table.rules.forfeit_action(table.state, 0).type)
    assert shuffles >= 3


def test_four_split_hands_begun_next_to_the_cut_card_end_with_no_card_twice():
    table = Table(rules={"decks": 1, "penetration": 0.9})
    last_cards = {"8c", "8d", "8h", "8s", "6c", "Tc"}
    table.state = replace(table.state, shoe="".join(str(int(card in last_cards)) for card in DECK))
    table.deal("8 8", "6 T", "8 8 2").play("split", "split", "split")
    assert "shoe_shuffled" in [event.type for event in table.events]
    table.script = None
    while "hit" in table.legal:
        table.play("hit")
    cards = [*table.view.dealer.cards, *(card for hand in table.view.hands for card in hand.cards)]
    assert len(table.outcomes) == 4
    assert len(cards) == len(set(cards)) == 52 - table.view.shoe.cards
