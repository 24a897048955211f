"""`tapete starter`"""

import shlex
from argparse import Namespace
from importlib.resources import files
from pathlib import Path

from tapete.commands.failure import Failure
from tapete.commands.shared import AddParser

GAMES = ("blackjack", "hangman", "rps", "holdem")


def add_to(add_parser: AddParser) -> None:
    summary = "write a short bot to start from"
    parser = add_parser("starter", help=summary, description=summary)
    parser.add_argument("game", metavar="GAME", type=str.lower, choices=GAMES, help=", ".join(GAMES))
    parser.add_argument("file", metavar="FILE", type=Path, nargs="?", help="default: GAME_bot.py")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    file = options.file or Path(f"{options.game}_bot.py")
    source = (files("tapete.client.bots.starters") / f"{options.game}.py").read_text(encoding="utf-8")
    try:
        with file.open("x", encoding="utf-8") as written:
            written.write(source.replace("THIS_FILE", shlex.quote(file.name).replace("\\", "\\\\")))
    except FileExistsError:
        raise Failure(f"{file} is already there, and is left as it is. Name another file.") from None
    except OSError as error:
        raise Failure(f"Cannot write {file}: {error.strerror}.") from None
    try_it = next(line for line in source.splitlines() if "THIS_FILE" in line)
    print(f"Wrote {file}.", try_it.replace("THIS_FILE", shlex.quote(str(file))))
