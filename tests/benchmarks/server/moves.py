"""Server CPU for a move of each game, beside an empty endpoint and boardgame.io, in interleaved spells."""

import argparse
import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import uvloop

from tests.benchmarks.server.measuring import GAMES, Soloist, Spell, flat_out, print_table, scratch_server
from tests.ops.wire import Wire
from tests.support.server import Server

EMPTY = "empty FastAPI endpoint"
PEER_STORES = {"memory": "boardgame.io in memory", "flatfile": "boardgame.io on files"}


@contextmanager
def installed_peer(source):
    """The folder with boardgame.io's `bench.js`, installed in a scratch copy if need be; or None."""
    if not (source and shutil.which("npm")):
        yield None
        return
    if (Path(source) / "node_modules").is_dir():
        yield source
        return
    with tempfile.TemporaryDirectory(prefix="tapete-peer-") as folder:
        for file in Path(source).glob("*.js*"):
            shutil.copyfile(file, Path(folder) / file.name)
        subprocess.run(["npm", "install", "--silent"], cwd=folder, check=True)
        yield folder


async def peer_spell(folder, store, connections, seconds):
    command = ["node", "bench.js", store, str(seconds), str(connections)]
    output = await asyncio.to_thread(subprocess.check_output, command, cwd=folder)
    result = json.loads(output)["results"][0]
    return Spell(**{name: result[name] for name in Spell.__annotations__})


async def empty_spell(server, connections, seconds):
    async def ask(wire):
        return (await wire.send("POST", "/nothing", {"type": "hit", "turn": "41a"}))[0]

    wires = [Wire(server.port) for _ in range(connections)]
    spell = await flat_out(server, [partial(ask, wire) for wire in wires], seconds)
    for wire in wires:
        wire.close()
    return spell


async def game_spell(server, players, seconds):
    spell = await flat_out(server, [player.move for player in players], seconds)
    for player in players:
        player.wire.close()  # Or the server would, before the next spell.
    return spell


async def measure(server, empty, peer, options):
    own = {EMPTY: partial(empty_spell, empty, options.connections)}
    for game in options.games:
        players = [await Soloist.sit(server.port, game, seed) for seed in range(options.connections)]
        own[game] = partial(game_spell, server, players)
    for warm_up in own.values():
        await warm_up(1)
    peers = {
        name: partial(peer_spell, peer, store, options.connections) for store, name in PEER_STORES.items()
    }
    contestants = own | (peers if peer else {})
    spells = {name: [] for name in contestants}
    for _ in range(options.repeats):
        for name, run in contestants.items():
            spells[name].append(await run(options.seconds))
    return spells


def row(name, spells, empty_spells):
    def middle(figure):
        return median(getattr(spell, figure) for spell in spells)

    ratios = [
        ours.cpu_ms_per_move / empty.cpu_ms_per_move for ours, empty in zip(spells, empty_spells, strict=True)
    ]
    return [
        name,
        f"{middle('moves_per_s'):,.0f}",
        f"{middle('cpu_ms_per_move'):.3f}",
        f"{median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})",
        f"{middle('p50_ms'):.0f}",
        f"{middle('p99_ms'):.0f}",
        sum(spell.errors for spell in spells),
    ]


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--connections", type=int, default=64)
    parser.add_argument("--seconds", type=float, default=3, help="of each spell")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--peer", default=os.environ.get("TAPETE_BOARDGAME_DIR"), help="folder of bench.js")
    options = parser.parse_args(arguments)
    with (
        installed_peer(options.peer) as peer,
        scratch_server() as server,
        Server("", command=(sys.executable, "-m", "tests.benchmarks.server.empty")) as empty,
    ):
        print(f"Measuring process {server.process.pid}.", file=sys.stderr)  # For a profiler to attach to.
        spells = uvloop.run(measure(server, empty, peer, options))
    print_table(
        f"Moves from {options.connections} connections: medians of {options.repeats} x {options.seconds:g} s",
        ["", "Moves/s", "Server CPU ms a move", "Times the empty endpoint", "p50 ms", "p99 ms", "Errors"],
        [row(name, each, spells[EMPTY]) for name, each in spells.items()],
    )


if __name__ == "__main__":
    main()
