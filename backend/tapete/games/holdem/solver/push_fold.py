"""Heads-up push or fold: the small blind moves all in or folds, and the big blind calls or folds."""

from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING

from tapete.engine.cards import RANKS
from tapete.engine.refusals import Malformed
from tapete.games.holdem.odds.range_text import parse_range

if TYPE_CHECKING:
    from tapete.games.holdem.solver.payoffs import Floats

MATCHUPS_FILE = "matchups.csv"  # By `scripts/preflop_matchups.py`: each hand against those above it.
MAX_STACK = 50
ACCURACY = 1e-8  # Big blinds.
MAX_ITERATIONS = 20_000

# As on a grid, row by row: suited hands lie above the pairs.
HANDS = tuple(
    across + down + "o" if column < row else down + across + ("s" if column > row else "")
    for row, down in enumerate(RANKS[::-1])
    for column, across in enumerate(RANKS[::-1])
)


@dataclass(frozen=True)
class PushFold:
    """Amounts are big blinds won or lost over the whole hand. The maps are by hand: `AA`, `AKs`, `AKo`."""

    stack: float
    ante: float
    value: float  # The small blind's.
    exploitability: float
    shove_share: float  # Of the 1,326 hands.
    call_share: float
    shove: dict[str, float]  # How often, from 0 to 1.
    call: dict[str, float]
    shove_values: dict[str, float]
    call_values: dict[str, float]
    small_blind_fold_value: float
    big_blind_fold_value: float


def check_stack(stack: float, ante: float) -> None:
    if not (ante >= 0 and 1 + ante <= stack <= MAX_STACK):
        raise Malformed(f"The stack must cover the big blind and the ante, and be at most {MAX_STACK}.")


@lru_cache(maxsize=128)
def push_fold(stack: float, ante: float = 0) -> PushFold:
    """`stack` is the shorter one, in big blinds before posting. Each player pays `ante`."""
    import numpy as np  # It would slow the server's start.

    check_stack(stack, ante)
    combos, deals, equities = matchups()
    small, big = 0.5 + ante, 1 + ante
    showdown = deals * stack * (2 * equities - 1)
    dealt = deals.sum(1)
    # What shoving gains over folding is `steal + called @ call`, and what calling gains is `calling @ shove`.
    steal, called, calling = dealt * (small + big), showdown - deals * big, showdown + deals * big

    regrets = np.zeros((2, 2, len(HANDS)))  # By player: of going all in, and of folding.
    now, sums, weights = np.full((2, len(HANDS)), 0.5), np.zeros((2, len(HANDS))), 0
    for iteration in range(1, MAX_ITERATIONS + 1):
        for player, regret in enumerate(regrets):
            gain = calling @ now[0] if player else steal + called @ now[1]
            latest = np.array([gain * (1 - now[player]), -gain * now[player]])
            np.maximum(regret + latest, 0, out=regret)
            expected = np.maximum(regret + latest, 1e-30)  # Counting the latest twice damps the swings.
            now[player] = expected[0] / expected.sum(0)
        sums += iteration**3 * now
        weights += iteration**3
        if iteration % 50 == 0:
            shove, call = mean = sums / weights
            gains = np.array([steal + called @ call, calling @ shove])
            exploitability = float((np.maximum(gains, 0) - gains * mean).sum() / 2)
            if exploitability <= ACCURACY:
                break

    def by_hand(figures: "Floats") -> dict[str, float]:
        return dict(zip(HANDS, figures.round(4).tolist(), strict=True))

    return PushFold(
        stack=stack,
        ante=ante,
        value=float(gains[0] @ shove - small),
        exploitability=exploitability,
        shove_share=float(combos @ shove / 1326),
        call_share=float(combos @ call / 1326),
        shove=by_hand(shove),
        call=by_hand(call),
        shove_values=by_hand(gains[0] / dealt - small),
        call_values=by_hand(gains[1] / (deals @ shove) - big),
        small_blind_fold_value=-small,
        big_blind_fold_value=-big,
    )


@cache
def matchups() -> tuple["Floats", "Floats", "Floats"]:
    """Each hand's number of combos; and for each pair of hands, its chance and the first one's equity."""
    import numpy as np

    from tapete.games.holdem.odds.strengths import card_bits, places

    kinds = [parse_range(name) for name in HANDS]
    combos = np.array([len(kind) for kind in kinds])
    bits = card_bits(places(combo for kind in kinds for combo in kind))
    starts = combos.cumsum() - combos
    # Every combo of a hand blocks the same number of another's, so one stands for all.
    deals = np.add.reduceat(bits[starts, None] & bits == 0, starts, axis=1, dtype=float) * combos[:, None]
    equities = np.full(deals.shape, 0.5)
    for row, line in enumerate((files(__package__) / MATCHUPS_FILE).read_text().splitlines()):
        equities[row, :row] = [float(figure) for figure in line.split(",")[1:]]
        equities[:row, row] = 1 - equities[row, :row]
    return combos.astype(float), deals / deals.sum(), equities
