"""The evaluator against treys, exact equity against a loop over phevaluator, and all seven-card hands.

Everything is called from Python, timed by CPU, and checked against the other library's answer. Each library
gets its cards ready in its own form: strings for ours, integers for the others. Needs the `bench` group.
"""

import argparse
import json
import os
import time
from collections import Counter
from itertools import combinations, pairwise
from pathlib import Path
from random import Random
from statistics import median

import treys
from phevaluator import Card, evaluate_cards

from tapete.engine.cards import DECK, parse_cards
from tapete.games.holdem.hand.evaluator import strength
from tapete.games.holdem.odds.equity import equity
from tests.games.holdem.counts import counts_of

HANDS, PASSES = 100_000, 5
MATCH_UPS = (("AsAh", "KdKc"), ("AhKh", "QsQd"), ("7c6c", "Ad9s"))
uncached_equity = equity.__wrapped__


def timed(work, *arguments):
    started = time.process_time()
    answer = work(*arguments)
    return time.process_time() - started, answer


def compare_evaluators():
    random = Random(7)
    hands = [random.sample(DECK, 7) for _ in range(HANDS)]
    as_treys = {card: treys.Card.new(card) for card in DECK}
    split = [([as_treys[card] for card in hand[:2]], [as_treys[card] for card in hand[2:]]) for hand in hands]
    evaluate = treys.Evaluator().evaluate

    first, _ = timed(lambda: [strength(hand) for hand in hands])
    ours, theirs = [], []
    for _ in range(PASSES):
        seconds, strengths = timed(lambda: [strength(hand) for hand in hands])
        ours.append(seconds)
        seconds, ranks = timed(lambda: [evaluate(hole, board) for hole, board in split])
        theirs.append(seconds)
    ladder = sorted(set(zip(strengths, ranks, strict=True)))
    assert all(low[0] < high[0] and low[1] > high[1] for low, high in pairwise(ladder))
    print(
        f"Seven cards, one call a hand: {HANDS / median(ours):,.0f} a second,"
        f" treys {HANDS / median(theirs):,.0f}: {median(theirs) / median(ours):.1f} times."
        f" First pass, filling the table: {HANDS / first:,.0f}."
    )


def by_phevaluator(hero, villain):
    a, b, c, d = (Card.to_id(card) for card in hero + villain)
    wins = ties = 0
    for board in combinations([card for card in range(52) if card not in (a, b, c, d)], 5):
        ours, theirs = evaluate_cards(a, b, *board), evaluate_cards(c, d, *board)
        wins += ours < theirs
        ties += ours == theirs
    return wins, ties


def compare_equity():
    for match_up in MATCH_UPS:
        hands = tuple(map(parse_cards, match_up))
        first, counted = timed(uncached_equity, hands)
        later = median(timed(uncached_equity, hands)[0] for _ in range(PASSES))
        loop, expected = timed(by_phevaluator, *hands)
        assert (counted.hands[0].win, counted.hands[0].tie) == expected
        print(
            f"{' against '.join(match_up)}: {later * 1e3:.0f} ms, phevaluator {loop:.1f} s:"
            f" {loop / later:.0f} times."
            f" First call, filling the table: {first * 1e3:.0f} ms, {loop / first:.0f} times."
        )
    nine = tuple(map(parse_cards, ["AsKs", "QhJh", "TdTc", "9c8c", "7d6d", "5s5h", "4c3d", "2h2s", "AhKd"]))
    print(f"Nine hands: {median(timed(uncached_equity, nine)[0] for _ in range(PASSES)) * 1e3:.0f} ms.")


def count_seven_card_hands():
    seconds, counts = timed(lambda: counts_of(Counter(map(strength, combinations(DECK, 7)))))
    print(f"Every seven-card hand, in {seconds:.0f} s:", *counts.items(), sep="\n  ")
    if folder := os.environ.get("TAPETE_REFERENCE_DIR"):
        assert counts == json.loads((Path(folder) / "holdem_counts.json").read_text())["seven_card"]
        print("These are the reference counts.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all-hands", action="store_true", help="also evaluate all 133,784,560 hands")
    args = parser.parse_args()
    compare_equity()  # First, so that its first call finds the tables empty.
    compare_evaluators()
    if args.all_hands:
        count_seven_card_hands()


if __name__ == "__main__":
    main()
