"""What the fault runs of tournaments and leagues share."""

import asyncio
from contextlib import suppress

from tests.ops.faults import FaultRun
from tests.support.server import PATIENCE_SECONDS


class CompetitionFaultRun(FaultRun):
    async def _start(self, request, programs):
        """Gives the programs' tokens."""
        self._director, *tokens = [
            (await self._insist("", "POST", "/players", {"name": f"Program {n}", "bot": True}))[1]["token"]
            for n in range(programs + 1)
        ]
        _, made = await self._insist(self._director, "POST", "/competitions", request)
        self._path = f"/competitions/{made['id']}"
        for token in tokens:
            await self._insist(token, "POST", f"{self._path}/entries", {"code": made["invite_code"]})
        await self._insist(self._director, "POST", f"{self._path}/start")
        return tokens

    async def _look(self, token, version):
        _, seen = await self._insist(token, "GET", f"{self._path}?after={version}&wait=1")
        if seen["version"] < version:
            self.report.faults.append(f"it went back from version {version} to {seen['version']}")
        return seen

    async def _strike(self, fault, moves_first, players):
        """False if the players have finished before that many more moves."""
        more = asyncio.create_task(self._more_moves(moves_first))
        await asyncio.wait([more, players], return_when=asyncio.FIRST_COMPLETED)
        if players.done():
            more.cancel()
            return False
        await more
        await asyncio.to_thread(fault)
        return True

    async def _sit(self, id, token):
        self.report.counts["seats taken"] += 1
        self._tables.setdefault(id, [])
        while True:
            _, session = await self._insist(token, "GET", f"/sessions/{id}")
            if session["seat"] is None or session["status"] == "finished":
                return
            if not await self._move(id, token):
                await self._insist(token, "GET", f"/sessions/{id}?after={session['version']}&wait=5")

    async def _outcome(self):
        seen = await self._look(self._director, 0)
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while seen["status"] != "finished":
                    seen = await self._look(self._director, seen["version"])
        self.report.counts["tables"] = len(self._tables)
        return seen
