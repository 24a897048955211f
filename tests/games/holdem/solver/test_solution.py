import json
from functools import cache
from math import isnan
from random import Random

import pytest

from tapete.engine.cards import DECK, parse_cards
from tapete.engine.refusals import Malformed
from tapete.games.holdem.hand.evaluator import strength
from tapete.games.holdem.odds.range_text import combo_of, parse_range
from tapete.games.holdem.solver import payoffs
from tapete.games.holdem.solver.cfr import Solver
from tapete.games.holdem.solver.deals import Deal, Groups
from tapete.games.holdem.solver.solution import solve
from tapete.games.holdem.solver.spot import make_spot
from tapete.games.holdem.solver.tree import CALL, CHECK, FOLD, Choice, street_tree
from tests.support.reference import reference_file


def spot(board, first, second, pot=100, stack=100, sizes=(1,), **more):
    return make_spot(parse_cards(board), [parse_range(first), parse_range(second)], pot, stack, sizes, **more)


def test_a_polar_range_bluffs_as_the_closed_form_says():
    solution = solve(spot("Kd9h7s2c2d", "AA,43", "QQ"), 0.0002)
    bet = Choice("bet", 100)
    assert solution.value == pytest.approx(100 * 9 / 22, abs=0.05)
    assert solution.chances((bet,), ("Qs", "Qh"))[CALL] == pytest.approx(0.5, abs=0.01)
    assert solution.values((), ("Ah", "As"))[bet] == pytest.approx(150, abs=1)
    assert solution.values((bet,), ("Qs", "Qh")) == pytest.approx({FOLD: 0, CALL: 0}, abs=1)
    assert solution.play((bet,)).frequency == pytest.approx(9 / 22, abs=0.01)
    assert sum(solution.ranges_after((bet, CALL))[0].values()) == pytest.approx(9, abs=0.1)


def test_a_real_line_and_a_hand_outside_the_range_get_values():
    played = (Choice("bet", 37), Choice("raise", 120), CALL)
    held = ("Ks", "Kh")
    solution = solve(spot("Kd9h7s2c3d", "AA,65", "QQ,99", stack=900, played=played, held=(0, held)))
    values = solution.values(played[:2], held)
    assert list(values) == [FOLD, CALL, Choice("raise", 900)]
    assert values[CALL] == pytest.approx(100 + 37 + 120, abs=0.1)  # The nuts take all that is in the middle.
    assert values[Choice("raise", 900)] >= values[CALL] - 0.1


def test_sizes_are_rounded_capped_and_merged():
    choices = street_tree(137, 100, [0.001, 0.33, 0.331, 0.8, 100]).decisions[0].choices
    assert choices == (CHECK, Choice("bet", 1), Choice("bet", 45), Choice("bet", 100))
    with pytest.raises(Malformed):
        street_tree(100, 50, [1], played=(Choice("bet", 60),))


@pytest.mark.parametrize(("stack", "sizes"), [(0, [1]), (100, [])])
def test_with_no_betting_the_value_is_the_equity(stack, sizes):
    solution = solve(spot("9h6hKd3c", "Ah2h", "9s9c", pot=44, stack=stack, sizes=sizes))
    assert (solution.value, solution.exploitability) == pytest.approx((7, 0), abs=1e-3)


def test_ranges_that_nearly_block_each_other_keep_their_precision():
    solution = solve(spot("Kd9h7s2c3d", "AsAh,4c4d:0.000001", "AsKs,4c5c:0.000001", sizes=[]))
    assert solution.value == pytest.approx(50, abs=1e-3)


def test_running_out_of_iterations_is_said():
    solution = solve(spot("Kd9h7s2c3d", "22+,AK", "22+,KQ", stack=2000), 1e-6, max_iterations=5)
    assert (solution.converged, solution.iterations) == (False, 5)
    assert 1 < solution.exploitability < 2000


def plain_bounds(solver_spot, strategies):
    """The game's value lies between the two best responses, found here one deal at a time."""

    def best(player, hand, rivals, tree, number, line, board):
        node = {node.line: node for node in (*tree.decisions, *tree.endings)}[line]
        if node in tree.decisions:
            totals = []
            for choice in node.choices:
                chance = strategies(number, node, choice, board)
                onward = rivals if node.player == player else {r: w * chance(r) for r, w in rivals.items()}
                totals.append(best(player, hand, onward, tree, number, (*line, choice), board))
            return max(totals) if node.player == player else sum(totals)
        stake = tree.pot / 2 + node.matched
        if node.folder is not None:
            return stake * sum(rivals.values()) * (-1 if node.folder == player else 1)
        if len(board) == 5:
            mine, theirs = strength(board + hand), {r: strength(board + r) for r in rivals}
            return stake * sum(w * ((mine > theirs[r]) - (mine < theirs[r])) for r, w in rivals.items())
        if node in tree.onward:
            number = tree.onward.index(node)
            tree, line = solver_spot.river_trees[number], ()
        rivers = [card for card in DECK if card not in board + hand]
        left = ({r: w / 44 for r, w in rivals.items() if card not in r} for card in rivers)
        return sum(
            best(player, hand, r, tree, number, line, (*board, c)) for c, r in zip(rivers, left, strict=True)
        )

    gains = []
    for player in (0, 1):
        own, other = solver_spot.ranges[player], solver_spot.ranges[1 - player]
        met = {hand: {r: w * own[hand] for r, w in other.items() if not set(r) & set(hand)} for hand in own}
        won = sum(
            best(player, hand, met[hand], solver_spot.tree, None, (), solver_spot.board) for hand in own
        )
        gains.append(won / sum(sum(rivals.values()) for rivals in met.values()))
    return solver_spot.tree.pot / 2 - gains[1], solver_spot.tree.pot / 2 + gains[0]


@pytest.mark.parametrize(
    ("cards", "hands", "tables"), [(5, 25, True), (5, 25, False), (4, 4, True), (4, 4, False)]
)
def test_the_proof_agrees_with_a_best_response_found_deal_by_deal(monkeypatch, cards, hands, tables):
    if not tables:
        for name in ("TABLE_FOR_FOLDS", "TABLE_FOR_ONE_BOARD", "TABLE_FOR_MANY_BOARDS"):
            monkeypatch.setattr(payoffs, name, 0)
    random = Random(cards + tables)
    deck = random.sample(DECK[20:], cards + 10)  # Few cards, so that hands block and tie.
    ranges = [{combo_of(random.sample(deck[cards:], 2)): random.random() for _ in range(hands)} for _ in "ab"]
    check_proof(make_spot(deck[:cards], ranges, 37, 101, [0.4, 3]), 0.01)


@pytest.mark.parametrize(
    ("board", "first", "second", "accuracy", "stays_in_groups"),
    [
        ("Kd9h7s2c3d", "AA,KQ,65s,AsJs:0.3", "KJ,99,A9s", 0.01, True),
        ("Kh9h7h2c3d", "AA,AQ,65s", "KQ,99,A9s", 0.01, True),
        ("Kh9h7s2c", "AA,T8s", "99,A9s", 0.02, True),
        ("Kd9h7s2c3d", "AcAd,AcAh,AdAh,QsJs,QhJh,QcJc", "AsKs,KsQs,KhQs,KcQs,AsKh,AsKc", 0.001, False),
    ],
)
def test_an_answer_found_between_groups_is_proved_by_hand(board, first, second, accuracy, stays_in_groups):
    asked = spot(board, first, second)
    assert Groups(Deal(asked)).saves_work
    solver = check_proof(asked, accuracy)
    assert (solver._learner is not solver.by_hand) == stays_in_groups


@pytest.mark.parametrize("board", ["Kd9h7s2c", "Kh9h7s2c", "Kh9h7s2s", "Kh9h7h2c", "KhKd7h2h", "Kh9h7h2h3h"])
def test_groups_play_the_very_game_that_their_hands_would(board):
    solver = Solver(spot(board, "TT+,AK,A9:0.4,86s,AsQd:0.1", "KQ,77-99,A5s,JT", stack=250), 1e-6, 6)
    while not solver.done:
        solver.improve()
    between_groups = solver._learner.prove()
    assert solver._learner is not solver.by_hand
    assert between_groups.value == pytest.approx(solver.proof.value, abs=1e-3)
    assert between_groups.exploitability <= solver.proof.exploitability + 1e-3


def check_proof(asked, accuracy):
    solver = Solver(asked, accuracy)
    while not solver.done:
        solver.improve()
    rivers = [card for card in DECK if card not in asked.board]

    @cache
    def strategies(number, node, choice, board):
        own = list(asked.ranges[node.player])
        on_turn = number is None
        played = solver.by_hand
        strategy = played.strategies[node.player] if on_turn else played.rivers[node.player][number]
        start = 0 if on_turn else rivers.index(board[4]) * len(own)
        sums = strategy.summed_reach[strategy.layout.spans[node.line], start : start + len(own)].astype(float)
        return dict(zip(own, sums[node.choices.index(choice)] / (sums.sum(0) + 1e-300), strict=True)).get

    low, high = plain_bounds(asked, strategies)
    assert (high - low) / 2 == pytest.approx(solver.proof.exploitability, abs=1e-3)
    assert low - 1e-3 <= solver.proof.value <= high + 1e-3
    assert high - low <= 2 * accuracy * asked.tree.pot + 1e-3
    return solver


def test_a_hand_that_blocks_all_that_comes_has_no_value():
    solution = solve(spot("Kd9h7s2c3d", "AsAh,5c4c:0.000000002", "AsKs,QdQc"))
    assert isnan(solution.values((CHECK,), ("As", "Ks"))[CHECK])


def test_it_agrees_with_the_referee():
    """The wide turns take seconds each, so the benchmark checks those."""
    reference = json.loads(reference_file("holdem_solved.json").read_text())
    for case in reference["spots"]:
        if case["referee_cpu_seconds"]["to_0.5_pct"] < 0.25:
            ranges = [
                parse_range(reference["ranges"][case[side]]) for side in ("first_range", "second_range")
            ]
            solution = solve(make_spot(case["board"], ranges, case["pot"], case["stack"], case["bet_sizes"]))
            assert solution.exploitability <= 0.005 * case["pot"], case["id"]
            tolerance = 2 * (solution.exploitability + case["exploitability"]) + 1e-3
            assert solution.value == pytest.approx(case["value"], abs=tolerance), case["id"]
