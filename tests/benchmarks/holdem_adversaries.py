"""Tries to game the house bots. Figures are the adversary's big blinds per 100 hands, with 95% intervals.

`blind` and `sizing` search a family of strategies on one seed, and play what they found on another, beside
the scripts that are known to beat a careless bot. `response` plays a local best response. `rivers` works
out the exact best response on rivers, and what it wins beyond the solver's value, as a share of the pot.
`tricks` are set plays that people try on a bot. `beginner` plays good hands and never bluffs.
"""

import argparse
from dataclasses import fields, replace
from itertools import islice, product
from statistics import mean

from tests.games.holdem.adversaries import (
    ALL_IN,
    BEGINNER,
    CALL,
    FOLD,
    LEAST,
    TRICKS,
    BestResponseTable,
    CardBlind,
    Sizer,
)
from tests.games.holdem.duels import House, Match, always_call, duel, duels, per_100
from tests.games.holdem.every_hand import EveryHandTable
from tests.games.holdem.rivers import rivers

# A search sets out from the first. The second is the sort of script that beats a careless bot.
STARTS = {
    "blind": [
        CardBlind(opens=0.5, most_rivals=2, against_a_raise=FOLD, flop=0.25, turn=0.25, river=2),
        CardBlind(),
        CardBlind(opens=0.5, against_a_raise=1.5, flop=0.25, turn=CALL, river=0.6),
        CardBlind(opens=CALL, against_a_raise=CALL, flop=CALL, turn=4, river=ALL_IN),
    ],
    "sizing": [
        Sizer(strong=CALL, raises=0.5),
        Sizer(monster=ALL_IN, strong=2, middling=0.25, weak=0.25),
        Sizer(monster=1, strong=CALL, middling=LEAST, raises=0.5),
        Sizer(monster=0.6, strong=CALL, middling=LEAST, weak=1, raises=0.5),
        Sizer(premium=0.75, strong=CALL, weak=LEAST, raises=0.5),
        Sizer(monster=1, strong=0.25, middling=LEAST, weak=CALL, raises=0.5),
        Sizer(premium=3, strong=0.6, raises=0.5),
        BEGINNER,
    ],
}
# The bots' level and the seats. Five `medium` bots are the ranked table.
TARGETS = {
    "blind": ["medium:6", "medium:2", "hard:2"],
    "sizing": ["hard:2", "hard:6"],
    "tricks": ["hard:2", "medium:2", "medium:6"],
    "beginner": ["easy:2", "easy:6"],
}
FAMILIES = [*STARTS, "tricks", "response", "rivers", "beginner"]
RIVERS = 60
FIRST_HEAT = 12  # Boards for each strategy, counting every seat's.


def neighbours(strategy):
    return [
        replace(strategy, **{name: choice})
        for name, choices in strategy.choices.items()
        for choice in choices
    ]


def race(strategies, house, seats, seed, **settings):
    """Heats on the same deals. Each drops the worse half and is twice as long as the last."""
    matches = {strategy: Match(strategy, house, seats, **settings) for strategy in strategies}
    deals = max(2, FIRST_HEAT // seats)
    while len(matches) > 1:
        for deal, match in product(range(deals), matches.values()):
            match.play(f"{seed} {deals} {deal}")
        # The first heats are short, so the strategy that they start from stays to the last.
        ranked = sorted(matches, key=lambda one: -mean(matches[one].won))
        kept = ranked[: len(ranked) // 2]
        if len(kept) > 1 and strategies[0] not in kept:
            kept[-1] = strategies[0]
        matches = {strategy: matches[strategy] for strategy in kept}
        deals *= 2
    return next(iter(matches))


def search(starts, house, seats, steps, seed, **settings):
    """Each step races the best so far against every strategy that differs from it in one choice."""
    best, *others = starts
    for step in range(steps):
        best = race([best, *neighbours(best), *others], house, seats, f"{seed} {step}", **settings)
    return best


def described(strategy):
    return " ".join(f"{field.name}={getattr(strategy, field.name)}" for field in fields(strategy))


def attack(family, house, seats, stack, args):
    if family == "rivers":
        spots = islice(rivers(house, args.seed, stack=stack), RIVERS)
        leaks = [mean(spot.best_response(seat) - spot.solved(seat) for seat in (0, 1)) for spot in spots]
        yield f"{per_100(leaks)} per cent of the pot, on {RIVERS} rivers"
    elif family == "tricks":
        results = duels(
            TRICKS.values(), house, seats, args.boards, args.seed, table=EveryHandTable, stack=stack
        )
        for name, won in zip(TRICKS, results, strict=True):
            yield f"{name:26}{per_100(won)} on {args.boards} boards"
    elif family == "beginner":
        won = duel(BEGINNER, house, seats, args.boards, args.seed, table=EveryHandTable, stack=stack)
        yield f"{per_100(won)} on {args.boards} boards"
    elif family == "response":
        won = duel(always_call, house, 2, args.hands // 2, args.seed, table=BestResponseTable, stack=stack)
        yield f"{per_100(won)} in {args.hands} hands"
    else:
        starts, settings = STARTS[family], {"stack": stack, "table": EveryHandTable}
        found = search(starts, house, seats, args.steps, f"search {args.seed}", **settings)
        played = {"found": found, "script": starts[1]}
        results = duels(list(played.values()), house, seats, args.boards, args.seed, **settings)
        for (name, strategy), won in zip(played.items(), results, strict=True):
            yield f"{name:8}{per_100(won)} on {args.boards} boards: {described(strategy)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", nargs="*", default=FAMILIES, help=", ".join(FAMILIES))
    parser.add_argument("--against", nargs="+", metavar="LEVEL:SEATS")
    parser.add_argument("--blinds", type=int, help="each stack, in big blinds: 100, or 200 for `response`")
    parser.add_argument("--steps", type=int, default=2, help="of each search")
    parser.add_argument("--hands", type=int, default=6000, help="for `response`")
    parser.add_argument("--boards", type=int, default=300, help="for the other figures")
    parser.add_argument("--seed", default="report")
    args = parser.parse_args()
    if unknown := set(args.families) - set(FAMILIES):
        parser.error(f"no such family: {', '.join(unknown)}")

    for family in args.families:
        stack = 20 * (args.blinds or (200 if family == "response" else 100))
        for target in args.against or TARGETS.get(family, ["hard:2"]):
            level, seats = target.split(":")
            house, seats = House(level), int(seats)
            if family in ("response", "rivers") and seats != 2:
                parser.error(f"{family} is played heads-up")
            print(f"{family} against {level}, {seats} seats", flush=True)
            for line in attack(family, house, seats, stack, args):
                print(f"  {line}", flush=True)


if __name__ == "__main__":
    main()
