"""docs/api.md is true: its programs run as they are printed, and its routes are the server's."""

import ast
import os
import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tapete.client import Client
from tapete.games import all_games
from tests.support.needs import missing

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/api.md").read_text(encoding="utf-8")


def printed(language):
    (source,) = re.findall(f"```{language}\n(.*?)```", MANUAL, re.DOTALL)
    return source


def run(*command, **variables):
    environment = os.environ | {"no_proxy": "127.0.0.1"} | variables
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=180)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_curl_walk_through(server):
    if not shutil.which("curl"):
        missing("curl is not on PATH")
    output = run("sh", "-ec", printed("sh"), SERVER=server.url)
    offers, result, repeated, record, row = map(ast.literal_eval, output.splitlines())
    assert offers == [{"type": "throw", "choice": {"options": ["rock", "paper", "scissors"]}}]
    assert result == repeated
    assert record["played"] == record[result["outcome"]] == 1
    assert (row["player"]["name"], row["provisional"]) == ("Curly", True)


@pytest.mark.parametrize(
    "page", ["leagues", "games/blackjack", "games/holdem-histories", "games/holdem-solver"]
)
def test_the_curl_commands_of_other_pages_are_accepted(server, page, tmp_path, monkeypatch):
    if not shutil.which("curl"):
        missing("curl is not on PATH")
    monkeypatch.chdir(tmp_path)
    Path("hands.txt").write_bytes(
        2 * (ROOT / "tests/games/holdem/histories/files/pokerstars.txt").read_bytes()
    )
    text = (ROOT / f"docs/{page}.md").read_text(encoding="utf-8").replace("localhost:8000", server.url)
    (commands,) = re.findall(r"```(?:sh\n|console\n\$ )(.*?)```", text, re.DOTALL)
    with Client(server.url) as client:
        client.register()
        script = f'curl() {{ command curl -sS --fail-with-body "$@"; }}\n{commands}'
        assert run("sh", "-ec", script, API=f"{server.url}/api/v1", TOKEN=client.token).startswith("{")


def test_the_poker_bot(server):
    output = run(sys.executable, "-c", printed("python"), server.url)
    assert re.fullmatch(r"20 hands, [+-]\d+ chips\n", output)


def test_every_route_is_listed_and_starred_if_it_needs_no_token(server):
    def unnamed(path):
        return re.sub(r"\{\w+\}", "{}", path)

    table = MANUAL.partition("## Routes")[2].partition("Calculators")[0]
    for page in ("clubs", "classes", "operators"):
        text = (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")
        table += "".join(re.findall(r"^\| `[A-Z]+ /.*? \|", text, re.MULTILINE))
    listed = {
        (method, unnamed(path), bool(star))
        for method, path, star in re.findall(r"`(\w+) (/\S+)`( \*)?", table)
    }
    served = {
        (method.upper(), unnamed(path.removeprefix("/api/v1")), "security" not in operation)
        for path, operations in server.http.get("/openapi.json").json()["paths"].items()
        for method, operation in operations.items()
        if path.startswith("/api/v1/") and path.split("/")[3] not in all_games()
    }
    assert {route for route in listed if route[1].split("/")[1] not in all_games()} == served


def test_every_error_code_that_it_names_is_the_servers():
    source = "".join(file.read_text(encoding="utf-8") for file in (ROOT / "backend").rglob("*.py"))
    codes = re.findall(r"`([a-z_]+)`", "".join(re.findall(r"^\| [45]\d\d \|.*", MANUAL, re.MULTILINE)))
    assert len(codes) > 20
    assert [
        code for code in codes if f'"{code.removeprefix("bad_")}"' not in source and f'"{code}"' not in source
    ] == []


def test_the_client_has_every_field_and_method_that_it_names(server):
    def named_in_first_column(text):
        cells = re.findall(r"^\| (`.*?) \|", text, re.MULTILINE)
        return set(re.findall(r"`([a-z_]+)[`(]", "".join(cells)))

    fields = named_in_first_column(MANUAL.partition("## The game session")[2].partition("\n## ")[0])
    of_client, _, of_table = MANUAL.partition("## The Python client")[2].partition("| `Table` |")
    of_table, _, of_club = of_table.partition("| `Club` |")
    with Client(server.url) as client:
        client.register()
        table = client.open("rps")
        session = table.act("throw", choice="rock")
        club = client.make_club("Fridays")
    for thing, names in (
        (session, fields | {"raw", "offer"}),
        (session.seats[0], {"name", "kind", "chips"}),
        (session.last_result, {"round", "outcome", "chips", "detail"}),
        (client, named_in_first_column(of_client) | {"token"}),
        (table, named_in_first_column(of_table)),
        (club, named_in_first_column(of_club.partition("\n## ")[0])),
    ):
        assert len(names) > 2
        assert [name for name in names if not hasattr(thing, name)] == []
    assert abs(session.now - datetime.now(UTC)) < timedelta(hours=1)
