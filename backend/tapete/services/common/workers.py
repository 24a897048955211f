"""Heavy sums run in other processes, so that they never hold up a move."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from tapete.services.common.refusals import Overloaded

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PROCESSES = 2
MAX_WAITING_JOBS = 64
IDLE_SECONDS = 600


def process_pool() -> Executor:
    return ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn"), initializer=_settle_in)


class Workers:
    """The processes start with the first job, and stop when none has come for a while."""

    def __init__(self, make_pool: Callable[[], Executor] = process_pool) -> None:
        self._make_pool = make_pool
        self._pool: Executor | None = None
        self._idle_timer: asyncio.TimerHandle | None = None
        self.waiting = 0

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """`work`, its arguments and its answer must pickle."""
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
                self.close()
            raise Overloaded("A calculator stopped. Try again in a moment.") from error
        finally:
            self.waiting -= 1
            if not self.waiting:
                self._idle_timer = loop.call_later(IDLE_SECONDS, self.close)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the server stops us.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
