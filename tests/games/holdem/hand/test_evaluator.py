import json
from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb
from random import Random

import pytest
from pokerkit import StandardHighHand

from tapete.engine.cards import DECK, RANKS, SUITS, parse_cards
from tapete.games.holdem.hand.evaluator import BestHand, best_hand, rank_key, strength, unsuited_strength
from tests.games.holdem.counts import counts_of
from tests.support.reference import reference_file


def of(text):
    return strength(parse_cards(text))


@pytest.fixture(scope="module")
def five_card_counts():
    return counts_of(Counter(map(strength, combinations(DECK, 5))))


def test_every_five_card_hand_falls_where_combinatorics_says(five_card_counts):
    unpaired, straights, unsuited = comb(13, 5), 10, 4**5 - 4
    classes_and_suitings = {
        "straight_flush": (straights, 4),
        "quads": (13 * 12, 4),
        "full_house": (13 * 12, 4 * 6),
        "flush": (unpaired - straights, 4),
        "straight": (straights, unsuited),
        "trips": (13 * comb(12, 2), 4 * 4**2),
        "two_pair": (comb(13, 2) * 11, 6 * 6 * 4),
        "pair": (13 * comb(12, 3), 6 * 4**3),
        "high_card": (unpaired - straights, unsuited),
    }
    for category, (classes, suitings) in classes_and_suitings.items():
        assert five_card_counts[category] == {"hands": classes * suitings, "classes": classes}


def test_the_five_card_counts_are_the_reference_ones(five_card_counts):
    assert five_card_counts == json.loads(reference_file("holdem_counts.json").read_text())["five_card"]


def test_the_short_cut_for_seven_cards_tells_all_ranks_apart():
    for ranks in combinations_with_replacement(RANKS, 7):
        cards = [rank + SUITS[place % 4] for place, rank in enumerate(ranks)]
        if len(set(cards)) == 7:
            assert strength(cards) == unsuited_strength(rank_key(cards))


def test_the_short_cut_for_seven_cards_finds_every_flush_and_no_other():
    for suits in combinations_with_replacement(SUITS, 7):
        cards = [rank + suit for rank, suit in zip("2479JQA", suits, strict=True)]
        assert best_hand(cards).category == ("flush" if max(Counter(suits).values()) >= 5 else "high_card")


@pytest.mark.parametrize("size", [6, 7])
@pytest.mark.parametrize("deck", [DECK, DECK[:20] + DECK[-4:], DECK[::2]], ids=["all", "low", "two suits"])
def test_a_hand_is_as_strong_as_its_best_five_cards(size, deck):
    random = Random(size)
    for _ in range(300):
        cards = random.sample(deck, size)
        five = best_hand(cards).cards
        assert set(five) <= set(cards)
        assert strength(cards) == strength(five) == max(map(strength, combinations(cards, 5)))


def test_hands_are_ordered_as_pokerkit_orders_them():
    random = Random(1)
    hands = [random.sample(deck, 5) for deck in (DECK, DECK[:16], DECK[::4]) for _ in range(400)]
    for weaker, stronger in pairwise(sorted(hands, key=strength)):
        theirs = StandardHighHand("".join(weaker)), StandardHighHand("".join(stronger))
        assert theirs[0] == theirs[1] if strength(weaker) == strength(stronger) else theirs[0] < theirs[1]


@pytest.mark.parametrize(
    ("cards", "category", "five", "ranks"),
    [
        ("As 2d 3c 4h 5s Kd Qd", "straight", "5s 4h 3c 2d As", "5"),
        ("Qs Kd Ac 2h 3s", "high_card", "Ac Kd Qs 3s 2h", "AKQ32"),
        ("2s 3d 4c 5h 6s 6d Kc", "straight", "6s 5h 4c 3d 2s", "6"),
        ("5h 6h 7h 8h 9s Kh 2c", "flush", "Kh 8h 7h 6h 5h", "K8765"),
        ("9s 5h 6h 7h 8h 9h Ts", "straight_flush", "9h 8h 7h 6h 5h", "9"),
        ("6c Qc Ad 6s Ac 3s 3d", "two_pair", "Ad Ac 6c 6s Qc", "A6Q"),
        ("4c 4d 4h 9c 9d 9h As", "full_house", "9c 9d 9h 4c 4d", "94"),
        ("4c 4d 4h 4s 9d 9h Ks", "quads", "4c 4d 4h 4s Ks", "4K"),
        ("7c 2d 7h Ks 7s 9d", "trips", "7c 7h 7s Ks 9d", "7K9"),
        ("Jc 2d Jh Ks 7s 9d 3c", "pair", "Jc Jh Ks 9d 7s", "JK97"),
    ],
)
def test_a_hand_is_named_with_its_best_five_in_reading_order(cards, category, five, ranks):
    assert best_hand(parse_cards(cards)) == BestHand(category, parse_cards(five), tuple(ranks))


def test_a_third_pair_is_no_kicker():
    assert of("6c Qc Ad 6s Ac Td Js") == of("6c Qc Ad 6s Ac 3s 3d")


def test_the_wheel_is_the_lowest_straight():
    assert of("As Ad Ac Kh Qs") < of("As 2d 3c 4h 5s") < of("2d 3c 4h 5s 6s")
