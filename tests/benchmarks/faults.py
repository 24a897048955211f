"""The long fault run: on SQLite with one server, then on a scratch PostgreSQL with two."""

import argparse
import signal
import sys
import time
from contextlib import ExitStack

import uvloop

from tests.benchmarks.server.measuring import print_table, scratch_database
from tests.ops.cluster import Cluster
from tests.ops.faults.run import FaultRun
from tests.ops.helpers import started_together

CLIENTS = {
    "tables": 10,
    "races": 8,
    "shared Blackjack": 12,
    "tournaments": 18,
    "leagues": 6,
    "club nights": 6,
}
COUNTS = ("played", "rounds", "moves", "sent twice", "sent with a rival", "requests cut off", "503s")
DATABASES = {"sqlite": "SQLite, one server", "postgres": "PostgreSQL, two servers"}


def run_on(database, options, interrupted):
    began = time.monotonic()
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster()) if database == "postgres" else None
        url = cluster.url if cluster else stack.enter_context(scratch_database())
        servers = stack.enter_context(started_together(url, 2 if cluster else 1))
        run = FaultRun(servers, url, {name: CLIENTS[name] for name in options.parts}, cluster, options.seed)
        uvloop.run(run.run(options.kills, options.crashes if cluster else 0, options.moves, interrupted))

    rows = [
        [name[0].upper() + name[1:], CLIENTS[name], *(crowd.counts[n] for n in COUNTS), len(crowd.faults)]
        for name, crowd in run.crowds.items()
    ]
    rows.append(["All", *map(sum, list(zip(*rows, strict=True))[1:-1]), len(run.faults)])
    dealt = "".join(f"{count} {name}, " for name, count in sorted(run.counts.items(), reverse=True))
    print_table(
        f"{DATABASES[database]}: {dealt}{time.monotonic() - began:.0f} s",
        ["", "Clients", *map(str.capitalize, COUNTS), "Lost, doubled, stuck or wrong"],
        [[name, *(f"{count:,}" for count in counts)] for name, *counts in rows],
    )
    return run.faults


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--databases", nargs="+", choices=DATABASES, default=DATABASES)
    parser.add_argument("--parts", nargs="+", choices=CLIENTS, default=CLIENTS)
    parser.add_argument("--kills", type=int, default=50, help="on each database")
    parser.add_argument("--crashes", type=int, default=10, help="of PostgreSQL")
    parser.add_argument("--moves", type=int, default=10, help="at least, of each part, between two faults")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    # A signal is only noted. As an exception it could come between starting a server and taking charge of it.
    signals, faults = [], []
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda number, _: signals.append(number))
    for database in options.databases:
        faults += ["interrupted"] if signals else run_on(database, options, lambda: bool(signals))
    sys.exit("\n".join(dict.fromkeys(faults)) or None)


if __name__ == "__main__":
    main()
