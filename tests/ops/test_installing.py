"""Installed outside the checkout, with only what running needs, the room serves its pages and plays."""

import importlib.metadata
import importlib.util
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path
from random import Random

import pytest
from packaging.requirements import Requirement

from tests.support.needs import missing
from tests.support.players import ok
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
SOURCES = ("backend", "frontend", "migrations", "pyproject.toml", "README.md", "LICENSE", ".gitignore")
# With the pinned build tools at hand, nothing is downloaded.
BUILDING = ["--no-deps", *(["--no-build-isolation"] if importlib.util.find_spec("hatchling") else [])]


def run(*command, **options):
    subprocess.run([str(part) for part in command], check=True, **options)


def pins(name):
    lines = (ROOT / f"requirements/{name}.txt").read_text().splitlines()
    return [pin for pin in map(Requirement, lines) if not pin.marker or pin.marker.evaluate()]


def environment_for_running(folder):
    """A virtual environment with the packages of run.txt alone, linked from this one to save the download."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    for pin in pins("run"):
        installed = importlib.metadata.distribution(pin.name)
        for name in {file.parts[0] for file in installed.files} - {"..", "__pycache__"}:
            if not (packages / name).exists():
                (packages / name).symlink_to(installed.locate_file(name))
    return folder / "bin"


def checkout(_folder):
    return ROOT


def git_url(folder):
    """Of the files as they are now, committed or not, less what git ignores."""
    if not shutil.which("git"):
        missing("git is not installed")
    git = ("git", f"--git-dir={folder}/.git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", "init", "--quiet", folder)
    run(*git, f"--work-tree={ROOT}", "add", *SOURCES, cwd=ROOT)
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--message", "Snapshot", cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [checkout, git_url])
def test_an_installed_room_serves_its_pages_and_plays(source, tmp_path, monkeypatch):
    programs = environment_for_running(tmp_path / "environment")
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    run(*pip, "wheel", *BUILDING, "--no-cache-dir", "--wheel-dir", tmp_path, source(tmp_path / "source"))
    run(*pip, "--python", programs / "python", "install", "--no-deps", *tmp_path.glob("*.whl"))
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)

    with Server(f"sqlite:///{tmp_path}/new/room.db", command=[programs / "tapete"]) as server:
        assert "<title>" in server.http.get("/").text
        shipped = next((tmp_path / "environment").glob("lib/*/site-packages/tapete/frontend"))
        assert files_in(shipped) == files_in(ROOT / "frontend")
        assert server.http.get("/static/main.js").content == (shipped / "main.js").read_bytes()
        ana = server.player()
        for game in ok(ana.get("/games"))["items"]:
            assert ana.play_rounds(ana.open(game["id"]), 1, Random(1))["last_result"]["round"] == 1


def files_in(folder):
    return {file.relative_to(folder) for file in folder.rglob("[!.]*") if file.is_file()}


def test_the_pins_meet_what_the_package_asks_for():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())
    running = declared["project"]["dependencies"]
    postgres = running + declared["project"]["optional-dependencies"]["postgres"]
    lists = {"run": running, "postgres": postgres, "dev": postgres + declared["dependency-groups"]["dev"]}
    for name, wanted in lists.items():
        pinned = {pin.name: next(iter(pin.specifier)).version for pin in pins(name)}
        for need in map(Requirement, wanted):
            if not need.marker or need.marker.evaluate():
                assert need.name in pinned, f"{need} is not in requirements/{name}.txt: run `make pins`"
                assert pinned[need.name] in need.specifier, f"{need} is pinned otherwise: run `make pins`"
