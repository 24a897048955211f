"""Prometheus metrics. With several workers each writes to a shared folder, and any of them gives the sum."""

import asyncio
import os
import time
from pathlib import Path

from fastapi import FastAPI, Response
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tapete.api.routing import API
from tapete.services.room import Room

SAMPLE_SECONDS = 1
METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self._folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
        self._registry = registry = CollectorRegistry()

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(name, meaning, registry=registry, multiprocess_mode="livesum")

        self.requests = Counter(
            "tapete_requests_total",
            "HTTP requests answered.",
            ("method", "route", "status"),
            registry=registry,
        )
        self.seconds = Histogram(
            "tapete_request_seconds",
            "Time until the reply began; long polls are left out.",
            ("method", "route"),
            buckets=BUCKETS,
            registry=registry,
        )
        self._followers = gauge("tapete_live_connections", "Open sockets and long polls.")
        self._writes = gauge("tapete_writes_waiting", "Writes queued for the database.")
        self._sums = gauge("tapete_calculations_waiting", "Jobs queued or running in the calculators.")
        self._cpu = gauge("tapete_cpu_seconds", "CPU time that the running workers have used.")
        gauge("tapete_workers", "Worker processes that are running.").set(1)

    def sample(self, room: Room) -> None:
        self._followers.set(room.live.followers)
        self._writes.set(room.database.writer.waiting)
        self._sums.set(room.workers.waiting)
        self._cpu.set(time.process_time())

    def exposition(self) -> bytes:
        if not self._folder:
            return generate_latest(self._registry)
        for file in Path(self._folder).glob("gauge_livesum_*.db"):
            if not _is_running(int(file.stem.rpartition("_")[2])):
                file.unlink(missing_ok=True)  # A dead worker's counts stay, but its sockets are gone.
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry, self._folder)  # type: ignore[no-untyped-call]
        return generate_latest(registry)


class Meter:
    """Labels hold a route's template, never its path, which has ids and invite codes in it."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            sampling = asyncio.create_task(self._keep_sampling(scope["app"]))
            try:
                await self._app(scope, receive, send)
            finally:
                sampling.cancel()
            return
        started = time.perf_counter()

        async def send_on(message: Message) -> None:
            if message["type"] == "http.response.start":
                method = scope["method"] if scope["method"] in METHODS else "other"
                route = getattr(scope.get("route"), "path", "other").removeprefix(API)
                self._metrics.requests.labels(method, route, message["status"]).inc()
                if b"wait=" not in scope["query_string"]:
                    self._metrics.seconds.labels(method, route).observe(time.perf_counter() - started)
            await send(message)

        await self._app(scope, receive, send_on)

    async def _keep_sampling(self, app: FastAPI) -> None:
        """The worker that is asked for the metrics cannot ask the others."""
        while True:
            await asyncio.sleep(SAMPLE_SECONDS)
            self._metrics.sample(app.state.room)


def keep_metrics(app: FastAPI) -> None:
    metrics = Metrics()
    app.add_middleware(Meter, metrics=metrics)

    @app.get("/metrics", include_in_schema=False)
    async def read_metrics() -> Response:
        metrics.sample(app.state.room)
        return Response(await asyncio.to_thread(metrics.exposition), media_type=CONTENT_TYPE_PLAIN_0_0_4)


def _is_running(pid: int) -> bool:
    if os.name != "posix":
        return True  # On Windows, signal 0 is Ctrl-C.
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True
