"""Steps that the tests of operating share."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

from sqlalchemy import NullPool, create_engine
from websockets.sync.client import connect

from tapete.store.connect import parse_url
from tests.support.api import Api
from tests.support.players import API, Player, Visitor
from tests.support.server import PATIENCE_SECONDS, Server, environment


def opened(database_url, **settings):
    return closing(Api(database_url, **settings))


def sql(database_url, statement):
    """On a connection of its own, which no server knows of."""
    engine = create_engine(parse_url(database_url), poolclass=NullPool, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        result = connection.exec_driver_sql(statement)
        return [tuple(row) for row in result] if result.returns_rows else None


def returning(http, player_id, token):
    """A player who exists already."""
    player = Player.__new__(Player)
    Visitor.__init__(player, http, token)
    player.id = player_id
    return player


def at(place, player):
    """The same player, at another server."""
    return returning(place.http, player.id, player.token)


def live_socket(url, player, session):
    address = f"ws{url.removeprefix('http')}{API}/sessions/{session['id']}/live"
    return connect(address, additional_headers=player.headers, proxy=None, open_timeout=PATIENCE_SECONDS)


def heard(socket, version=0):
    """The first game session on the socket that has reached that version."""
    while (session := json.loads(socket.recv(PATIENCE_SECONDS)))["version"] < version:
        pass
    return session


def timeless(session):
    return {name: value for name, value in session.items() if name not in ("now", "events")}


@contextmanager
def started_together(database_url, count):
    servers = [Server(database_url) for _ in range(count)]
    with ExitStack() as stack:
        with ThreadPoolExecutor(count) as threads:
            starts = [threads.submit(stack.enter_context, server) for server in servers]
        yield [start.result() for start in starts]


def refusal_to_serve(database_url, port, command=(sys.executable, "-m", "tapete"), **settings):
    """What `tapete serve` says as it gives up."""
    ended = subprocess.run(
        [*command, "serve", "--port", str(port)],
        env=environment(database_url, **settings),
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert (ended.returncode, ended.stdout) == (1, "")
    assert "Traceback" not in ended.stderr, ended.stderr
    return ended.stderr


def tapete_after(preparation):
    """The `tapete` command, in a process that first runs this code."""
    return sys.executable, "-c", f"{preparation}; from tapete.cli import main; main()"
