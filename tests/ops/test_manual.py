"""docs/hosting.md and compose.yaml keep up with the code."""

import argparse
import re
from importlib import import_module
from pathlib import Path

import pytest

import tapete
from tapete.api import rates
from tapete.cli import COMMANDS
from tapete.settings import Settings
from tests.ops.helpers import opened
from tests.ops.nginx import HOSTING_PAGE

MANUAL = HOSTING_PAGE.read_text()
PACKAGE = Path(tapete.__file__).parent
VARIABLES = {f"TAPETE_{name.upper()}" for name in Settings.model_fields}
# Guards against our own faults, which no request can run into.
INTERNAL = {
    "holdem_solver.MAX_SIZE_AT_ONCE",
    "loop.MAX_STEPS",
    "pacing.MAX_REST_SECONDS",
    "validation.MAX_FINDINGS",
}


def numbers_beside(name):
    (row,) = [line for line in MANUAL.splitlines() if line.startswith("|") and f"`{name}`" in line]
    return [int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", row)]


def constants():
    """Each as `module.NAME`, with the module's full name."""
    for file in PACKAGE.rglob("*.py"):
        module = ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts)
        for name in re.findall(r"^([A-Z][A-Z_]*) = ", file.read_text(), re.MULTILINE):
            yield f"{file.stem}.{name}", module


def test_every_setting_is_documented_and_no_other():
    assert set(re.findall(r"^\| `(TAPETE_\w+)`", MANUAL, re.MULTILINE)) == VARIABLES


def test_compose_passes_every_setting_on():
    assert set(re.findall(r"TAPETE_\w+", (HOSTING_PAGE.parents[1] / "compose.yaml").read_text())) == VARIABLES


def test_every_command_for_hosts_is_documented():
    commands = argparse.ArgumentParser().add_subparsers()
    for command in COMMANDS:
        command.add_to(commands.add_parser)
    for_players = {"play", "arena", "bot", "starter"}
    assert [name for name in set(commands.choices) - for_players if f"`tapete {name}" not in MANUAL] == []


def test_every_metric_is_documented(sqlite):
    with opened(sqlite.fresh(), metrics=True) as api:
        names = re.findall(r"^# TYPE (\w+)", api.http.get("/metrics").text, re.MULTILINE)
    assert set(re.findall(r"`(tapete_\w+)`", MANUAL)) == {name for name in names if "_created" not in name}


@pytest.mark.parametrize(
    "name", [name for name, value in vars(rates).items() if isinstance(value, rates.Rate)]
)
def test_every_rate_is_documented(name):
    rate = getattr(rates, name)
    assert numbers_beside(name) == [rate.per_minute, rate.burst]


def test_every_limit_of_the_server_is_documented():
    """A game's own are in its page."""
    outside = ("tapete.games.", "tapete.client.", "tapete.arena.")
    limits = {name for name, module in constants() if ".MAX_" in name and not module.startswith(outside)}
    assert {name for name in limits - INTERNAL if f"`{name}`" not in MANUAL} == set()


def test_every_documented_limit_has_its_true_value():
    modules = dict(constants())
    for name in re.findall(r"`([a-z]+\.[A-Z_]+)`", MANUAL):
        value = getattr(import_module(modules[name]), name.partition(".")[2])
        for number in [value] if isinstance(value, int) else (value.words, value.characters):
            assert number in numbers_beside(name), name
