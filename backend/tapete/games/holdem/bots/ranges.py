"""The hands that each seat may hold, followed through the betting by Bayes' rule."""

from dataclasses import dataclass, field
from functools import lru_cache, reduce

import numpy as np

from tapete.engine.cards import Card
from tapete.engine.frozen import replace
from tapete.games.holdem.bots.combos import COMBOS, Floats, without
from tapete.games.holdem.bots.reads import TYPICAL, Read, glance, read, wildness
from tapete.games.holdem.bots.situation import Ranges, Situation
from tapete.games.holdem.bots.spot import BOARD_CARDS, Contender, Spot, first_spot
from tapete.games.holdem.bots.strategy import Strategy, strategy_in
from tapete.games.holdem.bots.styles import STYLES
from tapete.games.holdem.settings import BotLevel
from tapete.games.holdem.table.habits import SMALL_BET
from tapete.games.holdem.table.state import Habits
from tapete.games.holdem.terms import HoldemMove
from tapete.games.holdem.view import HoldemView

_STRAYS = {"preflop": 0.08, "flop": 0.15, "turn": 0.15, "river": 0.15}  # Moves made with any hand at all.
_STREETS = {cards: street for street, cards in BOARD_CARDS.items()}
_NEVER = 1e-4  # No hand is ruled out, so there is a range after any move.
_EVEN = np.full(len(COMBOS), 1 / len(COMBOS), np.float32)
_ANY_TWO = Ranges(_EVEN, _EVEN, _EVEN)
_SMALL_BET, _DEEP_STACK, _STANDARD_STACK = 5, 35, 100  # Big blinds.

Reads = tuple[tuple[int, Read], ...]  # By seat.


@dataclass(slots=True)
class Reading:
    """A hand after some of its moves, as bots of one level understand it."""

    level: BotLevel
    reads: dict[int, Read]
    spot: Spot
    ranges: dict[int, Ranges]
    standard: "Reading | None" = None  # The same betting with standard stacks, which many hands share...
    places: dict[int, int] = field(default_factory=dict)  # ...and each seat's number there, by position.
    _strategies: dict[tuple[int, tuple[Card, ...]], Strategy] = field(default_factory=dict)

    def strategy(self, seat: int, board: tuple[Card, ...]) -> Strategy:
        if self.standard and not board:
            return self.standard.strategy(self.places[seat], board)
        if not (strategy := self._strategies.get((seat, board))):
            strategy = self._strategies[seat, board] = strategy_in(self._situation(seat, board))
        return strategy

    def after(self, move: HoldemMove, board: tuple[Card, ...]) -> "Reading":
        ranges = self.ranges
        if move.kind != "fold":
            played, suggested, _ = ranges[move.seat]
            chances = self._chances(move, board) + _NEVER
            strays = _STRAYS[move.street]
            strays += (1 - strays) * wildness(self._habit(move))
            if board and move.kind in ("bet", "raise"):  # Who seldom makes such a move means it.
                strays *= min(1, max(0.3, self._keenness(move)))
            narrowed = suggested * (chances * ((1 - strays) / float(suggested.dot(chances))) + strays)
            played = played * chances / float(played.dot(chances)) + 1e-12
            ranges = ranges | {move.seat: Ranges(played, narrowed, suggested)}
        return Reading(self.level, self.reads, self.spot.on(move.street).after(move), ranges)

    def _situation(self, seat: int, board: tuple[Card, ...]) -> Situation:
        spot = self.spot.on(_STREETS[len(board)])
        return Situation(spot, board, seat, self.ranges, self.reads, STYLES[self.level])

    def _chances(self, move: HoldemMove, board: tuple[Card, ...]) -> Floats:
        """How likely each combo was to make a move."""
        if self.standard and not board:
            return self.standard._chances(replace(move, seat=self.places[move.seat]), board)
        if move.kind in ("check", "call"):
            strategy = self.strategy(move.seat, board)
            return strategy.calls.take(strategy.kind_of)
        planned = self._strategies.get((move.seat, board))
        if not planned or planned.amount != move.bet:
            planned = strategy_in(self._situation(move.seat, board), move.bet)
        return planned.raises.take(planned.kind_of)

    def _habit(self, move: HoldemMove) -> float:
        """How much likelier than a typical player this one is to make such a move."""
        habits = self.reads[move.seat]
        if move.kind == "bet" and move.paid < SMALL_BET * move.pot and not move.all_in:
            return 100  # Any hand can afford it, so it says next to nothing.
        if move.kind == "check":
            return 1 / (habits.opens if move.street == "preflop" else habits.bets)
        if move.kind == "call":
            return 1 / habits.folds if move.street != "preflop" else 1 / habits.gives_up
        if move.paid > move.pot * (2.5 if move.street == "preflop" else 0.8):
            return 1  # A player may keep their largest bets for their best hands.
        if move.street == "preflop":
            return habits.reraises if self.spot.raises else habits.opens
        return self._keenness(move)

    def _keenness(self, move: HoldemMove) -> float:
        """For a bet or a raise after the flop."""
        habits = self.reads[move.seat]
        return habits.raises if move.kind == "raise" else habits.bets_of(move.paid / move.pot)


def reading_of(level: BotLevel, view: HoldemView) -> Reading:
    habits = {seat.seat: seat.habits for seat in view.seats}
    reads = _reads(level, view.order, tuple(map(habits.get, view.order)))
    return _reading(level, reads, first_spot(view), _board_of(view.moves, view.board), view.moves)


def suggested_range(view: HoldemView, seat: int) -> Floats:
    """The chance that a seat holds each of `COMBOS`, judging by its betting and its habits.

    Combos with a card of the board, or one of the viewer's own when the seat is another's, have none.
    """
    seen = view.board + (view.hole_cards if seat != view.seat else ())
    weights = reading_of("hard", view).ranges.get(seat, _ANY_TWO).suggested * without(seen)
    return np.asarray(weights / weights.sum())


@lru_cache(maxsize=256)
def _reads(level: BotLevel, order: tuple[int, ...], habits: tuple[Habits | None, ...]) -> Reads:
    notices = STYLES[level].notices
    judge = read if notices == "everything" else glance
    return tuple(
        (seat, judge(seen, len(order)) if seen and notices != "nothing" else TYPICAL)
        for seat, seen in zip(order, habits, strict=True)
    )


@lru_cache(maxsize=1024)
def _reading(
    level: BotLevel,
    reads: Reads,
    first: Spot,
    board: tuple[Card, ...],
    moves: tuple[HoldemMove, ...],
) -> Reading:
    """Remembered, so each decision at a table adds one move to the work of the last."""
    if not board and STYLES[level].notices != "everything" and _stacks_do_not_matter(first, moves):
        return _as_standard(level, reads, first, moves)
    if not moves:
        return _unplayed(level, reads, first)
    earlier = moves[:-1]
    return _reading(level, reads, first, _board_of(earlier, board), earlier).after(moves[-1], board)


def _as_standard(level: BotLevel, reads: Reads, first: Spot, moves: tuple[HoldemMove, ...]) -> Reading:
    by_seat, chips = dict(reads), _STANDARD_STACK * first.big_blind
    places = {one.seat: place for place, one in enumerate(first.contenders)}
    alike = tuple(
        Contender(places[one.seat], chips - one.bet, one.bet, one.total) for one in first.contenders
    )
    standard = _standard_reading(
        level,
        tuple((place, by_seat[seat].before_the_flop()) for seat, place in places.items()),
        first._replace(contenders=alike),
        tuple(replace(move, seat=places[move.seat]) for move in moves),
    )
    ranges = {seat: standard.ranges[place] for seat, place in places.items()}
    return Reading(level, by_seat, reduce(Spot.after, moves, first), ranges, standard, places)


@lru_cache(maxsize=512)
def _standard_reading(level: BotLevel, reads: Reads, first: Spot, moves: tuple[HoldemMove, ...]) -> Reading:
    if not moves:
        return _unplayed(level, reads, first)
    return _standard_reading(level, reads, first, moves[:-1]).after(moves[-1], ())


def _unplayed(level: BotLevel, reads: Reads, first: Spot) -> Reading:
    return Reading(level, dict(reads), first, {one.seat: _ANY_TWO for one in first.contenders})


def _stacks_do_not_matter(first: Spot, moves: tuple[HoldemMove, ...]) -> bool:
    """Whether the hand has had only small bets before the flop, among deep stacks."""
    small, deep = _SMALL_BET * first.big_blind, _DEEP_STACK * first.big_blind
    return (
        first.street == "preflop"
        and max(first.price, first.pot) <= small
        and all(move.street == "preflop" and move.bet <= small for move in reversed(moves))
        and all(one.stack >= deep for one in first.contenders)
    )


def _board_of(moves: tuple[HoldemMove, ...], board: tuple[Card, ...]) -> tuple[Card, ...]:
    """The board as it was at the last of these moves."""
    return board[: BOARD_CARDS[moves[-1].street]] if moves else ()
