import pytest

from tapete.engine.cards import parse_cards
from tapete.games.holdem.coach import SuggestedMove
from tapete.games.holdem.odds.range_text import combo_of, parse_range
from tapete.games.holdem.review import assumed, drills, solved
from tapete.games.holdem.review.decisions import Faced, review_decision
from tapete.games.holdem.review.luck import all_in_of
from tests.games.holdem.tables import Night


def graded(night, type, amount=None, solver=True):
    seat = night.to_act
    offers = night.rules.legal_actions(night.state, seat)
    return review_decision(Faced(night.view(seat), offers, SuggestedMove(type, amount)), solver)


def river(hands, stacks=(2000, 2000)):
    """The first two cards act first. The pot is 40."""
    return Night(stacks).deal(hands, "AsKsQs", "7d", "2c").play("call", *["check"] * 5)


@pytest.mark.parametrize("seldom", [0, 2])
def test_folding_the_nuts_costs_the_pot_whether_or_not_the_bet_was_expected(monkeypatch, seldom):
    monkeypatch.setattr(solved, "_SELDOM", seldom)
    decision = graded(river("3c4d JsTs", (60, 2000)).play(("bet", 40)), "fold")
    assert (decision.basis, decision.best.type, decision.cost) == ("solved", "call", 80 / 20)


def test_a_hopeless_call_costs_what_the_shorter_stack_pays():
    decision = graded(river("JsTs 3c4d", (2000, 420)).play(("bet", 1980)), "call")
    assert (decision.basis, decision.best.type) == ("solved", "fold")
    assert decision.equity < 0.1  # It ties with a few bluffs.
    assert decision.cost == pytest.approx((400 - decision.equity * 840) / 20, abs=0.02)


def test_the_spot_has_the_real_bet_for_a_size_near_it_and_the_hand_held_and_fits_in_an_address():
    spot = graded(river("JsTs 3c4d").play(("bet", 32)), "fold", solver=False).spot
    assert spot.bet_sizes == (0.33, 0.8, 1.5)
    assert parse_range(spot.ranges[1])[combo_of(parse_cards("3c4d"))] > 0
    assert all(len(parse_range(text)) > 100 and len(text) <= assumed.MAX_WRITTEN for text in spot.ranges)


def test_a_fold_that_could_have_checked_is_never_the_best():
    assert graded(river("JsTs 3c4d"), "fold").cost >= 2
    assert graded(river("3c4d JsTs"), "fold").best.type != "fold"


def test_the_basis_follows_the_street_and_the_players_left():
    night = Night((100,) * 3).deal("AhAd 7c2d 9s8s", "Kh7d2s", "3c")
    bases = []
    for move in ["call", "call", "check", "check", "check", "check", "check"]:
        bases.append(graded(night, move).basis)
        night.play(move)
    assert bases == ["chart"] * 3 + ["estimate"] * 4
    night.play(("bet", 40), "fold")
    assert graded(night, "call").basis == "solved"
    assert graded(night, "call", solver=False).basis == "estimate"


def test_aces_are_not_folded_and_rags_are():
    night = Night((2000,) * 3).deal("2c3d 4c5d AhAd")
    assert graded(night, "fold").cost > 2
    assert graded(night, "raise", 60).cost == 0
    night = Night((2000,) * 3).deal("2c3d 4c5d 7h2d")
    assert graded(night, "fold").cost == 0
    assert graded(night, "raise", 2000).cost > 0.5


def test_luck_is_counted_pot_by_pot_from_where_the_betting_ended():
    # On the turn the flush draw has 7 clean rivers of 42 or 44, and it comes in.
    night = Night((1000, 100, 1000)).deal("KcKd 2s2d AhQh", "Kh7h3c", "9s", "4h")
    night.play("call", "call", "check", "check", "check", "check", ("bet", 980), "call", "call")
    assert night.state.hand.board == parse_cards("Kh7h3c9s4h")
    all_in = all_in_of(night.told(1), 1)
    assert (all_in.won, all_in.expected, all_in.luck) == (300, 50, 12.5)
    assert all_in_of(night.told(0), 0).expected == 0
    assert all_in_of(river("JsTs 3c4d").check_down().told(0), 0) is None


def test_the_mistakes_kept_are_the_costliest_and_a_mended_one_stays_mended():
    found = [drills.Mistake(f"s.{number}.0", number) for number in range(1, drills.MAX_MISTAKES + 6)]
    practice = drills.practice_in(drills.with_mistakes(None, found))
    assert [mistake.cost for mistake in practice.mistakes] == list(range(205, 5, -1))
    memory = drills.with_answer(drills.with_mistakes(None, found[:3]), "mistakes", "s.3.0", right=True)
    practice = drills.practice_in(drills.with_mistakes(memory, found[:3]))
    asked = [drills.next_mistake(practice, after).id for after in (None, "s.2.0", "s.1.0")]
    assert asked == ["s.2.0", "s.1.0", "s.2.0"]
