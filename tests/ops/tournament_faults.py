"""Programs play a tournament to one winner while its servers are killed."""

import asyncio
from contextlib import suppress

from tests.ops.faults import FaultRun
from tests.support.server import PATIENCE_SECONDS

STACK = 1000


class TournamentFaultRun(FaultRun):
    """The faults come among the moves, and the programs stop playing safe once they are over."""

    async def run(self, programs, kills, crashes, moves_between, table_size=6):
        settings = {"table_size": table_size, "stack": STACK, "deal_seconds": 0, "turn_seconds": 600}
        director, *tokens = [
            (await self._insist("", "POST", "/players", {"name": f"Program {number}", "bot": True}))[1][
                "token"
            ]
            for number in range(programs + 1)
        ]
        request = {"game": "holdem", "format": "tournament", "settings": settings}
        _, made = await self._insist(director, "POST", "/competitions", request)
        self._path, self._left = f"/competitions/{made['id']}", programs
        for token in tokens:
            await self._insist(token, "POST", f"{self._path}/entries", {"code": made["invite_code"]})
        await self._insist(director, "POST", f"{self._path}/start")

        faults = [self._kill] * kills + [self._crash] * crashes
        self._keep = programs  # So many are kept in, which spreads the faults over the whole tournament.
        async with asyncio.TaskGroup() as group:
            players = asyncio.gather(*(group.create_task(self._follow(token)) for token in tokens))
            for done, fault in enumerate(self._random.sample(faults, len(faults)), 1):
                self._keep = max(2, round(programs * (1 - done / (len(faults) + 1))))
                more = group.create_task(self._more_moves(moves_between))
                await asyncio.wait([more, players], return_when=asyncio.FIRST_COMPLETED)
                if players.done():
                    more.cancel()
                    break
                await asyncio.to_thread(fault)
            self._keep = 1
        await self._require_one_winner(director, programs)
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
                _, seen = await self._insist(token, "GET", f"{self._path}?after={version}&wait=1")
                if seen["version"] < version:
                    self.report.faults.append(f"it went back from version {version} to {seen['version']}")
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

    async def _sit(self, id, token):
        self.report.counts["seats taken"] += 1
        self._tables.setdefault(id, [])
        while True:
            _, session = await self._insist(token, "GET", f"/sessions/{id}")
            if session["seat"] is None or session["status"] == "finished":
                return
            if not await self._move(id, token):
                await self._insist(token, "GET", f"/sessions/{id}?after={session['version']}&wait=5")

    async def _require_one_winner(self, director, programs):
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while (seen := (await self._insist(director, "GET", self._path))[1])["status"] != "finished":
                    await self._insist(director, "GET", f"{self._path}?after={seen['version']}&wait=5")
        chips, places = ([row[name] for row in seen["standings"]] for name in ("chips", "place"))
        if chips != [programs * STACK] + [0] * (programs - 1):
            self.report.faults.append(f"it ended with the chips {chips}")
        if None in places or places[:2] != [1, 2] or any(places.index(each) + 1 != each for each in places):
            self.report.faults.append(f"it ended with the places {places}")
        self.report.counts["tables"] = len(self._tables)
