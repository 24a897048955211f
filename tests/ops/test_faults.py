"""The short fault run. `python -m tests.benchmarks.faults` is the long one."""

import asyncio

from tests.ops.faults.run import FaultRun
from tests.ops.helpers import sql, started_together

CLIENTS = {"tables": 5, "races": 3, "shared Blackjack": 2, "tournaments": 7, "leagues": 3, "club nights": 3}


def require_sound(run, *happened):
    assert run.faults == []
    for name, crowd in run.crowds.items():
        assert all(crowd.counts[what] for what in ("played", "rounds", "moves")), name
    for what in ("sent twice", "sent with a rival", *happened):
        assert any(crowd.counts[what] for crowd in run.crowds.values()), what


def test_kills_on_sqlite_lose_nothing(sqlite):
    with started_together(url := sqlite.fresh(), 1) as servers:
        run = asyncio.run(FaultRun(servers, url, CLIENTS).run(kills=2, crashes=0, moves_between=4))
    require_sound(run, "requests cut off")


def test_kills_and_a_crash_of_postgres_lose_nothing(cluster):
    sql(cluster.url, "CREATE DATABASE faults")
    with started_together(url := cluster.url.removesuffix("postgres") + "faults", 2) as servers:
        run = FaultRun(servers, url, CLIENTS | {"tables": 10}, cluster)
        asyncio.run(run.run(kills=2, crashes=1, moves_between=4))
    require_sound(run, "503s")
