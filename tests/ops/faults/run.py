"""Deals out the faults, each once every part has played on since the one before."""

import asyncio
import time
from collections import Counter
from random import Random

from tests.ops.faults.crowd import Crowd, Fault
from tests.ops.faults.parts import PARTS
from tests.ops.faults.stored import compare_with_database, failed_checks
from tests.support.server import PATIENCE_SECONDS


class FaultRun:
    """`clients` gives each of `PARTS` its number."""

    def __init__(self, servers, database_url, clients, cluster=None, seed=1):
        self._servers = servers
        self._database_url = database_url
        self._clients = clients
        self._cluster = cluster
        self._random = Random(seed)
        self._faults = []
        ports = [server.port for server in servers]
        self.crowds = {name: Crowd(ports, Random(f"{seed} {name}")) for name in clients}
        self.counts = Counter()

    @property
    def faults(self):
        return self._faults + [f"{name}: {f}" for name, crowd in self.crowds.items() for f in crowd.faults]

    async def run(self, kills, crashes, moves_between, interrupted=lambda: False):
        """The faults come in random order. Then what has begun is played to its end, and all is checked."""
        self._interrupted = interrupted
        try:
            await self._play([self._kill] * kills + [self._crash] * crashes, moves_between)
        except* Fault as group:
            self._faults += _causes(group)
        else:
            compare_with_database(self.crowds.values(), self._database_url)
            self._faults += failed_checks(self._database_url)
        finally:
            for crowd in self.crowds.values():
                crowd.hang_up()
        self._faults += [log for server in self._servers if "Traceback" in (log := server.log())]
        return self

    async def _play(self, faults, moves_between):
        async with asyncio.TaskGroup() as group:
            parts = {
                name: group.create_task(PARTS[name](crowd, self._clients[name]))
                for name, crowd in self.crowds.items()
            }
            for fault in self._random.sample(faults, len(faults)):
                await self._more_moves(moves_between)
                await asyncio.to_thread(fault)
            for crowd in self.crowds.values():
                crowd.closing = True
            await self._until_each(lambda name: parts[name].done())

    async def _more_moves(self, more):
        wanted = {name: moves + more for name, moves in self._moves().items()}
        await self._until_each(lambda name: self.crowds[name].counts["moves"] >= wanted[name])

    async def _until_each(self, has_done_enough):
        moves, moved_at = self._moves(), dict.fromkeys(self.crowds, time.monotonic())
        while behind := [name for name in self.crowds if not has_done_enough(name)]:
            await asyncio.sleep(self._random.random() * 0.05)  # Polling also varies the instant.
            if self._interrupted():
                raise Fault("interrupted")
            before, moves = moves, self._moves()
            for name in behind:
                if moves[name] > before[name]:
                    moved_at[name] = time.monotonic()
                elif time.monotonic() - moved_at[name] > PATIENCE_SECONDS:
                    raise Fault(f"{name}: stuck, with no move for {PATIENCE_SECONDS} s")

    def _moves(self):
        return {name: crowd.counts["moves"] for name, crowd in self.crowds.items()}

    def _kill(self):
        self._random.choice(self._servers).restart()
        self.counts["kills"] += 1

    def _crash(self):
        self._cluster.crash()
        self._cluster.start()
        self.counts["database crashes"] += 1


def _causes(error):
    if isinstance(error, BaseExceptionGroup):
        return [cause for each in error.exceptions for cause in _causes(each)]
    return [str(error)]
