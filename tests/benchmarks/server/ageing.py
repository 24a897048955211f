"""Server CPU for a move in round 5,000, beside one in round 5."""

import argparse
import asyncio

import uvloop

from tests.benchmarks.server.measuring import GAMES, Soloist, cpu_seconds, print_table, scratch_server

NEWCOMERS = 30
ROUNDS_EACH = 5


async def cost(server, players, rounds):
    """CPU seconds and moves, for that many rounds of each player, one move at a time."""
    before = cpu_seconds(server)
    moves = sum([await player.play_rounds(rounds) for player in players])
    return cpu_seconds(server) - before, moves


async def measure(server, options):
    veterans = {game: await Soloist.sit(server.port, game, 0) for game in options.games}
    await asyncio.gather(*(veteran.play_rounds(options.round - 1) for veteran in veterans.values()))
    rows = []
    for game, veteran in veterans.items():
        young, old = [], []
        for _ in range(options.repeats):
            newcomers = [await Soloist.sit(server.port, game, seed) for seed in range(NEWCOMERS)]
            await cost(server, newcomers, 4)
            young.append(await cost(server, newcomers, ROUNDS_EACH))
            old.append(await cost(server, [veteran], NEWCOMERS * ROUNDS_EACH))
            for newcomer in newcomers:
                newcomer.wire.close()
        early, late = (1000 * sum(cpu for cpu, _ in each) / sum(n for _, n in each) for each in (young, old))
        rows.append([game, f"{early:.2f}", f"{late:.2f}", f"{late / early:.2f}"])
    return rows


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--round", type=int, default=5000)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args(arguments)
    with scratch_server() as server:
        rows = uvloop.run(measure(server, options))
    columns = ["", "From round 5", f"From round {options.round:,}", "Ratio"]
    print_table("Server CPU ms for a lone move, early and late in a game session", columns, rows)


if __name__ == "__main__":
    main()
