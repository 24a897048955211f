"""Heavy sums run in other processes, so that they never hold up a move.

Each queue has processes of its own, since a job that is running cannot be asked to make way. Where they
compete for a core, the operating system prefers the server, then the queues in the order below.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from functools import partial
from typing import Literal, TypeVar, TypeVarTuple

from tapete.services.common.refusals import Overloaded

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

QueueName = Literal["advice", "calculations", "slow"]
# The most processes, and their niceness.
QUEUES: dict[QueueName, tuple[int, int]] = {
    "advice": (1, 2),  # Milliseconds, for a player whose turn it is.
    "calculations": (2, 5),  # Up to about a second, for someone who waits for the answer.
    "slow": (1, 10),  # Analysis that may take as long as it needs.
}
MAX_WAITING_JOBS = 64  # In each queue.
MAX_LARGE_FILES = 4  # In memory at once, on their way to a worker.
IDLE_SECONDS = 600


class Workers:
    def __init__(self, make_pool: Callable[[], Executor] | None = None) -> None:
        """`make_pool` stands in for the processes."""
        self._queues = {
            name: _Queue(make_pool or partial(_process_pool, *size)) for name, size in QUEUES.items()
        }
        self.large_files = asyncio.Semaphore(MAX_LARGE_FILES)

    @property
    def waiting(self) -> int:
        return sum(queue.waiting for queue in self._queues.values())

    async def run(
        self, work: Callable[[*Arguments], T], *arguments: *Arguments, queue: QueueName = "calculations"
    ) -> T:
        """`work`, its arguments and its answer must pickle."""
        return await self._queues[queue].run(work, *arguments)

    def close(self) -> None:
        for queue in self._queues.values():
            queue.stop(wait=True)


class _Queue:
    """Its processes start with the first job, and stop when none has come for a while."""

    def __init__(self, make_pool: Callable[[], Executor]) -> None:
        self._make_pool = make_pool
        self._pool: Executor | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self.waiting = 0

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self.waiting >= MAX_WAITING_JOBS:
            raise Overloaded("The calculators are busy. Try again in a moment.")
        loop = asyncio.get_running_loop()
        pool = self._pool = self._pool or self._make_pool()
        if self._idle_timer:
            self._idle_timer.cancel()
        self.waiting += 1
        try:
            return await loop.run_in_executor(pool, work, *arguments)
        except BrokenExecutor as error:
            if self._pool is pool:
                self.stop()
            raise Overloaded("A calculator stopped. Try again in a moment.") from error
        finally:
            self.waiting -= 1
            if not self.waiting:
                self._idle_timer = loop.call_later(IDLE_SECONDS, self.stop)

    def stop(self, wait: bool = False) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait, cancel_futures=True)
            self._pool = None


def _process_pool(processes: int, niceness: int) -> Executor:
    return ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _settle_in, (niceness,))


def _settle_in(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the server stops us.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
