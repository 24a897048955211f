"""When the database is unwell the room answers 503, changes nothing, and recovers by itself."""

import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import psutil
import pytest

from tapete.store import database, writer
from tapete.store.connect import parse_url
from tests.ops.helpers import opened, sql
from tests.support.players import ok, refusal
from tests.support.server import PATIENCE_SECONDS, Server, wait_until


def throw(player, session):
    return player.send(session, "throw", choice="rock", turn=session["turn"])


def require_unavailable(response):
    assert refusal(response) == (503, "unavailable")
    assert int(response.headers["retry-after"]) >= 1


def require_recovered(player, session):
    """The refused throw left no trace, and the same throw now counts once."""
    assert player.read(session)["version"] == session["version"]
    assert ok(throw(player, session))["version"] == session["version"] + 1
    assert player.stats("rps")["played"] == session["last_result"]["round"] + 1


def at_play(place):
    player = place.player()
    return player, player.play_rounds(player.open("rps"), 1, Random(1))


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="limits another process as only Linux can")
def test_a_full_disk(sqlite, tapete):
    with Server(url := sqlite.fresh()) as server:
        ana, session = at_play(server)
        process = psutil.Process(server.process.pid)
        unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
        # No file may grow by more than a part of the next commit.
        room_left = Path(f"{parse_url(url).database}-wal").stat().st_size + 5000
        process.rlimit(psutil.RLIMIT_FSIZE, (room_left, unlimited[1]))
        require_unavailable(throw(ana, session))
        assert ana.read(session)["version"] == session["version"]
        process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
        require_recovered(ana, session)
    assert "agree" in tapete(url, "check")


def test_a_database_file_that_goes_missing(sqlite):
    with opened(url := sqlite.fresh()) as api:
        ana, session = at_play(api)
        file = Path(parse_url(url).database)
        away = file.rename(file.with_suffix(".away"))
        require_unavailable(throw(ana, session))
        require_unavailable(api.get("/leaderboards/rps"))
        wait_until(lambda: api.http.get("/healthz").status_code == 503, "the health check fails")
        assert not file.exists()
        away.rename(file)
        require_recovered(ana, session)
        ok(api.http.get("/healthz"))


def test_postgres_going_down(cluster):
    with opened(cluster.url) as api:
        ana, session = at_play(api)
        cluster.crash()
        try:
            for response in (throw(ana, session), api.get("/leaderboards/rps"), api.http.get("/healthz")):
                require_unavailable(response)
        finally:
            cluster.start()
        require_recovered(ana, session)

        # A restart between two requests leaves every connection stale, and still costs no request.
        session = ana.read(session)
        cluster.stop()
        cluster.start()
        require_recovered(ana, session)
        assert api.differences() == []


def test_postgres_turning_read_only(postgres):
    def set_read_only(value):
        name = parse_url(url).database
        sql(elsewhere, f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")
        sql(
            elsewhere,
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'",
        )

    url, elsewhere = postgres.fresh(), postgres.empty()
    with opened(url) as api:
        ana, session = at_play(api)
        set_read_only("on")
        require_unavailable(throw(ana, session))
        set_read_only("off")
        require_recovered(ana, session)


def test_too_many_writes_are_refused_at_once_and_the_rest_go_through(sqlite, monkeypatch):
    with opened(sqlite.fresh()) as api, ThreadPoolExecutor(8) as threads:
        tables = [at_play(api) for _ in range(5)]
        monkeypatch.setattr(writer, "MAX_WAITING_JOBS", 2)
        held_up, released = threading.Event(), threading.Event()

        def slow_write(_connection):
            held_up.set()
            released.wait(PATIENCE_SECONDS)

        threads.submit(api.call, api.room.database.write, slow_write)
        try:
            wait_until(held_up.is_set, "the writer is held up")
            throws = [threads.submit(throw, *table) for table in tables]
            wait_until(lambda: sum(each.done() for each in throws) == 3, "all but two are refused")
            require_unavailable(next(each for each in throws if each.done()).result())
            ok(api.http.get("/healthz"))
        finally:
            released.set()
        replies = [each.result() for each in throws]
        assert sorted(reply.status_code for reply in replies) == [200, 200, 503, 503, 503]
        for reply, (player, session) in zip(replies, tables, strict=True):
            assert player.read(session)["version"] == session["version"] + reply.is_success


def test_work_that_has_waited_too_long_is_dropped_undone(sqlite, monkeypatch):
    with opened(sqlite.fresh()) as api:
        ana, session = at_play(api)
        with monkeypatch.context() as patch:
            for module in (writer, database):
                patch.setattr(module, "BUSY_SECONDS", -1)
            require_unavailable(throw(ana, session))
            require_unavailable(api.get("/leaderboards/rps"))
        require_recovered(ana, session)
