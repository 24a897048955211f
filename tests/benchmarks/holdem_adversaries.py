"""Tries to game the house bots. Figures are the adversary's big blinds per 100 hands, with 95% intervals.

`blind` and `sizing` search a family of strategies on one seed, and play what they found on another, beside
the scripts that are known to beat a careless bot. `response` plays a local best response. `rivers` works
out the exact best response on rivers, and what it wins beyond the solver's value, as a share of the pot.
"""

import argparse
from dataclasses import fields, replace
from itertools import islice
from statistics import mean, stdev

from tests.games.holdem.adversaries import (
    ALL_IN,
    BEGINNER,
    CALL,
    BestResponseTable,
    CardBlind,
    Sizer,
)
from tests.games.holdem.duels import House, always_call, duel, duels, per_100
from tests.games.holdem.rivers import rivers

STARTS = {
    "blind": [
        CardBlind(),
        CardBlind(opens=0.5, most_rivals=2, flop=0.25, turn=CALL, river=CALL),
        CardBlind(opens=CALL, against_a_raise=CALL, flop=CALL, turn=4, river=ALL_IN),
    ],
    "sizing": [Sizer(), Sizer(monster=ALL_IN, strong=2, middling=0.25, weak=0.25), BEGINNER],
}
# The bots' level and the seats. Five `medium` bots are the ranked table.
TARGETS = {"blind": ["medium:6", "medium:2", "hard:2"], "sizing": ["hard:2", "hard:6"]}
FAMILIES = [*STARTS, "response", "rivers"]
RIVERS = 60
FIRST_HEAT = 48  # Hands for each strategy.


def neighbours(strategy):
    return [
        replace(strategy, **{name: choice})
        for name, choices in strategy.choices.items()
        for choice in choices
    ]


def race(strategies, house, seats, seed, **settings):
    """Heats on the same deals. Each drops the worse half and is twice as long as the last."""
    won = {strategy: [] for strategy in strategies}
    hands = FIRST_HEAT
    while len(won) > 1:
        heat = duels(list(won), house, seats, hands // seats, f"{seed} {hands}", **settings)
        for so_far, more in zip(won.values(), heat, strict=True):
            so_far += more
        # Half a standard error is taken off, or the wildest would win by luck.
        ranked = sorted(won, key=lambda one: stdev(won[one]) / len(won[one]) ** 0.5 / 2 - mean(won[one]))
        won = {strategy: won[strategy] for strategy in ranked[: len(ranked) // 2]}
        hands *= 2
    return next(iter(won))


def search(starts, house, seats, steps, seed, **settings):
    """Each step races the best so far against every strategy that differs from it in one choice."""
    best = race(starts, house, seats, f"{seed} start", **settings)
    for step in range(steps):
        best = race([*neighbours(best), *starts], house, seats, f"{seed} {step}", **settings)
    return best


def described(strategy):
    return " ".join(f"{field.name}={getattr(strategy, field.name)}" for field in fields(strategy))


def attack(family, house, seats, stack, args):
    deals = args.hands // seats
    if family == "rivers":
        spots = islice(rivers(house, args.seed, stack=stack), RIVERS)
        leaks = [mean(spot.best_response(seat) - spot.solved(seat) for seat in (0, 1)) for spot in spots]
        yield f"{per_100(leaks)} per cent of the pot, on {RIVERS} rivers"
    elif family == "response":
        won = duel(always_call, house, 2, deals, args.seed, table=BestResponseTable, stack=stack)
        yield f"{per_100(won)} in {2 * deals} hands"
    else:
        starts = STARTS[family]
        found = search(starts, house, seats, args.steps, f"search {args.seed}", stack=stack)
        played = {"found": found, "first start": starts[0]}
        results = duels(list(played.values()), house, seats, deals, args.seed, stack=stack)
        for (name, strategy), won in zip(played.items(), results, strict=True):
            yield f"{name:12}{per_100(won)} in {deals * seats} hands: {described(strategy)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", default=FAMILIES, help=", ".join(FAMILIES))
    parser.add_argument("--against", nargs="+", metavar="LEVEL:SEATS")
    parser.add_argument("--blinds", type=int, help="each stack, in big blinds: 100, or 200 for `response`")
    parser.add_argument("--steps", type=int, default=2, help="of each search")
    parser.add_argument("--hands", type=int, default=4000, help="for each figure")
    parser.add_argument("--seed", default="report")
    args = parser.parse_args()
    if unknown := set(args.families) - set(FAMILIES):
        parser.error(f"no such family: {', '.join(unknown)}")

    for family in args.families:
        stack = 20 * (args.blinds or (200 if family == "response" else 100))
        for target in args.against or TARGETS.get(family, ["hard:2"]):
            level, seats = target.split(":")
            house, seats = House(level), int(seats)
            if family not in STARTS and seats != 2:
                parser.error(f"{family} is played heads-up")
            print(f"{family} against {level}, {seats} seats", flush=True)
            for line in attack(family, house, seats, stack, args):
                print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
