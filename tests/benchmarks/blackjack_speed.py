"""Cold decisions for all 550 two-card hands with six decks, beside a plain memoised recursion.

The analysis keeps no results. It does keep two tables that depend on no shoe, the lists of possible hands
and of dealer draws; "from nothing" throws those away too before every decision.
"""

import gc
import time
from dataclasses import replace
from itertools import combinations_with_replacement, product
from statistics import median

from tapete.games.blackjack.analysis.dealer import dealer_draws
from tapete.games.blackjack.analysis.hands import all_hands
from tapete.games.blackjack.coach import analyse
from tapete.games.blackjack.house import PRESETS
from tapete.games.blackjack.plays import plays_for
from tapete.games.blackjack.ranks import RANKS, full_counts, is_natural, without
from tests.games.blackjack.plain import PlainAnalysis

RESPLITS = PRESETS["casino"]
TWO_HANDS = replace(RESPLITS, max_hands=2)


def plain(hand, upcard, unseen):
    return PlainAnalysis(upcard).values(hand, unseen)


def ours(hand, upcard, unseen, house=TWO_HANDS):
    return analyse(hand, upcard, unseen, plays_for(hand, house), house).ev


def from_nothing(*position):
    dealer_draws.cache_clear()
    all_hands.cache_clear()
    return ours(*position)


def with_resplits(*position):
    return ours(*position, RESPLITS)


def main():
    seconds = {method: {} for method in (plain, from_nothing, ours, with_resplits)}
    for hand, upcard in product(combinations_with_replacement(RANKS, 2), RANKS):
        unseen, values = without(full_counts(6), (*hand, upcard)), {}
        for method, timings in seconds.items():
            gc.collect()  # The recursion's tables are not to be cleared on another's clock.
            started = time.process_time()
            values[method] = method(hand, upcard, unseen)
            timings[hand, upcard] = time.process_time() - started
        if not is_natural(hand):
            assert all(abs(value - values[ours][play]) < 1e-9 for play, value in values[plain].items())

    figures = {
        "median": lambda t: median(t.values()),
        "2-2 v 2": lambda t: t[(2, 2), 2],
        "all": lambda t: sum(t.values()),
    }
    for method, timings in seconds.items():
        cells = [
            f"{name} {1000 * figure(timings):9.1f} ms ({figure(seconds[plain]) / figure(timings):4.0f}x)"
            for name, figure in figures.items()
        ]
        print(f"{method.__name__:14}", *cells, sep="   ")


if __name__ == "__main__":
    main()
