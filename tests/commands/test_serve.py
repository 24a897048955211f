"""One real server: how it starts, stops, dies, and what it says."""

import os
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random

import ifaddr
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tapete.commands.serve import lan_address
from tapete.commands.sockets import MAX_HEAD_BYTES
from tapete.store.connect import parse_url
from tests.ops.helpers import heard, live_socket, refusal_to_serve, sql, tapete_after, timeless
from tests.ops.plain_play import mid_round, plain_action
from tests.ops.scraping import figure
from tests.ops.wire import upgrade_request
from tests.support.players import ok, refusal
from tests.support.server import PATIENCE_SECONDS, Server, free_port, wait_until


def test_after_kill_9_every_game_goes_on_mid_round(sqlite):
    with Server(sqlite.fresh()) as server:
        ana = server.player()
        games = ("blackjack", "hangman", "rps", "holdem")
        before = [mid_round(ana, ana.open(game), Random(1)) for game in games]
        server.restart()
        assert len(ok(ana.get("/sessions", status="playing"))["items"]) == 4
        for session, action in before:
            assert timeless(ana.read(session)) == timeless(session)
            assert timeless(ana.act(session, **action)) == timeless(session)
            ana.play_rounds(session, 1, Random(2))


def test_sigterm_answers_long_polls_closes_sockets_and_leaves_one_whole_file(sqlite):
    with Server(url := sqlite.fresh(), metrics="on") as server, ThreadPoolExecutor(1) as thread:
        ana = server.player()
        session = ana.open("rps")
        ok(server.http.post("/api/v1/holdem/equity", json={"hands": ["AsAh", "KdKc"], "board": "2c7d9h"}))
        calculators = psutil.Process(server.process.pid).children()
        with live_socket(server.url, ana, session) as live:
            heard(live)
            poll = thread.submit(ana.read, session, after=session["version"], wait=50)
            wait_until(lambda: figure(server.http, "tapete_live_connections") == 2, "the long poll waits")
            assert server.stop() == 0
            assert poll.result()["version"] == session["version"]
            with pytest.raises(ConnectionClosed) as closed:
                heard(live, session["version"] + 1)
        assert closed.value.rcvd.code in (1012, 1013)  # Both ask the page to connect again.
        assert server.log() == f"Tapete is at {server.url}/\n"
        assert not Path(f"{parse_url(url).database}-wal").exists()
        assert calculators
        wait_until(lambda: not any(map(is_alive, calculators)), "the calculators have stopped")


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_the_log_holds_no_secret_even_at_debug_level(databases):
    url = databases.fresh()
    if url.startswith("postgres") and not parse_url(url).password:
        url = url.replace("@", ":database-password@")
    with Server(url, log_level="debug") as server:
        ana, words = server.player("Ana"), "XYLOPHONE"
        ok(ana.put("/me/password", {"password": "correct horse"}))
        refusal(ana.post("/login", {"name": "Ana", "password": "wrong horse"}))
        refusal(ana.post("/login", {"password": ["mistyped horse"]}))
        table, word = ana.open("holdem", bots=0), ana.open("hangman", words=words)
        ok(ana.get(f"/invites/{table['invite_code']}"))
        move_code = ok(ana.post("/me/move-links"))["code"]
        with live_socket(server.url, ana, table) as live:
            heard(live)
        # Failures are what gets logged, so cause one with the secret word in hand.
        sql(
            url,
            f"UPDATE game_sessions SET version = 99, state = '[' || state || ']' WHERE id = '{word['id']}'",
        )
        assert ana.get(f"/sessions/{word['id']}").status_code == 500
        sql(url, "ALTER TABLE tokens RENAME TO lost")
        assert ana.post("/login", {"name": "Ana", "password": "correct horse"}).status_code >= 500
        server.stop()
        log = server.log()
    assert "unreadable hangman state" in log
    digests = [digest for (digest,) in sql(url, "SELECT digest FROM lost")]
    for secret in (ana.token, move_code, *digests, table["invite_code"], words, "horse", "database-password"):
        assert secret not in log


def test_a_socket_that_stops_reading_is_dropped_and_holds_up_nobody(sqlite):
    impatient = tapete_after("from tapete.api.routes import live; live.SEND_SECONDS = 0.5")
    with Server(sqlite.fresh(), command=impatient) as server, socket.socket() as deaf:
        ana, random = server.player(), Random(1)
        # A list is echoed to its maker, so these messages soon fill what the system buffers.
        words = "\n".join("".join(random.choices("ABCDEFGH", k=18)) + " ABCDEFGH" * 3 for _ in range(2000))
        session = ana.open("hangman", words=words)
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(upgrade_request(session["id"], ana.token))
        assert deaf.recv(12) == b"HTTP/1.1 101"

        def is_connected():
            peers = [each.raddr for each in psutil.Process(server.process.pid).net_connections()]
            return deaf.getsockname() in peers

        def play_on():
            nonlocal session
            session = ana.act(session, **plain_action(session, random))
            return not is_connected()

        assert is_connected()
        wait_until(play_on, "the socket is dropped")
        assert "Traceback" not in server.log()


def test_headers_that_never_end_are_cut_off(sqlite):
    impatient = tapete_after("from tapete.commands import sockets; sockets.MAX_HEAD_SECONDS = 3")
    with Server(sqlite.fresh(), command=impatient) as server:

        def begun(head):
            connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS)
            connection.sendall(head)
            return connection

        ana = server.player()
        start = b"GET /healthz HTTP/1.1\r\nCookie: "
        with (
            live_socket(server.url, ana, session := ana.open("rps")) as live,
            begun(b"") as silent,
            begun(start) as slow,
            begun(start.ljust(MAX_HEAD_BYTES + 1, b"x")) as long,
        ):
            assert long.recv(12) == b"HTTP/1.1 413"
            assert (silent.recv(1), slow.recv(1)) == (b"", b"")
            # The socket is older than those, and its head was whole.
            assert heard(live, ana.act(session, "throw", choice="rock")["version"])["last_result"]
        ok(server.http.get("/healthz", headers={"Cookie": "x" * 30_000}))


def test_a_newer_database_is_refused_untouched(sqlite, postgres, tapete):
    on_file, on_server = sqlite.fresh(), postgres.fresh()
    for url in (on_file, on_server):
        sql(url, "UPDATE alembic_version SET version_num = '9999'")
    file = Path(parse_url(on_file).database)
    before = file.read_bytes()
    assert "from a newer Tapete" in refusal_to_serve(on_file, free_port())
    for url in (on_file, on_server):
        for command in (["check"], ["add-player", "Ana"], ["backup", file.with_suffix(".backup")]):
            with pytest.raises(SystemExit, match="from a newer Tapete"):
                tapete(url, *command)
    assert file.read_bytes() == before
    assert sql(on_server, "SELECT version_num FROM alembic_version") == [("9999",)]


def test_a_volume_that_cannot_be_written_is_named(tmp_path):
    tmp_path.chmod(0o555)
    # Root may write anywhere. It steps down once it has loaded what only root may be able to read.
    loaded = "import os, uvicorn, tapete.cli, tapete.app; tapete.cli.version = str"
    command = tapete_after(f"{loaded}; os.setuid(65534)" if os.geteuid() == 0 else "pass")
    said = refusal_to_serve(f"sqlite:///{tmp_path}/tapete.db", free_port(), command)
    assert f"Cannot write to {tmp_path}/tapete.db" in said


def test_a_port_in_use_is_named(sqlite):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal_to_serve(sqlite.empty(), port)


@pytest.mark.parametrize("host", ["::", "::1"])
def test_the_address_that_is_announced_answers(sqlite, host):
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("this machine has no IPv6")
    server = Server(sqlite.fresh())
    server.command += ["--host", host]
    server.http.base_url = announced = f"http://[::1]:{server.port}/"
    with server:
        assert server.log().startswith(f"Tapete is at {announced}\n")
        ok(server.http.get("/healthz"))


def test_friends_are_given_an_address_of_the_version_that_is_served(monkeypatch):
    ips = ["127.0.0.1", "172.17.0.1", "192.168.1.5", *((ip, 0, 0) for ip in ("::1", "fe80::1", "fd00::5"))]
    adapter = ifaddr.Adapter("eth0", "eth0", [ifaddr.IP(ip, 24, "eth0") for ip in ips])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert (lan_address(), lan_address(ipv6=True)) == ("192.168.1.5", "fd00::5")


def test_a_body_that_never_ends_is_given_up(sqlite):
    impatient = tapete_after("from tapete.api import bodies; bodies.MAX_UPLOAD_SECONDS = 0.2")
    with Server(sqlite.fresh(), command=impatient) as server:
        for path in ("/api/v1/players", "/api/v1/hangman/words/check"):
            with closing(HTTPConnection("127.0.0.1", server.port, PATIENCE_SECONDS)) as connection:
                connection.request("POST", path, b"{", {"Content-Length": "9"})
                reply = connection.getresponse()
                assert (reply.status, b"to arrive" in reply.read()) == (422, True)
