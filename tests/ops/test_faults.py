"""The short fault run. `python -m tests.benchmarks.faults` is the long one."""

import asyncio

from tests.ops.faults import FaultRun
from tests.ops.helpers import sql, started_together


def require_sound(report, *happened):
    assert report.faults == []
    assert all(report.counts[what] for what in ("moves", "rounds", "duplicates", "races", *happened)), report


def test_kills_on_sqlite_lose_nothing(sqlite):
    with started_together(url := sqlite.fresh(), 1) as servers:
        report = asyncio.run(FaultRun(servers, url).run(clients=7, kills=3, crashes=0, moves_between=60))
    require_sound(report, "kills")


def test_kills_and_a_crash_of_postgres_lose_nothing(cluster):
    sql(cluster.url, "CREATE DATABASE faults")
    with started_together(url := cluster.url.removesuffix("postgres") + "faults", 2) as servers:
        run = FaultRun(servers, url, cluster)
        report = asyncio.run(run.run(clients=10, kills=2, crashes=1, moves_between=60))
    require_sound(report, "kills", "database crashes", "503s")
