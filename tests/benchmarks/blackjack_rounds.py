"""A million rounds through the real rules, from fresh shoes, played as the coach says.

The overall result and that of each starting hand and up-card are held against the analysed values.
"""

import sys
import time
from collections import defaultdict
from statistics import fmean, stdev

from tapete.games.blackjack.coach import analyse
from tapete.games.blackjack.odds import dealer_blackjack
from tapete.games.blackjack.plays import plays_for
from tapete.games.blackjack.ranks import full_counts, is_natural, rank_of, ranks_of, without
from tests.games.blackjack.table import Table

BET = 10


def analysed_value(hand, upcard, house):
    unseen = without(full_counts(house.decks), (*hand, upcard))
    blackjack = dealer_blackjack(unseen, upcard)
    best = max(analyse(hand, upcard, unseen, plays_for(hand, house), house).ev.values())
    return (1 - blackjack) * best - (0 if is_natural(hand) else blackjack)


def play(table, rounds):
    advised, results = {}, defaultdict(list)
    for _ in range(rounds):
        state = table.play("bet", amount=BET).state
        upcard = rank_of(state.dealer[0])
        start = (tuple(sorted(ranks_of(state.hand.cards))), upcard)
        while table.state.phase != "betting":
            position = (tuple(sorted(ranks_of(table.state.hand.cards))), upcard, tuple(table.legal))
            if position not in advised:
                advised[position] = table.advice.best
            table.play(advised[position])
        assert table.result.score == table.result.trials
        results[start].append(table.result.chips / BET)
    return results


def main(rounds=1_000_000):
    table = Table(chips=10**9, luck=1, practice=True, rules={"penetration": 0})
    started = time.process_time()
    results = play(table, rounds)
    print(f"{rounds:,} rounds in {time.process_time() - started:.0f} s of CPU")

    nets = [net for start in results.values() for net in start]
    edge, error, analysed = -fmean(nets), stdev(nets) / rounds**0.5, table.view.house_edge
    print(f"House edge {edge:.3%} with a standard error of {error:.3%}; analysed {analysed:.3%}")

    scores = []
    for (hand, upcard), nets in results.items():
        miss, spread = fmean(nets) - analysed_value(hand, upcard, table.rules.house), stdev(nets)
        if spread:
            scores.append(miss / spread * len(nets) ** 0.5)
        else:
            assert abs(miss) < 1e-9
    squares = sum(score**2 for score in scores)
    print(
        f"{len(results)} starts, {len(scores)} with a chance result: chi-square {squares:.0f}, "
        f"{fmean(abs(score) < 1.96 for score in scores):.1%} within 1.96 standard errors, "
        f"largest miss {max(map(abs, scores)):.1f}"
    )
    assert abs(edge - analysed) < 4 * error
    assert squares < len(scores) + 4 * (2 * len(scores)) ** 0.5


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
