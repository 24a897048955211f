from math import comb
from random import Random

import pytest

from tapete.engine.cards import parse_cards
from tapete.engine.offers import require_offered
from tapete.games.holdem import bots, coach
from tapete.games.holdem.coach import HoldemDraw, SuggestedMove, advise
from tapete.games.holdem.odds.outs import outs_of
from tests.games.holdem.tables import GAME, Night


def advice_at(night):
    return advise(night.view(night.to_act), night.rules.legal_actions(night.state, night.to_act))


def heads_up(*draws):
    """The first two cards are the big blind's, who acts first after the flop."""
    return Night((2000, 2000)).deal(*draws).play("call", "check")


@pytest.mark.parametrize(
    ("hole", "board", "count"),
    [
        ("Ah Kh", "7h 2h 9c", 15),  # A flush draw and two unpaired cards.
        ("9c 8d", "7h 6s 2c", 14),  # Open-ended, likewise.
        ("9h 8h", "7h 6h 2c", 21),  # The two cards that make both are counted once.
        ("7c 7d", "7h Ks 2c", 7),  # A set fills up when the board pairs.
        ("7c 7d", "7h Ks 2c 9d", 10),
        ("Kc 7d", "7h Ks 2c", 4),
        ("Ac Kd", "Kh 7s 2c", 5),  # A pair on the board is everyone's.
        ("Qc Qd", "Kh 7s 2c", 2),
        ("2c 2h", "9s Ts Js Qs", 1),  # So is a flush or a straight that lies on it: one deuce is left.
        ("Ac Kd", "7h 7s 7c", 6),  # So are its quads.
        ("As Ks", "Qs Js Ts", 0),
        ("Ah Kh", "7h 2h 9c 3d 4s", 0),
        ("Ah Kh", "", 0),
    ],
)
def test_outs(hole, board, count):
    assert len(outs_of(parse_cards(hole), parse_cards(board))) == count


def test_a_draw_facing_a_bet():
    night = heads_up("2c3d AhKh", "7h2h9c").play(("bet", 20))
    advice = advice_at(night)
    assert (advice.to_call, advice.pot, advice.pot_odds, advice.opponents) == (20, 60, 0.25, 1)
    assert advice.draws == (
        HoldemDraw("flush", parse_cards("3h 4h 5h 6h 8h 9h Th Jh Qh")),
        HoldemDraw("pair", parse_cards("Kc Kd Ks Ac Ad As")),
    )
    assert advice.outs_chance == pytest.approx(1 - 32 / 47 * 31 / 46)
    assert advice.action.type in ("call", "raise")


@pytest.mark.parametrize(("players", "known"), [(2, 0.852), (3, 0.734), (6, 0.492), (9, 0.346)])
def test_aces_have_their_known_equity_within_the_stated_error(players, known):
    night = Night((2000,) * players)
    others = list(parse_cards("2c2d 3c3d 4c4d 5c5d 6c6d 7c7d 8c8d 9c9d"))[: 2 * players - 2]
    place = 2 * min(2, players - 1)
    advice = advice_at(night.deal("".join([*others[:place], "AsAh", *others[place:]])))
    assert not advice.exact
    assert 0.005 < advice.margin < 0.01
    assert advice.equity == pytest.approx(known, abs=1.5 * advice.margin)
    assert (advice.opponents, advice.outs, advice.action.type) == (players - 1, (), "raise")


def test_the_river_is_exact_heads_up():
    night = heads_up("KhKd 2c3d", "KsKc9h", "4d", "4s").play(*["check"] * 4)
    advice = advice_at(night)
    assert (advice.exact, advice.margin, advice.equity, advice.pot_odds) == (True, 0, 1, 0)


def test_ties_count_as_shares():
    night = heads_up("2c2d 3c3d", "AsKhQd", "Jc", "Ts").play(*["check"] * 4)
    assert advice_at(night).equity == 0.5


def test_the_turn_is_exact_heads_up():
    # Only K, Q and J of clubs together beat these quads, and any of the three can be the river.
    advice = advice_at(heads_up("AhAd 2c3d", "AsAcTc", "2d").play("check", "check"))
    assert advice.exact
    assert advice.equity == pytest.approx(1 - 3 / (46 * comb(45, 2)), abs=1e-12)


def test_a_short_stack_is_priced_on_what_it_can_win():
    night = Night((100, 2000)).deal("7c2d AsAh").play(("raise", 2000))
    advice = advice_at(night)
    assert (advice.to_call, advice.pot, advice.pot_odds) == (80, 120, 0.4)
    assert advice.action == SuggestedMove("fold", None)


def test_advice_is_the_same_whatever_the_opponent_holds():
    one, other = (advice_at(heads_up(f"AhKh {hidden}", "7h2h9c")) for hidden in ("9s9d", "3c4d"))
    assert one == other


def test_an_opening_raise_is_explained_by_the_chart():
    advice = advice_at(Night((2000,) * 6).deal("2c3d 4c5d KhQc 6c7d 8c9d 2h3s"))
    assert (advice.action.type, advice.reason.code) == ("raise", "open")
    assert advice.equity < advice.pot_odds < advice.needed_equity < advice.range_equity
    assert advice.reason.text.startswith("Your hand is in the best 1")
    assert advice.reason.text.endswith(f"so raise to {advice.action.amount}.")


def test_a_bet_lowers_the_equity_of_a_good_hand_without_folding_it():
    advice = advice_at(heads_up("2c3d KhQc", "AhThQd").play(("bet", 24)))
    assert advice.pot_odds < advice.range_equity < advice.equity
    assert (advice.action.type, advice.reason.figure) == ("call", advice.range_equity)


def test_a_strong_hand_that_only_calls_is_told_why():
    reasons = [
        advice_at(heads_up(f"2c3d {cards}", "Kh9d4s", "7c", "5h").play(*["check"] * 4, ("bet", 20))).reason
        for cards in ("KsKd", "KsTd", "9sAd", "9s8d", "7s6d")
    ]
    assert reasons[0].code == "value"
    assert "no_raise" in [reason.code for reason in reasons]


def test_short_blinds_follow_the_solved_chart():
    moves = [advice_at(Night((200, 200)).deal(f"2c2d {cards}")).action for cards in ("Kh2s", "7h2s")]
    assert moves == [SuggestedMove("raise", 200), SuggestedMove("fold", None)]


def test_the_figures_and_the_move_never_disagree(monkeypatch):
    monkeypatch.setattr(coach, "SAMPLES", 10)
    monkeypatch.setattr("tapete.games.holdem.coach.estimates._DEALS", 1000)
    monkeypatch.setattr("tapete.games.holdem.coach.estimates._COUNTED_DEALS", 2000)
    monkeypatch.setattr("tapete.games.holdem.odds.range_equity.DRAWS_AT_A_TIME", 2000)
    random, codes = Random(3), set()
    for seed in range(22):
        stacks = [
            random.choice([20, 200, 2000, 2000, 2000, 2000]) for _ in range(random.choice([2, 2, 3, 6]))
        ]
        night = Night(stacks, seed=seed).deal()
        while (seat := night.to_act) is not None:
            view, offers = night.view(seat), night.rules.legal_actions(night.state, seat)
            advice = advise(view, offers)
            move, reason = advice.action, advice.reason
            fields = {name: value for name, value in vars(move).items() if value}
            require_offered(GAME.actions.validate_python(fields), offers)
            reached = (
                reason.figure <= reason.mark if reason.measure == "standing" else reason.figure >= reason.mark
            )
            assert reached == (move.type in ("call", "bet", "raise")) or reason.code == "no_bet"
            assert move.type != "fold" or view.to_call
            if reason.measure == "equity" and view.to_call:
                assert (reason.figure, reason.mark) == (advice.range_equity, advice.needed_equity)
            codes.add(reason.code)
            if random.random() < 0.3:
                night.play_at_random(random)
            else:
                night.take(night.rules.apply(night.state, seat, bots.choose("easy", view, offers, random)))
    assert codes >= {"open", "outside_chart", "value", "bluff", "good_price", "bad_price", "behind", "thin"}
