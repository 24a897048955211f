"""Programs play a tournament to one winner while its servers are killed."""

import asyncio

from tests.ops.competition_faults import CompetitionFaultRun
from tests.support.server import PATIENCE_SECONDS

STACK = 1000


class TournamentFaultRun(CompetitionFaultRun):
    """The faults come among the moves, and the programs stop playing safe once they are over."""

    async def run(self, programs, kills, crashes, moves_between, table_size=6):
        settings = {"table_size": table_size, "stack": STACK, "deal_seconds": 0, "turn_seconds": 600}
        tokens = await self._start({"game": "holdem", "format": "tournament", "settings": settings}, programs)
        self._left = programs

        faults = [self._kill] * kills + [self._crash] * crashes
        self._keep = programs  # So many are kept in, which spreads the faults over the whole tournament.
        async with asyncio.TaskGroup() as group:
            players = asyncio.gather(*(group.create_task(self._follow(token)) for token in tokens))
            for done, fault in enumerate(self._random.sample(faults, len(faults)), 1):
                self._keep = max(2, round(programs * (1 - done / (len(faults) + 1))))
                if not await self._strike(fault, moves_between, players):
                    break
            self._keep = 1
        self._require_one_winner(await self._outcome(), programs)
        self._compare_with_database()
        return self.report

    def _choose(self, session):
        offers = {offer["type"]: offer for offer in session["legal_actions"]}
        if self._random.random() < 0.15:
            return {"type": "fold"}
        if self._left <= self._keep:
            return {"type": "check" if "check" in offers else "fold"}
        if bet := offers.get("raise") or offers.get("bet"):
            return {"type": bet["type"], "amount": bet["amount"]["max"]}
        return {"type": "call" if "call" in offers else "check"}

    async def _follow(self, token):
        async with asyncio.timeout(10 * PATIENCE_SECONDS):
            version = 0
            while True:
                seen = await self._look(token, version)
                version, self._left = seen["version"], min(self._left, seen["tournament"]["players_left"])
                if len(seen["your_sessions"]) > 1:
                    self.report.faults.append(f"one program sits at {seen['your_sessions']}")
                if (
                    seen["status"] == "finished"
                    or seen["standings"][seen["you"]["standing"]]["status"] == "out"
                ):
                    return
                for id in seen["your_sessions"]:
                    await self._sit(id, token)

    def _require_one_winner(self, seen, programs):
        chips, places = ([row[name] for row in seen["standings"]] for name in ("chips", "place"))
        if chips != [programs * STACK] + [0] * (programs - 1):
            self.report.faults.append(f"it ended with the chips {chips}")
        if None in places or places[:2] != [1, 2] or any(places.index(each) + 1 != each for each in places):
            self.report.faults.append(f"it ended with the places {places}")
