"""A scratch PostgreSQL server on loopback, which a test may stop and crash as it likes.

`python -m tests.ops.cluster COMMAND...` runs a command with one, named in TAPETE_TEST_POSTGRES_URL.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.support.databases import POSTGRES_VARIABLE
from tests.support.needs import missing
from tests.support.server import free_port


def _programs():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not found:
        missing("PostgreSQL's server programs are not installed")
    return Path(found).resolve().parent


class Cluster:
    """Its commits outlive a crash of PostgreSQL, though not of the machine: nothing waits for the disk."""

    def __init__(self):
        self._programs = _programs()
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        self._port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="tapete-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data/postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -c fsync=off -c max_connections=200"
        self._run("pg_ctl", "start", "--wait", "--log", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode", "fast")

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL, check=True)


if __name__ == "__main__":
    with Cluster() as cluster:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {POSTGRES_VARIABLE: cluster.url}))
