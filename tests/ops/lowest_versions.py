"""Installs the lowest versions that pyproject.toml allows, serves with metrics on, and plays every game.

`python -m tests.ops.lowest_versions` uses SQLite, and PostgreSQL too if TAPETE_TEST_POSTGRES_URL names one.
"""

import os
import subprocess
import sys
import tomllib
import venv
from contextlib import ExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from tests.ops.helpers import heard, live_socket
from tests.support.databases import POSTGRES_VARIABLE, PostgresDatabases
from tests.support.players import ok
from tests.support.server import Server, environment

ROOT = Path(__file__).parents[2]
CLIENT = """
import sys
from tapete.client import Client
client = Client(sys.argv[1])
client.register()
assert client.open("rps").act("throw", choice="rock").last_result
"""


def floors():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for need in map(Requirement, project["dependencies"] + project["optional-dependencies"]["postgres"]):
        lowest = [bound.version for bound in need.specifier if bound.operator in (">=", "==")]
        assert lowest, f"{need} has no lowest version"
        need.specifier = SpecifierSet(f"=={lowest[0]}")
        yield str(need)


def install(folder):
    venv.create(folder, symlinks=True)
    python = folder / "bin/python"
    pip = [sys.executable, "-m", "pip", "--python", python, "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--no-compile", *floors(), ROOT], check=True)
    return python


def play(python, database_url):
    tapete = [python, "-I", "-m", "tapete"]  # Isolated, so that nothing comes from this environment.
    with Server(database_url, command=tapete, metrics="on") as server:
        ana = server.player()
        ok(ana.put("/me/password", {"password": "correct horse"}))
        for game in ok(ana.get("/games"))["items"]:
            session = ana.play_rounds(ana.open(game["id"]), 1, Random(1))
            with live_socket(server.url, ana, session) as socket:
                assert heard(socket)["last_result"]["round"] == 1
        assert ok(ana.post("/hangman/words/check", content="niño".encode("cp1252")))["source"] == "niño"
        invite = f"/api/v1/sessions/{ana.open('rps', opponent='player')['id']}/invite.svg"
        for path in ("/", "/static/games/index.js", "/openapi.json", invite):
            server.http.get(path, headers=ana.headers).raise_for_status()
        assert 'route="/sessions/{session_id}/actions"' in server.http.get("/metrics").text
        subprocess.run(
            [python, "-I", "-c", CLIENT, server.url], env=os.environ | {"no_proxy": "*"}, check=True
        )
        subprocess.run([*tapete, "check"], env=environment(database_url), check=True)
        assert server.stop() == 0
        assert server.log() == f"Tapete is at {server.url}/\n", server.log()


def main():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        python = install(folder / "environment")
        play(python, f"sqlite:///{folder}/room.db")
        if POSTGRES_VARIABLE in os.environ:
            stack.callback((postgres := PostgresDatabases()).drop_all)
            play(python, postgres.empty())
    print("The lowest versions work.")


if __name__ == "__main__":
    main()
