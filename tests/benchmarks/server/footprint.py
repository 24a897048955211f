"""Time and memory until the first reply, and the bytes that a round adds to the database."""

import argparse
import asyncio
import tempfile
import time
from statistics import median

import uvloop

from tapete.store.connect import parse_url, sqlite_file
from tests.benchmarks.server.measuring import GAMES, Soloist, megabytes, print_table, scratch_server
from tests.ops.helpers import sql
from tests.support.server import Server, wait_until

PLAYERS = 10


def start(url):
    """Seconds until the first reply, and megabytes then, without the calculators."""
    server, started = Server(url), time.perf_counter()
    with server:
        figures = time.perf_counter() - started, megabytes(server, children=False)
        wait_until(lambda: sql(url, "SELECT 1 FROM facts WHERE name LIKE 'study/%'"), "the study is stored")
        return *figures, megabytes(server)


def start_ups(repeats):
    first, later = [], []
    for _ in range(repeats):
        with tempfile.TemporaryDirectory(prefix="tapete-bench-") as folder:
            first.append(start(f"sqlite:///{folder}/tapete.db"))
            later.append(start(f"sqlite:///{folder}/tapete.db"))
    for name, starts in (("The first, which makes the database", first), ("Any later one", later)):
        seconds, alone, with_calculators = map(median, zip(*starts, strict=True))
        yield [name, f"{seconds:.2f}", f"{alone:.0f}", f"{with_calculators:.0f}"]


def stored_bytes(url):
    sql(url, "PRAGMA wal_checkpoint(TRUNCATE)")
    return sqlite_file(parse_url(url)).stat().st_size


async def storage(server, game, rounds):
    url = server.environment["TAPETE_DATABASE_URL"]
    players = [await Soloist.sit(server.port, game, seed) for seed in range(PLAYERS)]
    await asyncio.gather(*(player.play_rounds(1) for player in players))
    before = stored_bytes(url)
    moves = sum(await asyncio.gather(*(player.play_rounds(rounds) for player in players)))
    grown, played = stored_bytes(url) - before, PLAYERS * rounds
    sql(url, "DELETE FROM moves")
    sql(url, "VACUUM")
    for player in players:
        player.wire.close()
    return [
        game,
        f"{moves / played:.1f}",
        f"{grown / played:,.0f}",
        f"{(stored_bytes(url) - before) / played:,.0f}",
    ]


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5)
    parser.add_argument("--rounds", type=int, default=100, help=f"for each of {PLAYERS} players")
    options = parser.parse_args(arguments)
    columns = ["Start", "Seconds to the first reply", "Server MB", "With its calculators, once settled"]
    print_table(f"Start-up: medians of {options.starts}", columns, start_ups(options.starts))
    rows = []
    for game in GAMES:
        with scratch_server() as server:
            rows.append(uvloop.run(storage(server, game, options.rounds)))
    columns = ["", "Moves a round", "Bytes a round", "Once its steps are dropped"]
    print_table("Growth of the SQLite file, indexes included", columns, rows)


if __name__ == "__main__":
    main()
