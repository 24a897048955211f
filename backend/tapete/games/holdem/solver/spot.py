"""A question for the solver, checked."""

from collections.abc import Sequence
from dataclasses import dataclass

from tapete.engine.cards import Card
from tapete.engine.refusals import Malformed
from tapete.games.holdem.odds.equity import check_distinct
from tapete.games.holdem.odds.range_text import LEAST_WEIGHT, Range, combo_of, without_cards
from tapete.games.holdem.solver.tree import Line, Tree, street_tree

ACCURACY = 0.005  # Exploitability, as a share of the pot.
MAX_BET_SIZES = 8
MAX_POTS_DEEP = 1000
# A tree's size is its choices times the hands that may make them, on every river. Memory follows it.
MAX_TREE_SIZE = 7_200_000
RIVERS = 48


@dataclass(frozen=True)
class Spot:
    """The start of a turn or river between two players. Make one with `make_spot`."""

    board: tuple[Card, ...]
    ranges: tuple[Range, Range]  # The first to act, then the second.
    bet_sizes: tuple[float, ...]
    tree: Tree
    river_trees: tuple[Tree, ...]  # On a turn, one for each of `tree.onward`.

    @property
    def size(self) -> int:
        weighed = [(self.tree, 1), *((tree, RIVERS) for tree in self.river_trees)]
        return sum(
            boards * len(decision.choices) * len(self.ranges[decision.player])
            for tree, boards in weighed
            for decision in tree.decisions
        )


def make_spot(
    board: Sequence[Card],
    ranges: Sequence[Range],
    pot: int,
    stack: int,
    bet_sizes: Sequence[float],
    played: Line = (),
    held: tuple[int, Sequence[Card]] | None = None,
    forced: int = 0,
) -> Spot:
    """`stack` is the shorter of the two, and `bet_sizes` are shares of the pot.

    To study a real hand, give what was `played` on this street, with no amount above `stack`: its bets and
    raises join the tree. `held` is a player and their cards. If their range lacks those, they join it with a
    weight too small to change the play, so that they have values too. With `forced`, every hand of the
    ranges makes that many of the choices `played`.
    """
    if len(board) not in (4, 5):
        raise Malformed(f"The solver needs a board of 4 or 5 cards, not {len(board)}.", "board_size")
    check_distinct([*board, *(held[1] if held else ())])
    if pot < 1 or stack < 0 or len(bet_sizes) > MAX_BET_SIZES or any(size <= 0 for size in bet_sizes):
        raise Malformed(f"Give a pot, a stack of 0 or more, and at most {MAX_BET_SIZES} bet sizes above 0.")
    if stack > MAX_POTS_DEEP * pot:
        raise Malformed(
            f"The stack may be at most {MAX_POTS_DEEP} times the pot.", "stack_too_deep", limit=MAX_POTS_DEEP
        )
    live = [without_cards(hands, board) for hands in ranges]
    for number, hands in enumerate(live, start=1):
        if not hands:
            raise Malformed(f"Range {number} has no hand that the board allows.", "empty_range", range=number)
    if held:
        live[held[0]].setdefault(combo_of(held[1]), 1000 * LEAST_WEIGHT)
    first, second = _dealable(live[0], live[1]), _dealable(live[1], live[0])
    if not first or (held and combo_of(held[1]) not in (first, second)[held[0]]):
        raise Malformed("The ranges cannot be dealt together: their hands share cards.", "ranges_collide")

    tree = street_tree(pot, stack, bet_sizes, played, forced)
    onward = tree.onward if len(board) == 4 else []
    rivers = tuple(street_tree(pot + 2 * end.matched, stack - end.matched, bet_sizes) for end in onward)
    spot = Spot(tuple(board), (first, second), tuple(bet_sizes), tree, rivers)
    if (size := spot.size) > MAX_TREE_SIZE:
        raise Malformed(
            f"The tree's size is {size:,}, and the limit is {MAX_TREE_SIZE:,}. Use fewer bet sizes or hands.",
            "tree_too_large",
            size=size,
            limit=MAX_TREE_SIZE,
        )
    return spot


def _dealable(hands: Range, rivals: Range) -> Range:
    if len(rivals) > 101:  # No two cards block more.
        return hands
    free = {
        (high, low): weight
        for (high, low), weight in hands.items()
        if any(high not in rival and low not in rival for rival in rivals)
    }
    return without_cards(free, ())
