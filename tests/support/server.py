"""A real `tapete serve` process on loopback."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from tests.support.players import Player

PATIENCE_SECONDS = 90


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what):
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < give_up_at, f"gave up waiting until {what}"
        time.sleep(0.03)
    return value


def environment(database_url, **settings):
    """Settings go by their names in lower case, and none leaks in from outside."""
    settings = {"database_url": database_url, "rate_limits": "off"} | settings
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("TAPETE_")}
    return inherited | {f"TAPETE_{name.upper()}": str(value) for name, value in settings.items()}


class Server:
    """Use it in a `with`. After `kill` or `stop`, `start` brings it back on the same port and database."""

    def __init__(self, database_url, workers=1, command=(sys.executable, "-m", "tapete"), **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = environment(database_url, **settings)
        self.command = [*command, "serve", "--port", str(self.port), "--workers", str(workers)]
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE_SECONDS, trust_env=False)
        self.process = None
        self._output = tempfile.NamedTemporaryFile("a")  # noqa: SIM115 Closed on leaving the `with`.

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        self._output.close()

    def start(self):
        self.process = subprocess.Popen(
            self.command,
            env=self.environment,
            stdout=self._output,
            stderr=self._output,
            start_new_session=True,
        )
        try:
            wait_until(self._answers, "the server answers")
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        """`kill -9`, of its workers too."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def stop(self):
        """SIGTERM. Gives the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE_SECONDS)

    def restart(self):
        self.kill()
        return self.start()

    def log(self):
        return Path(self._output.name).read_text()

    def player(self, name=None, bot=False):
        return Player(self.http, name, bot)

    def _answers(self):
        assert self.process.poll() is None, f"the server stopped:\n{self.log()}"
        try:
            return self.http.get("/healthz").is_success
        except httpx.TransportError:
            return False
