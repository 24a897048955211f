"""What the server's benchmarks share."""

import asyncio
import resource
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from random import Random

import psutil

from tests.ops.plain_play import plain_action
from tests.ops.wire import Wire
from tests.support.databases import prepare
from tests.support.server import Server

# Ranked games against the house, each by a short name.
GAMES = {
    "blackjack": {"game": "blackjack"},
    "hangman": {"game": "hangman"},
    "rps": {"game": "rps"},
    "adaptive": {"game": "rps", "settings": {"opponent": "adaptive"}},
    "holdem": {"game": "holdem"},
}


@contextmanager
def scratch_database():
    with tempfile.TemporaryDirectory(prefix="tapete-bench-") as folder:
        prepare(url := f"sqlite:///{folder}/tapete.db")
        yield url


@contextmanager
def scratch_server(**options):
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    with scratch_database() as url, Server(url, **options) as server:
        yield server


def _sum_over_processes(server, measure, children=True):
    parent, total = psutil.Process(server.process.pid), 0
    for process in (parent, *(parent.children(recursive=True) if children else ())):
        with suppress(psutil.NoSuchProcess):
            total += measure(process)
    return total


def cpu_seconds(server):
    """User and system time, of all its threads and child processes."""
    return _sum_over_processes(server, lambda process: sum(process.cpu_times()[:2]))


def megabytes(server, children=True):
    """Resident memory. Its child processes are the calculators, which run only when needed."""
    return _sum_over_processes(server, lambda process: process.memory_info().rss, children) / 1e6


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


def print_table(title, columns, rows):
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|---|{'--:|' * (len(columns) - 1)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


class Soloist:
    """A player at a table of their own, on a connection of their own."""

    @classmethod
    async def sit(cls, port, game, seed):
        self = cls()
        self.wire, self._random = await Wire(port).sign_up(), Random(seed)
        self.session = await self.wire.ask("POST", "/sessions", GAMES[game])
        return self

    @property
    def rounds(self):
        return (self.session["last_result"] or {"round": 0})["round"]

    async def move(self):
        action = plain_action(self.session, self._random)
        status, reply = await self.wire.send("POST", f"/sessions/{self.session['id']}/actions", action)
        if status == 200:
            self.session = reply
        return status

    async def play_rounds(self, rounds):
        """Gives the number of moves."""
        moves, until = 0, self.rounds + rounds
        while self.rounds < until:
            assert await self.move() == 200
            moves += 1
        return moves


@dataclass(frozen=True)
class Spell:
    moves_per_s: float
    cpu_ms_per_move: float
    p50_ms: float
    p99_ms: float
    errors: int


async def flat_out(server, moves, seconds):
    """Keep each of `moves` in flight, one call after another, for that long."""
    waits, errors = [], []

    async def repeat(move):
        while (sent_at := time.perf_counter()) < started + seconds:
            try:
                status = await move()
            except OSError:
                status = None
            (waits if status == 200 else errors).append(1000 * (time.perf_counter() - sent_at))

    cpu, started = cpu_seconds(server), time.perf_counter()
    await asyncio.gather(*map(repeat, moves))
    elapsed, cpu = time.perf_counter() - started, cpu_seconds(server) - cpu
    made = len(waits)
    return Spell(
        made / elapsed, 1000 * cpu / made, percentile(waits, 0.5), percentile(waits, 0.99), len(errors)
    )
