"""Several processes on one database serve the same tables, with no sticky routing."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import httpx
import psutil
import pytest

from tapete.services.tables import live
from tests.ops.helpers import at, heard, live_socket, opened, sql, started_together
from tests.ops.plain_play import plain_action
from tests.ops.scraping import figure
from tests.support.players import Player, ok
from tests.support.server import PATIENCE_SECONDS, Server, wait_until

LISTENERS = "FROM pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN tapete'"
MIGRATE_ON_CUE = """
import sys, alembic.command
from tapete.store.connect import make_engine
from tapete.store.migrate import migrate
print("ready", flush=True)
for url in sys.stdin:
    migrate(make_engine(url.strip()))
    print("ready", flush=True)
"""


@pytest.fixture(scope="module")
def url(postgres_for_all):
    return postgres_for_all.empty()


@pytest.fixture(scope="module")
def servers(url):
    with started_together(url, 2) as both:
        yield both


def heads_up(first, second, **settings):
    table = first.open("holdem", seats=2, bots=0, **settings)
    second.join(table)
    return first.act(table, "start")


def play_a_hand(players, sockets, table, random):
    """Each learns of their turn from their socket alone."""
    version = table["version"]
    while not table["last_result"]:
        seen = [heard(socket, version) for socket in sockets]
        mover = next(number for number, session in enumerate(seen) if session["legal_actions"])
        table = players[mover].act(table, **plain_action(seen[mover], random))
        version = table["version"]
    return [heard(socket, version) for socket in sockets]


def test_servers_that_start_together_migrate_once(servers, url):
    assert len(sql(url, "SELECT * FROM alembic_version")) == 1
    assert [server.log() for server in servers] == [f"Tapete is at {server.url}/\n" for server in servers]


def test_migrations_that_begin_in_the_same_instant_wait_for_each_other(sqlite, postgres):
    urls = [sqlite.empty(), postgres.empty()]
    command = [sys.executable, "-c", MIGRATE_ON_CUE]
    with ExitStack() as stack:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        processes = [stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(3)]
        for url in urls:
            assert [process.stdout.readline() for process in processes] == ["ready\n"] * 3
            for process in processes:
                process.stdin.write(f"{url}\n")
        for process in processes:
            process.stdin.close()
        assert [process.wait(PATIENCE_SECONDS) for process in processes] == [0] * 3
    assert [len(sql(url, "SELECT * FROM alembic_version")) for url in urls] == [1, 1]


def test_a_table_whose_players_are_on_two_servers(servers, url, tapete):
    players = [server.player() for server in servers]
    table = heads_up(*players)
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(live_socket(server.url, player, table))
            for server, player in zip(servers, players, strict=True)
        ]
        ends = play_a_hand(players, sockets, table, Random(1))
    assert sum(end["last_result"]["chips"] for end in ends) == 0
    assert "agree" in tapete(url, "check")


def test_one_throw_sent_to_both_servers_at_once_counts_once(servers):
    ana = servers[0].player()
    session = ana.open("rps", opponent="adaptive")
    with ThreadPoolExecutor(2) as threads:
        for _ in range(10):
            throw = {"type": "throw", "choice": "rock", "turn": session["turn"]}
            sent = [threads.submit(at(server, ana).act, session, **throw) for server in servers]
            assert [each.result()["version"] for each in sent] == [session["version"] + 1] * 2
            session = sent[0].result()
    assert ana.stats("rps")["played"] == 10


def test_a_lost_notification_only_delays_an_update(servers, url):
    ana = servers[0].player()
    session = ana.open("rps")
    with live_socket(servers[0].url, ana, session) as socket:
        heard(socket)
        sql(url, f"UPDATE game_sessions SET version = version + 1 WHERE id = '{session['id']}'")
        assert heard(socket)["version"] == session["version"] + 1


def test_each_deadline_fires_once_though_both_servers_sweep(servers, url):
    players = [server.player() for server in servers]
    tables = [heads_up(*players, turn_seconds=1) for _ in range(12)]
    for table in tables:
        wait_until(lambda table=table: players[0].read(table)["last_result"], "the hand is over")
        moves = sql(url, f"SELECT steps FROM moves WHERE session_id = '{table['id']}' AND round = 1")
        assert [step["kind"] for (steps,) in moves for step in json.loads(steps)].count("time_out") == 1
        assert sql(url, f"SELECT count(*) FROM results WHERE session_id = '{table['id']}' AND round = 1") == [
            (2,)
        ]
    assert not [server.log() for server in servers if "Traceback" in server.log()]


def test_notifications_carry_updates_and_come_back_after_a_lost_connection(postgres, monkeypatch):
    monkeypatch.setattr(live, "POSTGRES_POLL_SECONDS", 3600)
    with opened(url := postgres.fresh()) as here, opened(url) as there:
        wait_until(lambda: len(sql(url, f"SELECT 1 {LISTENERS}")) == 2, "both listen")
        sql(url, f"SELECT pg_terminate_backend(pid, 5000) {LISTENERS}")
        wait_until(
            lambda: len(sql(url, f"SELECT 1 {LISTENERS} AND state = 'idle'")) == 2, "both listen again"
        )
        ana = here.player()
        session = ana.open("rps")
        with here.room.live.follow(session["id"], ana.id) as follower:
            follower.version = session["version"]
            at(there, ana).act(session, "throw", choice="rock")
            wait_until(follower.news.is_set, "the other server hears of it")


def test_two_workers_share_one_sqlite_file_and_add_up_their_metrics(sqlite, tapete):
    with Server(url := sqlite.empty(), workers=2, metrics="on") as server, ExitStack() as stack:
        wait_until(lambda: figure(server.http, "tapete_workers") == 2, "both workers run")
        parent = psutil.Process(server.process.pid)
        workers = [child for child in parent.children() if "spawn_main" in " ".join(child.cmdline())]
        assert len(workers) == 2

        def on_worker(number, connect):
            """With the other one frozen, only this worker can take a new connection."""
            other = workers[1 - number]
            other.suspend()
            try:
                return connect()
            finally:
                other.resume()

        def client():
            keeping = httpx.Limits(keepalive_expiry=None)
            http = httpx.Client(
                base_url=server.url, timeout=PATIENCE_SECONDS, trust_env=False, limits=keeping
            )
            ok(stack.enter_context(http).get("/healthz"))
            return http

        wait_until(lambda: sql(url, "SELECT 1 FROM facts WHERE name != 'server_key'"), "start-up has written")
        players = [Player(on_worker(number, client)) for number in (0, 1)]
        table = heads_up(*players)
        sockets = [
            on_worker(n, lambda n=n: stack.enter_context(live_socket(server.url, players[n], table)))
            for n in (0, 1)
        ]
        play_a_hand(players, sockets, table, Random(1))
        wait_until(lambda: figure(server.http, "tapete_live_connections") == 2, "both sockets are counted")
        assert figure(server.http, "tapete_requests_total", route="/players") == 2
        assert server.stop() == 0
        assert "Traceback" not in server.log()
    assert "agree" in tapete(url, "check")
