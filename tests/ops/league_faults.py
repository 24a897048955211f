"""Programs play a league to its end while its servers are killed."""

import asyncio
import json
from collections import defaultdict
from math import comb, isclose
from statistics import fmean

from tests.ops.competition_faults import CompetitionFaultRun
from tests.ops.helpers import sql
from tests.support.server import PATIENCE_SECONDS

SCALES = {"holdem": 100, "rps": 1}


class LeagueFaultRun(CompetitionFaultRun):
    """Each program has two tables at a time, so that tables open and close all the way through."""

    async def run(self, programs, kills, crashes, moves_between, game="holdem"):
        faults = [self._kill] * kills + [self._crash] * crashes
        # A round has a move at least, so play outlasts the faults.
        rounds = -(-(len(faults) + 1) * moves_between // comb(programs, 2)) + 1
        settings = {"rounds": rounds, "turn_seconds": 600, "tables_at_once": 2}
        tokens = await self._start({"game": game, "format": "league", "settings": settings}, programs)
        async with asyncio.TaskGroup() as group:
            players = asyncio.gather(*(group.create_task(self._follow(token)) for token in tokens))
            for fault in self._random.sample(faults, len(faults)):
                if not await self._strike(fault, moves_between, players):
                    break
        league = await self._outcome()
        self._require_all_played(league, rounds)
        self._require_true_scores(league, SCALES[game])
        self._compare_with_database()
        return self.report

    async def _follow(self, token):
        async with asyncio.timeout(10 * PATIENCE_SECONDS), asyncio.TaskGroup() as group:
            seen, known = {"version": 0, "status": "playing"}, set()
            while seen["status"] != "finished":
                seen = await self._look(token, seen["version"])
                for id in set(seen["your_sessions"]) - known:
                    known.add(id)
                    group.create_task(self._sit(id, token))

    def _require_all_played(self, league, rounds):
        pairings = league["league"]["pairings"]
        for pairing in pairings:
            forfeits = [side["forfeit"] for side in pairing["sides"]]
            if (pairing["status"], pairing["rounds"], forfeits) != ("finished", rounds, [None, None]):
                self.report.faults.append(f"a pairing ended as {pairing}")
        opened = {id for (id,) in sql(self._database_url, "SELECT id FROM game_sessions")}
        if opened != {pairing["session_id"] for pairing in pairings}:
            self.report.faults.append(f"{len(opened)} tables were opened for {len(pairings)} pairings")

    def _require_true_scores(self, league, scale):
        """Worked out again from the stored rounds. Its pairings are all of one length."""
        scores = defaultdict(list)
        for player_id, result in sql(self._database_url, "SELECT player_id, result FROM results"):
            scores[player_id].append(scale * json.loads(result)["score"])
        for row in league["standings"]:
            due = fmean(scores[row["player"]["id"]])
            if row["place"] is None or not isclose(row["score"], due, abs_tol=0.01):
                self.report.faults.append(f"its rounds give {due} for {row}")
