"""Grading one decision. It is given the view of that moment and nothing else, so no result can sway it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tapete.engine.cards import Card
from tapete.engine.offers import Offer
from tapete.games.holdem.coach.reasons import Reason, SuggestedMove
from tapete.games.holdem.odds.pot_odds import rivals_of, winnable_pot
from tapete.games.holdem.terms import HoldemMove, MoveKind, Street
from tapete.games.holdem.view import HoldemView

Basis = Literal["solved", "chart", "estimate"]

MAX_DECISIONS = 40  # Of one seat in one hand. Only a war of least raises has more.


class Faced(NamedTuple):
    view: HoldemView
    offers: Sequence[Offer]
    move: SuggestedMove


@dataclass(frozen=True)
class PokerSituation:
    """What the player saw. `pot` is what they could win, and `order` runs from the button's left."""

    seat: int
    street: Street
    hole_cards: tuple[Card, ...]
    board: tuple[Card, ...]
    pot: int
    to_call: int
    stack: int
    big_blind: int
    rivals: int
    order: tuple[int, ...]
    moves: tuple[HoldemMove, ...]


@dataclass(frozen=True)
class CostedMove:
    """`cost` is in big blinds, beside the best move."""

    type: MoveKind
    amount: int | None
    cost: float


@dataclass(frozen=True)
class AssumedRange:
    """How likely a seat was to hold each hand, such as `AKs`, with 1 for its likeliest."""

    seat: int
    hands: dict[str, float]


@dataclass(frozen=True)
class SolverSpot:
    """The start of the street, as a body for `POST /holdem/solve`."""

    board: str
    ranges: tuple[str, str]
    pot: int
    stack: int
    bet_sizes: tuple[float, ...]


@dataclass(frozen=True)
class ReviewedDecision:
    """`cost` is the big blinds that `action` gives up beside `best`, on average; 0 if it is as good.

    `equity` is against the hands that the betting suggests, or that the solver plays this way. `reason` is
    null when it was solved, and `spot` unless it was heads-up on the turn or river.
    """

    action: SuggestedMove
    best: SuggestedMove
    cost: float
    basis: Basis
    situation: PokerSituation
    options: tuple[CostedMove, ...]
    equity: float
    reason: Reason | None
    ranges: tuple[AssumedRange, ...]
    spot: SolverSpot | None


def betting_decisions(faced: Sequence[tuple[HoldemView, Sequence[Offer], Any]]) -> list[Faced]:
    """Of all that a seat did, given with the view and the offers of each moment, what was a bet to decide."""
    found = []
    for view, offers, action in faced:
        kind: MoveKind = action.type if action.type != "showdown" else "call" if view.to_call else "check"
        if view.to_act == view.seat and kind in ("fold", "check", "call", "bet", "raise"):
            found.append(Faced(view, offers, SuggestedMove(kind, getattr(action, "amount", None))))
    return found[:MAX_DECISIONS]


def review_decision(faced: Faced, solver: bool) -> ReviewedDecision:
    """Up to a few seconds of work, for a worker process."""
    from tapete.games.holdem.coach.judgement import FOLD, Judgement  # NumPy would slow the server's start.
    from tapete.games.holdem.review import assumed, solved

    view, offers, move = faced
    judgement = Judgement(view, offers)
    estimates = judgement.estimates
    street = solved.heads_up_street(view)
    answer = street.solve(faced) if street and solver else None
    basis: Basis = "solved" if answer else "estimate" if view.board else "chart"
    if answer:
        best, costs, ranges, equity = answer
    else:
        moves = [FOLD, judgement.stay, judgement.wager, move]
        costs = {each: judgement.cost(each) for each in moves if each}
        best, ranges, equity = judgement.move, estimates.ranges, estimates.equity
        if estimates.rivals != list(ranges) and not view.board:  # The rest have yet to show anything.
            ranges = {s: ranges[s] for s in ranges if s in estimates.rivals or _has_moved(view, s)}
    options = {
        each: CostedMove(each.type, each.amount, round(chips / view.big_blind, 2))
        for each, chips in sorted(costs.items(), key=lambda item: (item[0] != FOLD, item[0].amount or 0))
        if view.to_call or each != FOLD or move == FOLD
    }
    return ReviewedDecision(
        action=move,
        best=best,
        cost=options[move].cost,
        basis=basis,
        situation=_situation(view),
        options=tuple(options.values()),
        equity=equity,
        reason=None if answer else judgement.reason,
        ranges=tuple(AssumedRange(seat, assumed.by_hand(weights)) for seat, weights in ranges.items()),
        spot=SolverSpot(*street.question(move)) if street else None,
    )


def _has_moved(view: HoldemView, seat: int) -> bool:
    return any(move.seat == seat for move in view.moves)


def _situation(view: HoldemView) -> PokerSituation:
    me = next(seat for seat in view.seats if seat.seat == view.seat)
    return PokerSituation(
        seat=me.seat,
        street=view.street or "preflop",
        hole_cards=view.hole_cards,
        board=view.board,
        pot=winnable_pot(view),
        to_call=view.to_call,
        stack=me.stack,
        big_blind=view.big_blind,
        rivals=len(rivals_of(view)),
        order=view.order,
        moves=view.moves,
    )
