from dataclasses import replace
from random import Random

import pytest

from tapete.engine.cards import DECK
from tapete.engine.refusals import Malformed
from tapete.engine.waits import Draw
from tapete.games.blackjack.actions import Split, Stand
from tapete.games.blackjack.coach import analyse
from tapete.games.blackjack.house import PRESETS
from tapete.games.blackjack.plays import plays_for
from tapete.games.blackjack.ranks import RANKS, full_counts, without
from tapete.games.blackjack.shoe import cards_in
from tests.games.blackjack.plain import PlainAnalysis
from tests.games.blackjack.table import Table

CASINO = PRESETS["casino"]


def analysed(hand, upcard, house=CASINO, shoe=None):
    unseen = without(shoe or full_counts(house.decks), (*hand, upcard))
    return analyse(hand, upcard, unseen, plays_for(hand, house), house)


@pytest.mark.parametrize("seed", range(24))
def test_values_agree_with_a_plain_recursion_in_ragged_shoes(seed):
    random = Random(seed)
    upcard, first = (*RANKS, 1, 10)[seed % 12], random.randint(1, 9)
    hand = (first, first if seed % 3 == 0 else random.randint(5, 9))
    unseen = (*(random.randint(0, 2) for _ in range(5)), *(random.randint(2, 5) for _ in range(5)))
    house = replace(CASINO, max_hands=2, hit_soft_17=seed % 2 == 0, dealer_flips_coin=seed % 5 == 0)
    advice = analyse(hand, upcard, unseen, plays_for(hand, house), house)
    plain = PlainAnalysis(upcard, house.hit_soft_17, house.dealer_flips_coin)
    assert advice.ev == pytest.approx(plain.values(hand, unseen) | {"surrender": -0.5}, abs=1e-12)
    busts = sum(chance for rank, chance in plain.next_cards(unseen) if sum(hand) + rank > 21)
    assert advice.hit_busts == pytest.approx(busts, abs=1e-12)


@pytest.mark.parametrize("max_hands", [2, 3, 4])
def test_the_value_of_resplits_is_the_mean_of_every_way_that_the_real_round_can_go(max_hands):
    """With only eights and tens left, the best play is to split every pair and stand on the rest."""
    table = Table(rules={"decks": 1}).deal("8 8", "7 T")
    rules = table.rules
    rules.house = replace(rules.house, max_hands=max_hands, decks=8)

    def mean_net(state):
        if state.phase == "betting":
            return (state.chips - 1000) / 10
        if not isinstance(rules.waits_for(state), Draw):
            can_split = {"type": "split"} in rules.legal_actions(state, 0)
            return mean_net(rules.apply(state, 0, Split() if can_split else Stand()).state)
        return sum(
            int(left) / cards_in(state.shoe) * mean_net(rules.apply_draw(state, card).state)
            for card, left in zip(DECK, state.shoe, strict=True)
            if left != "0"
        )

    def with_hole(hole):
        shoe = "".join(str({"8s": 7, "Ts": 8}.get(card, 0) - (card == hole)) for card in DECK)
        return mean_net(replace(table.state, shoe=shoe, dealer=("7c", hole)))

    unseen = (0, 0, 0, 0, 0, 0, 0, 7, 0, 8)
    advice = analyse((8, 8), 7, unseen, ["split"], rules.house)
    assert advice.ev["split"] == pytest.approx((7 * with_hole("8s") + 8 * with_hole("Ts")) / 15, abs=1e-12)


def test_15_against_an_ace_is_a_hit_unless_the_dealer_hits_soft_17():
    assert analysed((10, 5), 1).best == "hit"
    assert analysed((10, 5), 1, replace(CASINO, hit_soft_17=True)).best == "surrender"


def test_the_cards_matter_and_not_only_their_total():
    no_surrender = replace(CASINO, surrender=False)
    assert analysed((10, 6), 10, no_surrender).best == "hit"
    assert analysed((4, 5, 7), 10, no_surrender).best == "stand"


def test_a_natural_is_worth_what_the_table_pays():
    assert analysed((1, 10), 10).ev["stand"] == 1.5
    assert analysed((1, 10), 10, replace(CASINO, blackjack_pays=1.2)).ev["stand"] == 1.2


def test_a_shoe_of_only_tens_is_certain():
    advice = analysed((5, 6), 6, shoe=(0, 0, 0, 0, 1, 2, 0, 0, 0, 12))
    assert (advice.ev["double"], advice.dealer_busts) == pytest.approx((2, 1))


@pytest.mark.parametrize(
    ("shoe", "code"),
    [
        ((1, 0, 0, 0, 1, 0, 0, 0, 0, 9), "not_in_shoe"),
        ((1, 0, 0, 0, 1, 1, 0, 0, 0, 0), "shoe_too_small"),
        ((1, 2, 0, 0, 1, 1, 0, 0, 0, 0), "shoe_too_small"),
        ((1, 0, 0, 0, 1, 1, 0, 0, 0, 9), "certain_blackjack"),
    ],
)
def test_a_shoe_with_no_answer_is_refused(shoe, code):
    with pytest.raises(Malformed) as refusal:
        analysed((5, 6), 1, shoe=shoe)
    assert refusal.value.code == code
