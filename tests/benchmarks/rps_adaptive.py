"""How well and how fast the adaptive Rock-Paper-Scissors house plays.

    python -m tests.benchmarks.rps_adaptive [speed] [people] [bots] [--matches 20] [--seed 1]

Every throw goes through the rules of a ranked game, with the memory stored and loaded as the server does.
`people` and `bots` need TAPETE_REFERENCE_DIR, and `bots` needs open_spiel too.
The constants were tuned on the even-numbered human games and on bot seeds above 1,000. Report on the others.
"""

import argparse
import importlib.util
import json
import os
import sys
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev
from time import process_time

from tapete.games.rps.choices import CHOICES, NET, judge
from tests.games.rps.table import HouseTable, Player

LETTERS = dict(zip("RPS", CHOICES, strict=True))


def with_error(values, digits):
    return f"{fmean(values):+.{digits}f} ± {stdev(values) / len(values) ** 0.5:.{digits}f}"


def speed():
    random = Random(0)
    HouseTable(opponent="adaptive").throw("rock")  # Loads NumPy.

    def milliseconds(table, throws):
        started = process_time()
        for _ in range(throws):
            table.throw(random.choice(CHOICES))
        return 1000 * (process_time() - started) / throws

    veteran = HouseTable(opponent="adaptive")
    milliseconds(veteran, 10_000)
    times = {"adaptive, throw 10": [], "adaptive, throw 10,000": [], "random": []}
    for _ in range(100):
        newcomer = HouseTable(opponent="adaptive")
        milliseconds(newcomer, 5)
        for timings, table in zip(times.values(), (newcomer, veteran, HouseTable()), strict=True):
            timings.append(milliseconds(table, 10))
    for name, timings in times.items():
        print(f"{name}: {median(timings):.3f} ms of CPU a throw")
    print(f"memory after 10,000 throws: {len(veteran.player.memory):,} bytes")


def net_wins_against(rounds, seed):
    """The person was answering the recorded bot, so after scoring its own throw the house adopts that one."""
    table, net = HouseTable(Player(seed), opponent="adaptive", practice=True), 0
    for person, recorded in rounds:
        net += NET[judge(table.sealed, person)]
        table.state = replace(table.state, throws=(None, recorded))
        table.throw(person)
    return net / len(rounds)


def counter_against(rounds):
    """The baseline: beat the commonest follow-up to the last pair of throws."""
    seen, net = {}, 0
    for before, (person, _) in zip([None, *rounds], rounds, strict=False):
        counts = seen.setdefault(before, dict.fromkeys(CHOICES, 0))
        net += NET[judge(CHOICES[(CHOICES.index(max(counts, key=counts.get)) + 1) % 3], person)]
        counts[person] += 1
    return net / len(rounds)


def people(reference):
    games = [
        [
            (LETTERS[a], LETTERS[b])
            for a, b in zip(game["human"], game["bot"], strict=True)
            if "-" not in a + b
        ]
        for game in json.loads((reference / "rps_humans.json").read_text())["games"]
        if game["experiment"] == "adaptive_bot"
    ]
    ours = [net_wins_against(rounds, seed) for seed, rounds in enumerate(games)]
    baseline = [counter_against(rounds) for rounds in games]
    parts = {"held out": slice(1, None, 2), "tuned on": slice(0, None, 2), "all": slice(None)}
    for name, part in parts.items():
        print(
            f"people, {name} ({len(games[part])} games): {with_error(ours[part], 3)} net wins a throw;"
            f" simple counter {with_error(baseline[part], 3)}"
        )


def load_harness(reference):
    spec = importlib.util.spec_from_file_location("roshambo", reference.parent / "peers" / "roshambo.py")
    harness = importlib.util.module_from_spec(spec)
    sys.dont_write_bytecode = True
    spec.loader.exec_module(harness)
    return harness


def bots(reference, matches, seed):
    seeds = count(seed * 10**6)

    def house():
        table = HouseTable(Player(next(seeds)), opponent="adaptive")

        def policy(mine, theirs):
            if theirs:
                table.throw(CHOICES[theirs[-1]])
            return CHOICES.index(table.sealed)

        return policy

    harness = load_harness(reference)
    for name, agent in (("iocainebot", "iocainebot"), ("greenberg", "greenberg"), ("adaptive house", house)):
        report = harness.evaluate(agent, matches, seed)
        print(f"{name}: {report['population_return']:.1f} ± {report['population_return_se']:.1f}", flush=True)
    for bot, mean in sorted(report["per_opponent"].items(), key=lambda item: item[1]):
        print(f"  against {bot}: {mean:+.0f} ± {report['per_opponent_sd'][bot] / (matches - 1) ** 0.5:.0f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["speed", "people", "bots"])
    parser.add_argument("--matches", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    if "speed" in asked.parts:
        speed()
    reference = os.environ.get("TAPETE_REFERENCE_DIR")
    if not reference:
        print("Skipped people and bots: TAPETE_REFERENCE_DIR is not set.")
        return
    if "people" in asked.parts:
        people(Path(reference))
    if "bots" in asked.parts:
        bots(Path(reference).resolve(), asked.matches, asked.seed)


if __name__ == "__main__":
    main()
