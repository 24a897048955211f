from math import comb

import pytest

from tapete.engine.cards import parse_cards
from tapete.games.holdem.coach import HoldemDraw, SuggestedMove, advise
from tapete.games.holdem.odds.outs import outs_of
from tests.games.holdem.tables import Night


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
