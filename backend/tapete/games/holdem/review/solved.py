"""A heads-up turn or river, put to the solver from the start of its street."""

from collections import Counter
from dataclasses import dataclass, replace
from math import isnan
from typing import NamedTuple

from tapete.engine.offers import find_offer
from tapete.engine.refusals import Malformed
from tapete.games.holdem.bots.combos import Floats
from tapete.games.holdem.bots.ranges import suggested_range
from tapete.games.holdem.coach.reasons import SuggestedMove
from tapete.games.holdem.hand.betting import MOVES_KEPT
from tapete.games.holdem.odds.pot_odds import rivals_of
from tapete.games.holdem.odds.range_equity import range_equity
from tapete.games.holdem.odds.range_text import Range, combo_of, parse_range, without_cards
from tapete.games.holdem.review.assumed import likely, thinned, written
from tapete.games.holdem.review.decisions import Faced
from tapete.games.holdem.solver.solution import Solution, solve
from tapete.games.holdem.solver.spot import MAX_POTS_DEEP, make_spot
from tapete.games.holdem.solver.tree import CALL, Choice, Line
from tapete.games.holdem.view import HoldemView


class Effort(NamedTuple):
    sizes: tuple[float, ...]
    accuracy: float
    iterations: int


EFFORTS = {4: Effort((0.66,), 0.01, 120), 5: Effort((0.33, 0.75, 1.5), 0.003, 400)}  # By board.
THINNED_HANDS = 150  # In each range, on a turn with two flush draws: its hands fall into too many groups.
_SAME_SIZE = 1.15
MAX_LINE = 6  # Moves on the street so far.
_SELDOM = 0.02  # The solved strategy says little of a line that it takes less often than this.


class Answer(NamedTuple):
    best: SuggestedMove
    costs: dict[SuggestedMove, float]  # In chips.
    ranges: dict[int, Floats]
    equity: float  # Against the hands with which the solved rival plays this way.


@dataclass(frozen=True)
class HeadsUpStreet:
    view: HoldemView
    start: HoldemView  # As the street began.
    seats: tuple[int, ...]  # The first to act, then the second.
    stack: int
    line: Line

    def question(self, move: SuggestedMove) -> tuple[str, tuple[str, str], int, int, tuple[float, ...]]:
        """The board, ranges, pot, stack and bet sizes, with which anyone can solve it again."""
        board, cards = self.view.board, self.view.hole_cards
        texts = [written(weights, board) for weights in self._ranges(self.start).values()]
        own, combo = len(self.line) % 2, combo_of(cards)
        if not parse_range(texts[own]).get(combo):
            terms = [term for term in texts[own].split(",") if not term.startswith("".join(combo))]
            texts[own] = ",".join([*terms, "".join(combo) + ":0.01"])
        sizes = {*self._sizes(self._choice(move)), *self._bets(self._choice(move))}
        return "".join(board), (texts[0], texts[1]), self.start.pot, self.stack, tuple(sorted(sizes))

    def solve(self, faced: Faced) -> Answer | None:
        """None if the ranges leave these cards nothing to play against."""
        played = self._choice(faced.move)
        try:
            ranges = self._ranges(self.start)
            solution = self._solution(ranges, played, forced=0)
            if solution.play(self.line).frequency < _SELDOM:
                ranges = self._ranges(self.view)
                solution = self._solution(ranges, played, forced=len(self.line))
        except Malformed:
            return None
        values = solution.values(self.line, self.view.hole_cards)
        if any(map(isnan, values.values())):
            return None

        offered = find_offer(faced.offers, "bet") or find_offer(faced.offers, "raise")
        worth = {faced.move: values.get(played, 0)}  # The tree has no fold where a check is free.
        for choice, value in values.items():
            legal = not choice.amount or (offered and choice.amount >= min(offered["amount"].min, self.stack))
            if legal and choice != played:
                amount = max(choice.amount, offered["amount"].min) if offered and choice.amount else None
                worth[SuggestedMove(choice.type, amount)] = value
        most = max(worth.values())
        noise = self._effort.accuracy * self.start.pot
        costs = {move: most - value if most - value > noise else 0 for move, value in worth.items()}
        as_good = not costs[faced.move] and played in values
        best = faced.move if as_good else max(worth, key=lambda m: (worth[m], m != faced.move))
        return Answer(best, costs, ranges, self._equity(solution))

    def _equity(self, solution: Solution) -> float:
        cards = self.view.hole_cards
        rival = without_cards(solution.ranges_after(self.line)[1 - len(self.line) % 2], cards)
        return range_equity([{combo_of(cards): 1.0}, rival], self.view.board).hands[0].equity

    @property
    def _effort(self) -> Effort:
        return EFFORTS[len(self.view.board)]

    def _choice(self, move: SuggestedMove) -> Choice:
        return _capped(Choice(move.type, move.amount or 0), self.line, self.stack)

    def _ranges(self, view: HoldemView) -> dict[int, Floats]:
        """Without regard to the player's own cards, which the rival cannot see."""
        return {seat: suggested_range(replace(view, hole_cards=()), seat) for seat in self.seats}

    def _hands(self, ranges: dict[int, Floats]) -> list[Range]:
        board = self.view.board
        if list(Counter(card[1] for card in board).values()) == [2, 2]:
            return [thinned(weights, board, THINNED_HANDS) for weights in ranges.values()]
        return [likely(weights, board) for weights in ranges.values()]

    def _bets(self, played: Choice) -> list[float]:
        """The street's bet, if there is one, as a share of the pot."""
        amounts = [each.amount for each in (*self.line, played) if each.type == "bet"]
        return [max(round(amount / self.start.pot, 6), 1e-6) for amount in amounts]

    def _sizes(self, played: Choice) -> list[float]:
        """The usual ones. The real bet takes the place of one that is nearly the same."""
        return [
            next((bet for bet in self._bets(played) if 1 / _SAME_SIZE < bet / size < _SAME_SIZE), size)
            for size in self._effort.sizes
        ]

    def _solution(self, ranges: dict[int, Floats], played: Choice, forced: int) -> Solution:
        line = self.line if played.type in ("fold", "check", "call") else (*self.line, played)
        held = len(self.line) % 2, self.view.hole_cards
        board, effort = self.view.board, self._effort
        spot = make_spot(
            board, self._hands(ranges), self.start.pot, self.stack, self._sizes(played), line, held, forced
        )
        return solve(spot, effort.accuracy, effort.iterations)


def heads_up_street(view: HoldemView) -> HeadsUpStreet | None:
    """None unless two players are left, and nobody else has put a chip in on this turn or river."""
    rivals = rivals_of(view)
    if len(view.board) not in EFFORTS or len(rivals) != 1 or len(view.moves) >= MOVES_KEPT:
        return None
    seats = tuple(seat for seat in view.order if seat in (view.seat, rivals[0].seat))
    moves = [move for move in view.moves if move.street == view.street]
    start = _street_start(view)
    stack = min(seat.stack for seat in start.seats if seat.seat in seats)
    line: Line = ()
    for move in moves:
        if move.seat == seats[len(line) % 2]:
            line += (_capped(Choice(move.kind, move.bet * (move.kind in ("bet", "raise"))), line, stack),)
        elif move.paid or move.seat in seats:
            return None
    playable = stack and start.pot and len(line) <= MAX_LINE and seats[len(line) % 2] == view.seat
    if not playable or CALL in line:
        return None
    return HeadsUpStreet(view, start, seats, min(stack, MAX_POTS_DEEP * start.pot), line)


def _capped(choice: Choice, line: Line, stack: int) -> Choice:
    """Chips beyond the shorter stack come back, so a raise of only those is a call."""
    if choice.amount and any(earlier.amount >= stack for earlier in line):
        return CALL
    return Choice(choice.type, min(choice.amount, stack))


def _street_start(view: HoldemView) -> HoldemView:
    moved = {move.seat for move in view.moves if move.street == view.street}
    seats = tuple(
        replace(seat, status="playing", stack=seat.stack + seat.bet, total=seat.total - seat.bet, bet=0)
        if seat.seat in moved
        else seat
        for seat in view.seats
    )
    earlier = tuple(move for move in view.moves if move.street != view.street)
    return replace(view, seats=seats, moves=earlier, pot=view.pot - sum(seat.bet for seat in view.seats))
