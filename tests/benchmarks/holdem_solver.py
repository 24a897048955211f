"""The solver on each reference spot: its answer, and its CPU time beside the referee's.

Set OPENBLAS_NUM_THREADS=1, as the server does for its workers. Arguments pick spots by part of their id.
"""

import json
import resource
import sys
import time
from statistics import median

from tapete.games.holdem.odds.range_text import parse_range
from tapete.games.holdem.solver.solution import solve
from tapete.games.holdem.solver.spot import make_spot
from tests.support.reference import reference_file


def timed(case, ranges):
    started = time.process_time()
    solution = solve(make_spot(case["board"], ranges, case["pot"], case["stack"], case["bet_sizes"]))
    return time.process_time() - started, solution


def main(wanted):
    reference = json.loads(reference_file("holdem_solved.json").read_text())
    print("| Spot | Hands | Iterations | CPU ms | Referee | Times | Off by, of the tolerance |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    agreed = True
    for case in reference["spots"]:
        if wanted and not any(part in case["id"] for part in wanted):
            continue
        ranges = [parse_range(reference["ranges"][case[side]]) for side in ("first_range", "second_range")]
        seconds = median(timed(case, ranges)[0] for _ in range(9 if len(case["board"]) == 5 else 3))
        solution, referee = timed(case, ranges)[1], case["referee_cpu_seconds"]["to_0.5_pct"]
        off = abs(solution.value - case["value"]) / (
            2 * (solution.exploitability + case["exploitability"]) + 1e-4
        )
        agreed &= solution.converged and off <= 1
        hands = " and ".join(str(len(hands)) for hands in solution.spot.ranges)
        print(
            f"| {case['id']} | {hands} | {solution.iterations} | {seconds * 1000:,.1f} "
            f"| {referee * 1000:,.1f} | {seconds / referee:.2f} | {off:.0%} |"
        )
    print(f"\nPeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    return 0 if agreed else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
