"""Everything that a player could hold on a board, and how each holding fares against each other.

The 1,326 combos fall into one to three hundred kinds, since suits matter only where a flush is near.
"""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from tapete.engine.cards import SUITS, Card
from tapete.games.holdem.bots import combos
from tapete.games.holdem.bots.combos import COMBOS, FIRST, HOLDS, SECOND, Floats, Grades, Indices
from tapete.games.holdem.bots.starting_hands import starting_hand, starting_hands
from tapete.games.holdem.hand.evaluator import STRAIGHT
from tapete.games.holdem.odds.strengths import PLACE
from tapete.games.holdem.solver.push_fold import HANDS, matchups

TINY = 1e-9
_ZERO, _ONE = np.zeros((), np.float32), np.ones((), np.float32)  # NumPy converts a plain number each time.
_TRACE = np.array(1e-12, np.float32)  # Of every kind, so that no hand blocks a whole range.
_CARDS = np.array([FIRST, SECOND])
_UNBEATEN = np.int16(1 << 14)
_FLOP_RUNS = np.array([(place, (22 * place + 8) % 49) for place in range(49)])  # Each card is in two.


class Holdings:
    """Its methods take and give arrays with an entry for each kind."""

    def __init__(self, kind_of: Indices, live: NDArray[np.bool_], equities: Floats, promise: Floats) -> None:
        self.kind_of = kind_of  # For each combo.
        self.live = live  # Whether the board leaves each combo possible.
        self.promise = promise  # What a kind gains from the betting to come, by making a big hand.
        self._kinds = kinds = len(equities)
        self._bins = np.where(live, kind_of, kinds)  # The last is thrown away.
        cards = np.bincount((self._bins * 52 + _CARDS).ravel(), minlength=kinds * 52)[: kinds * 52]
        sizes = np.bincount(self._bins)[:kinds].astype(np.float32)
        holds = cards.reshape(kinds, 52).astype(np.float32) / sizes[:, None]
        # The chance that one of each kind share no card, and that times the first one's equity.
        self._both = np.empty((2 * kinds, kinds), np.float32)
        self.meets: Floats = np.dot(holds, -holds.T, out=self._both[kinds:])
        self.meets += 1
        self.meets.ravel()[:: kinds + 1] += 1 / sizes
        self.wins: Floats = np.multiply(self.meets, equities, out=self._both[:kinds])
        self.any_two: Floats = sizes / np.count_nonzero(live)
        self.strength = self.equity(self.any_two)
        self._tie_break = -0.1 * self.strength
        better_half = top(self.any_two, self._tie_break.argsort(), 0.5)
        self.order = self.best_first(self.equity(self.any_two * better_half))

    @cached_property
    def unbeaten(self) -> NDArray[np.bool_]:
        return np.asarray((2 * self.wins > self.meets - 1e-5).all(axis=1))

    def best_first(self, equity: Floats) -> Indices:
        """Against a narrow range many kinds have the same equity, so their strength breaks ties."""
        return (self._tie_break - equity).argsort()

    def shares(self, weights: Floats) -> Floats:
        """A range of combos as shares of each kind."""
        found = np.bincount(self._bins, weights)[: self._kinds]
        shares: Floats = (found / np.add.reduce(found)).astype(np.float32)
        return shares

    def equity(self, against: Floats) -> Floats:
        both: Floats = self._both.dot(against + _TRACE)
        return both[: self._kinds] / both[self._kinds :]


def top(shares: Floats, order: Indices, wanted: float) -> Floats:
    """How much of each kind to take, in this order, to gather the `wanted` share of a range."""
    ordered = shares[order]
    taken = np.empty_like(shares)
    taken[order] = (wanted - np.add.accumulate(ordered)) / (ordered + TINY) + _ONE
    return between_0_and_1(taken)


def between_0_and_1(values: Floats) -> Floats:
    return np.minimum(np.maximum(values, _ZERO), _ONE)  # Several times as fast as `clip`, at this size.


def holdings_on(board: tuple[Card, ...]) -> Holdings:
    return _after_the_flop(board) if board else _before_the_flop()


@cache
def _before_the_flop() -> Holdings:
    hands = starting_hands().values()
    rows = [HANDS.index(name) for name in starting_hands()]
    promise = [
        0.1 * hand.suited + 0.1 * (hand.high == hand.low) + 0.05 * (0 < hand.high - hand.low <= 3)
        for hand in hands
    ]
    return Holdings(
        np.array([starting_hand(combo).place for combo in COMBOS]),
        combos.without(()),
        matchups()[2][np.ix_(rows, rows)].astype(np.float32),
        np.array(promise, np.float32),
    )


@lru_cache(maxsize=96)  # A busy table needs a board and a half between its player's moves.
def _after_the_flop(board: tuple[Card, ...]) -> Holdings:
    live = combos.without(board)
    kind_of, examples = _kinds(board, live)
    runs = _runs(board)
    grades = combos.grades_on(board, runs, examples)
    straight = combos.tables().strengths.searchsorted(STRAIGHT << 20)
    if len(board) == 5:
        equities = np.sign(grades.T - grades).astype(np.float32)
        big = (grades[0] >= straight).astype(np.float32)
    else:
        # A run that needs one of a kind's own cards is neither won nor lost.
        possible = ~np.logical_or.reduce(HOLDS.take(examples, axis=1)[runs.T])
        grades *= possible
        theirs = grades | ~possible * _UNBEATEN
        beats = runs_won(grades, theirs)
        counted = possible.astype(np.float32)
        equities = (beats - beats.T).astype(np.float32)
        both = counted.T.copy().dot(counted)  # Without the copy, NumPy takes a slower routine.
        equities /= both
        big = np.add.reduce(grades >= straight, dtype=np.float32) / both.diagonal()
    equities *= 0.5
    equities += 0.5
    return Holdings(kind_of, live, equities, 0.4 * np.minimum(big, 0.35))


def runs_won(ours: Grades, theirs: Grades) -> NDArray[np.int8]:
    """For each pair of kinds, the runs on which the first has the higher grade.

    NumPy is quick only along long rows. So the runs of all kinds lie end to end, 64 to a kind, beside the
    rivals' shifted round by no kind, by one, by two... A pair's results then pack into one word.
    """
    runs, kinds = ours.shape
    rows = np.zeros((3, kinds, 64), np.int16)
    rows[0, :, :runs], rows[1:, :, :runs] = ours.T, theirs.T
    shifted = np.ndarray((kinds, kinds * 64), np.int16, rows[1:], strides=(2 * 64, 2))
    won = np.bitwise_count(np.packbits(rows[0].ravel() > shifted).view(np.uint64)).view(np.int8)
    # Kind `i` met kind `j` in column `i` of row `j - i`, counting round.
    twice = np.concatenate([won, won])
    return np.ndarray((kinds, kinds), np.int8, twice, kinds * kinds, (1 - kinds, kinds))


def _kinds(board: Sequence[Card], live: NDArray[np.bool_]) -> tuple[Indices, Indices]:
    """The kind of each combo, and one combo of each kind."""
    written = "".join(board)
    counts = ((suit, min(3, written.count(suit))) for suit in SUITS)
    codes, most = _codes(tuple((suit, count) for suit, count in counts if count >= 2 + (len(board) == 5)))
    example = np.zeros(most + 1, np.intp)
    (places,) = live.nonzero()
    example[codes[places]] = places + 1
    present = example > 0
    return np.maximum(present.cumsum() - 1, 0)[codes], example[present] - 1


@cache
def _codes(suits: tuple[tuple[str, int], ...]) -> tuple[Indices, int]:
    """A number for each combo, shared by those that play alike beside so many board cards of these suits."""
    codes = combos.RANK_PAIR
    for suit, count in suits:
        codes = codes * 4 + combos.IN_SUIT[suit] if count == 3 else codes * 2 + (combos.IN_SUIT[suit] == 3)
    return codes, int(codes.max())


def _runs(board: Sequence[Card]) -> Indices:
    """Every river for a turn, and 49 turns and rivers for a flop, as places in the deck."""
    if len(board) == 5:
        return np.empty((1, 0), np.intp)
    unseen = np.array([place for card, place in PLACE.items() if card not in board])
    return unseen[:, None] if len(board) == 4 else unseen[_FLOP_RUNS]
