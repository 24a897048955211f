import pytest

from tests.games.holdem.tables import Night, replayed

DRY_BOARD = "d db 2c7d9h, d db Js, d db 3d"


def test_a_short_stack_wins_the_main_pot_and_two_rivals_split_the_side_pot():
    actions = f"p3 cbr 100, p4 cc, p1 cc, p2 cc, {DRY_BOARD}"
    hand = replayed([50, 100, 100, 200], actions, "AsAh KsKh KdKc QsQh")
    assert hand.finishing_stacks == (200, 75, 75, 100)


def test_odd_chips_go_one_each_from_the_buttons_left():
    checks = "p1 cc, p2 cc, p3 cc"
    actions = (
        f"p3 cbr 5, p4 cc, p1 cc, p2 cc, d db AsKsQs, {checks}, p4 f, d db Js, {checks}, d db Ts, {checks}"
    )
    hand = replayed([100] * 4, actions, "2c3c 2d3d 2h3h 4c4d")
    assert hand.steps[-1].view.awards[0].shares == (7, 7, 6)
    assert hand.finishing_stacks == (102, 102, 101, 95)


def test_each_side_pot_is_split_on_its_own():
    actions = f"p3 cbr 5, p4 cbr 6, p5 cc, p1 cc, p2 cc, {DRY_BOARD}"
    hand = replayed([6, 5, 5, 6, 6], actions, "AsAh KsKh QsQh AdAc 4s5s")
    assert [award.shares for award in hand.steps[-1].view.awards] == [(13, 12), (2, 1)]
    assert hand.finishing_stacks == (15, 0, 0, 13, 0)


@pytest.mark.parametrize("fields", [{}, {"ante_trimming_status": False}])
def test_all_in_for_part_of_an_ante_wins_that_much_from_each(fields):
    actions = f"p1 f, {DRY_BOARD}"
    hand = replayed([100, 100, 4], actions, "KsKh QsQh AsAh", antes=[10] * 3, **fields)
    assert hand.finishing_stacks == (89, 103, 12)


def test_a_big_blind_ante_is_dead_money_in_the_main_pot():
    actions = f"p3 cbr 5, p1 f, p2 cc, {DRY_BOARD}"
    hand = replayed([100, 100, 5], actions, "KsKh QsQh AsAh", antes=[0, 10, 0])
    assert hand.finishing_stacks == (99, 85, 21)


def test_a_mucked_hand_loses_even_if_it_was_best():
    actions = f"p2 cbr 50, p1 cc, {DRY_BOARD}, p2 sm 4s5s, p1 sm"
    assert replayed([50, 50], actions, "AsAh 4s5s").finishing_stacks == (0, 100)


def test_a_side_pot_whose_players_all_muck_goes_to_the_last_of_them():
    actions = f"p3 cbr 10, p1 cbr 50, p2 cc, {DRY_BOARD}, p3 sm AsAh, p1 sm, p2 sm"
    assert replayed([50, 50, 10], actions).finishing_stacks == (0, 80, 30)


@pytest.mark.parametrize(
    ("hands", "board", "category", "stacks"),
    [
        ("TdJs 3s3d", "6cQcAd 6s Ac", "two_pair", [2000, 2000]),  # A third pair is no kicker.
        ("As2d KsKd", "3c4h5d 9s Jc", "straight", [2020, 1980]),
        ("As2d 6s7d", "3c4h5d 9s Jc", "straight", [1980, 2020]),  # The ace makes the lowest one.
        ("QsKd 9s9d", "Ac2h3d 7s 8c", "pair", [1980, 2020]),  # No straight goes round the corner.
        ("2s3d AsAd", "4c5h6d 6s Kc", "straight", [2020, 1980]),
        ("5h9c 9sTd", "6h7h8d Kh 2h", "flush", [2020, 1980]),  # Not a straight flush.
    ],
)
def test_the_best_five_cards_win(hands, board, category, stacks):
    night = Night([2000, 2000]).deal(hands, *board.split()).check_down()
    assert (night.view().awards[0].hand.category, night.stacks) == (category, stacks)


def test_a_showdown_names_the_five_cards():
    night = Night([2000, 2000]).deal("AsQd 7c7d", "Ad6s6c", "2h", "9d").check_down()
    named = night.view().awards[0].hand
    assert (named.ranks, sorted(named.cards)) == (("A", "6", "Q"), ["6c", "6s", "Ad", "As", "Qd"])


def test_all_in_hands_turn_up_before_the_board_is_run_out():
    night = Night([2000, 2000]).deal().play(("raise", 2000), "call")
    types = [event["type"] for event in night.told(None)]
    assert types[-7:-2] == ["cards_shown"] * 2 + ["board_dealt"] * 3
