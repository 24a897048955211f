"""The strategy chart of a table: the best play for each total, from the grading table."""

from dataclasses import dataclass
from statistics import fmean

from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.advice import best_of
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.plays import plays_for
from tapete.games.blackjack.ranks import chance_of, full_counts, spell
from tapete.games.blackjack.situations import ROWS, UPCARDS, Kind, first_cards, row_label, square
from tapete.games.blackjack.strategy import Strategy


@dataclass(frozen=True)
class ChartSquare:
    """`ev` is the mean over the two-card hands of the row. `otherwise` is the better of hit and stand."""

    situation: str
    best: Play
    otherwise: Play
    ev: dict[Play, float]


@dataclass(frozen=True)
class ChartRow:
    kind: Kind
    label: str
    squares: tuple[ChartSquare, ...]


@dataclass(frozen=True)
class StrategyChart:
    """Each row has a square for each of `upcards`. A table with no splits has no rows of pairs."""

    rules: HouseRules
    house_edge: float
    upcards: tuple[str, ...]
    rows: tuple[ChartRow, ...]


def chart_of(strategy: Strategy) -> StrategyChart:
    house = strategy.house
    rows = tuple(
        ChartRow(kind, row_label(kind, number), _squares(kind, number, strategy))
        for kind, number in ROWS
        if kind != "pair" or house.max_hands > 1
    )
    return StrategyChart(house, strategy.house_edge, tuple(spell(UPCARDS)), rows)


def _squares(kind: Kind, number: int, strategy: Strategy) -> tuple[ChartSquare, ...]:
    hands, shoe = first_cards(kind, number), full_counts(strategy.house.decks)
    legal = [play for play in plays_for(hands[0], strategy.house) if kind == "pair" or play != "split"]
    squares = []
    for upcard in UPCARDS:
        weights = [chance_of(shoe, (upcard, *hand)) for hand in hands]
        values = [strategy.values(hand, upcard, legal) for hand in hands]
        ev = {play: round(fmean([value[play] for value in values], weights), 4) for play in legal}
        otherwise = best_of({"hit": ev["hit"], "stand": ev["stand"]})
        squares.append(ChartSquare(square(kind, number, upcard), best_of(ev), otherwise, ev))
    return tuple(squares)
