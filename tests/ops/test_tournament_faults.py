"""The short run. `python -m tests.benchmarks.faults --tournament` has 30 programs, on both databases."""

import asyncio

from tests.ops.helpers import started_together
from tests.ops.tournament_faults import TournamentFaultRun


def test_a_tournament_on_two_servers_comes_through_a_kill(postgres):
    with started_together(url := postgres.fresh(), 2) as servers:
        run = TournamentFaultRun(servers, url).run(
            programs=9, kills=1, crashes=0, moves_between=5, table_size=3
        )
        report = asyncio.run(run)
    assert report.faults == []
    assert (report.counts["kills"], report.counts["tables"]) == (1, 3)
