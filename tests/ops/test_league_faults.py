"""The short run. `python -m tests.benchmarks.faults --league` has 10 programs, on both databases."""

import asyncio

from tests.ops.helpers import started_together
from tests.ops.league_faults import LeagueFaultRun


def test_a_league_comes_through_a_kill(tmp_path):
    with started_together(url := f"sqlite:///{tmp_path}/room.db", 1) as servers:
        report = asyncio.run(
            LeagueFaultRun(servers, url).run(programs=4, kills=1, crashes=0, moves_between=9)
        )
    assert report.faults == []
    assert (report.counts["kills"], report.counts["tables"]) == (1, 6)
