"""Server CPU for a move of each game, in this checkout and in another, in interleaved spells."""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import uvloop

from tests.benchmarks.server.measuring import GAMES, Soloist, print_table
from tests.benchmarks.server.moves import game_spell
from tests.support.server import Server


def serving(checkout, folder):
    """On a database of its own making, since the two may differ in format."""
    server = Server(f"sqlite:///{folder}/tapete.db", command=(sys.executable, "-P", "-m", "tapete"))
    server.environment["PYTHONPATH"] = str(checkout.resolve() / "backend")
    return server


async def measure(servers, options):
    rows = []
    for game in options.games:
        sides = [
            (server, [await Soloist.sit(server.port, game, seed) for seed in range(options.connections)], [])
            for server in servers
        ]
        for server, players, _ in sides:
            await game_spell(server, players, 1)
        for repeat in range(options.repeats):
            for server, players, costs in sides[:: -1 if repeat % 2 else 1]:
                spell = await game_spell(server, players, options.seconds)
                assert not spell.errors
                costs.append(spell.cpu_ms_per_move)
        ours, theirs = (costs for _, _, costs in sides)
        ratios = [here / there for here, there in zip(ours, theirs, strict=True)]
        spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        rows.append([game, f"{median(ours):.3f}", f"{median(theirs):.3f}", spread])
    return rows


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="such as a `git worktree` of a release")
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--connections", type=int, default=64)
    parser.add_argument("--seconds", type=float, default=2, help="of each spell")
    parser.add_argument("--repeats", type=int, default=6)
    options = parser.parse_args(arguments)
    if not (options.checkout / "backend/tapete").is_dir():
        parser.error(f"{options.checkout} has no backend/tapete")
    with ExitStack() as stack:
        servers = [
            stack.enter_context(serving(checkout, stack.enter_context(tempfile.TemporaryDirectory())))
            for checkout in (Path(__file__).parents[3], options.checkout)
        ]
        rows = uvloop.run(measure(servers, options))
    print_table(
        f"Server CPU ms a move: medians of {options.repeats} x {options.seconds:g} s",
        ["", "This checkout", options.checkout.name, "Ratio (range)"],
        rows,
    )


if __name__ == "__main__":
    main()
