"""The `tapete` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version

from tapete.commands import arena, backup, bot, check, play, players, serve, starter
from tapete.commands.failure import Failure
from tapete.store.errors import UnusableDatabase

COMMANDS = (serve, play, starter, arena, bot, check, backup, players)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="tapete", description="A game room that anyone can host.")
    parser.add_argument("--version", action="version", version=f"tapete {version('tapete')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in COMMANDS:
        command.add_to(commands.add_parser)
    options = parser.parse_args(arguments)
    try:
        options.run(options)
    except (Failure, UnusableDatabase) as error:
        sys.exit(f"tapete: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
