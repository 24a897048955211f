"""Puts the web application together."""

import asyncio
import gc
import signal
import threading
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import cache
from types import FrameType
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.cors import CORSMiddleware

from tapete.api.bodies import MAX_BODY_BYTES
from tapete.api.errors import answer_errors
from tapete.api.frontend import Document, Files, Frontend
from tapete.api.games import ROUTERS
from tapete.api.middleware import Middleware
from tapete.api.openapi import describe
from tapete.api.rates import Rates
from tapete.api.routes import (
    admin,
    challenges,
    classes,
    clubs,
    clubs_nights,
    competitions,
    competitions_leagues,
    history,
    live,
    players,
    reports,
    room,
    sessions,
    stats,
    tables,
)
from tapete.api.routing import API
from tapete.api.shortcut import Shortcut
from tapete.engine.game import Game
from tapete.games import all_games
from tapete.services.room import Room, World
from tapete.settings import Settings


def create_app(
    settings: Settings | None = None, games: Mapping[str, Game[Any]] | None = None, world: World | None = None
) -> FastAPI:
    settings, world = settings or Settings(), world or World()
    games = games or all_games(settings.words_file)
    offered = {id: game for id, game in games.items() if not settings.games or id in settings.games}

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.room = opened = Room(settings, games, world)
        _when_told_to_stop(opened.live.close)
        try:
            async with opened.attended():
                yield
        finally:
            opened.close()

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        redirect_slashes=False,
        telemetry={
            "tracing": False,
            "metrics": False,
            "logs": False,
        },  # Each request would check for it.
    )
    app.state.rates = Rates(world.clock, settings.rate_limits)
    # Routes are tried in order, so the busiest come first.
    for module in (
        sessions,
        live,
        competitions,
        competitions_leagues,
        tables,
        players,
        history,
        stats,
        challenges,
        clubs,
        clubs_nights,
        classes,
        room,
        reports,
        admin,
    ):
        app.routes.extend(module.router.routes)
    for game_id in offered:
        for router in ROUTERS.get(game_id, ()):
            app.routes.extend(router.routes)
    app.routes.extend(room.health_router.routes)
    _serve_openapi(app, games, settings.prefix)
    app.router.default = Frontend(settings.prefix)

    answer_errors(app)
    # Not FastAPI's own argument, which would put it where its 413 could not be made a problem.
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MAX_BODY_BYTES)
    app.add_middleware(Files)
    app.add_middleware(Shortcut, prefix=API)
    app.add_middleware(Middleware, prefix=settings.prefix, rates=app.state.rates)
    if settings.metrics:
        from tapete.api.metrics import keep_metrics  # Here, so that other rooms do not load the library.

        keep_metrics(app)
    if settings.cors_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=[origin.rstrip("/") for origin in settings.cors_origins],
            allow_methods=["*"],
            allow_headers=["Authorization", "Content-Type"],
            expose_headers=["Retry-After"],
        )
    return app


def create_served_app() -> FastAPI:
    """For a process that does nothing else, and so may tune the garbage collector."""
    app = create_app()
    gc.freeze()  # What exists by now is there to stay.
    # Moves leave no cycles, yet each look walks all that the live tables have made since the last one.
    gc.set_threshold(50_000, 1)
    return app


def _serve_openapi(app: FastAPI, games: Mapping[str, Game[Any]], prefix: str) -> None:
    @cache
    def document() -> Document:
        return Document.of(orjson.dumps(describe(app, games, prefix)), "application/json")

    @app.get("/openapi.json", include_in_schema=False)
    async def read_openapi(request: Request) -> Response:
        return (await asyncio.to_thread(document)).response(request)


def _when_told_to_stop(callback: Callable[[], None]) -> None:
    """The server waits for open requests before it ends the lifespan, so long polls must hear sooner."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def stop(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        if callable(handler := handlers[signal.Signals(number)]):
            handler(number, frame)

    for number, handler in handlers.items():
        if callable(handler):
            signal.signal(number, stop)
