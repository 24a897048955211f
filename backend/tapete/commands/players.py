"""`tapete players`, `add-player`, `reset-password`, `hide` and `unhide`"""

import getpass
import secrets
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from tapete.commands.failure import Failure
from tapete.commands.shared import AddParser, in_room

if TYPE_CHECKING:
    from tapete.services.room import Room

_UNMISTAKABLE = "abcdefghjkmnpqrstuvwxyz23456789"


def add_to(add_parser: AddParser) -> None:
    def command(name: str, summary: str, run: Callable[[Namespace], None]) -> ArgumentParser:
        parser = add_parser(name, help=summary, description=summary)
        parser.set_defaults(run=run)
        return parser

    listing = command("players", "list the players, those last seen first", run_list)
    listing.add_argument("text", nargs="?", default="", metavar="TEXT", help="only names that contain it")
    adding = command("add-player", "make a player with a password, even if registration is closed", run_add)
    adding.add_argument("name", metavar="NAME")
    adding.add_argument("--bot", action="store_true", help="a program; its API token is printed too")
    resetting = command(
        "reset-password", "give a player a new password, and log their devices out", run_reset
    )
    hiding = command("hide", "take a player off every leaderboard", lambda o: run_hide(o, hidden=True))
    showing = command("unhide", "put a player back on the leaderboards", lambda o: run_hide(o, hidden=False))
    for parser in (resetting, hiding, showing):
        parser.add_argument("player", metavar="PLAYER", help="a name, NAME#TAG as on the boards, or an id")
    for parser in (adding, resetting):
        parser.add_argument(
            "--ask", action="store_true", help="read the password from the input; otherwise one is made up"
        )


def run_list(options: Namespace) -> None:
    from tapete.services.admin.moderation import Moderation, describe

    players = in_room(lambda room: Moderation(room.database).search(options.text))
    print("\n".join(map(describe, players)) or "There is no such player.")


def run_add(options: Namespace) -> None:
    password = _choose_password(options.ask)

    async def add(room: "Room") -> None:
        caller = await room.tokens.identify(await room.players.register(options.name, options.bot))
        await room.passwords.reset(caller.id, password)
        await room.tokens.log_out(caller)
        print(f"Added {caller.name} ({caller.id}).")
        if options.bot:
            print(f"Token: {(await room.tokens.make_api_token(caller.id, 'First token')).token}")

    in_room(add)
    if not options.ask:
        print(f"Password: {password}")


def run_reset(options: Namespace) -> None:
    from tapete.services.admin.moderation import Moderation

    password = _choose_password(options.ask)

    async def reset(room: "Room") -> None:
        player = await Moderation(room.database).find(options.player)
        await room.passwords.reset(player.id, password)
        print(f"{player.name} ({player.id}) has a new password.")

    in_room(reset)
    if not options.ask:
        print(f"Password: {password}")


def run_hide(options: Namespace, hidden: bool) -> None:
    from tapete.services.admin.moderation import Moderation

    async def hide(room: "Room") -> None:
        moderation = Moderation(room.database)
        player = await moderation.find(options.player)
        await moderation.set_hidden(player.id, hidden)
        print(f"{player.name} ({player.id}) is {'hidden from' if hidden else 'shown on'} the leaderboards.")

    in_room(hide)


def _choose_password(ask: bool) -> str:
    """Never from the arguments, which other users of the machine can see."""
    from tapete.services.accounts.passwords import MAX_LENGTH, MIN_LENGTH

    if not ask:
        return "-".join("".join(secrets.choice(_UNMISTAKABLE) for _ in range(4)) for _ in range(4))
    if sys.stdin.isatty():
        password = getpass.getpass("Password: ")
        if password != getpass.getpass("Again: "):
            raise Failure("The two passwords differ.")
    else:
        password = sys.stdin.readline().rstrip("\r\n")
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        raise Failure(f"A password has {MIN_LENGTH} to {MAX_LENGTH} characters.")
    return password
