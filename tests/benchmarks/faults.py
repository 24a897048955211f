"""The long fault run: on SQLite with one server, then on a scratch PostgreSQL with two."""

import argparse
import sys
from contextlib import ExitStack

import uvloop

from tests.benchmarks.server.measuring import print_table, scratch_database
from tests.ops.cluster import Cluster
from tests.ops.faults import FaultRun
from tests.ops.helpers import started_together
from tests.ops.league_faults import LeagueFaultRun
from tests.ops.tournament_faults import TournamentFaultRun

COUNTS = (
    "kills",
    "database crashes",
    "tables",
    "rounds",
    "moves",
    "duplicates",
    "races",
    "requests cut off",
    "503s",
)


def run_on(database, options):
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster()) if database == "postgres" else None
        url = cluster.url if cluster else stack.enter_context(scratch_database())
        servers = stack.enter_context(started_together(url, 2 if cluster else 1))
        run = options.run(servers, url, cluster, options.seed)
        return uvloop.run(
            run.run(options.clients, options.kills, options.crashes if cluster else 0, options.moves)
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--databases", nargs="+", choices=["sqlite", "postgres"], default=["sqlite", "postgres"]
    )
    parser.add_argument("--clients", type=int, default=64)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--crashes", type=int, default=10, help="of PostgreSQL")
    parser.add_argument("--moves", type=int, default=200, help="at least, between two faults")
    parser.add_argument("--seed", type=int, default=1)
    for name, run in (("--tournament", TournamentFaultRun), ("--league", LeagueFaultRun)):
        parser.add_argument(name, dest="run", action="store_const", const=run, help="the clients play one")
    parser.set_defaults(run=FaultRun)
    if parser.parse_args().run is TournamentFaultRun:
        parser.set_defaults(clients=30, kills=20, crashes=3, moves=12)
    elif parser.parse_args().run is LeagueFaultRun:
        parser.set_defaults(clients=10, kills=20, crashes=3, moves=20)
    options = parser.parse_args()
    reports = [run_on(database, options) for database in options.databases]
    rows = [[name.capitalize(), *(f"{report.counts[name]:,}" for report in reports)] for name in COUNTS]
    rows.append(["Lost, doubled, stuck, or wrong in `tapete check`", *(len(r.faults) for r in reports)])
    print_table(f"Faults, with {options.clients} clients", ["", *options.databases], rows)
    sys.exit("\n".join(fault for report in reports for fault in report.faults) or None)


if __name__ == "__main__":
    main()
