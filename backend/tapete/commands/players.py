"""`tapete players`, `add-player`, `reset-password`, `admin`, `ban`, `unban`, `hide` and `unhide`"""

import getpass
import os
import secrets
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from tapete.commands.failure import Failure
from tapete.commands.shared import AddParser, in_room

if TYPE_CHECKING:
    from tapete.services.admin.moderation.operator_log import Warrant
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
    appointing = command("admin", "make a player an operator, who can use the page /admin", run_admin)
    appointing.add_argument("--remove", action="store_true", help="make them an ordinary player again")
    banning = command("ban", "shut a player out at once; they are shown the reason", run_ban)
    unbanning = command("unban", "give a banned player their account back", run_unban)
    for parser in (adding, resetting, hiding, showing, appointing, banning, unbanning):
        parser.add_argument("--reason", metavar="TEXT", help="why, for the operators' log")
    for parser in (resetting, hiding, showing, appointing, banning, unbanning):
        parser.add_argument("player", metavar="PLAYER", help="a name, NAME#TAG as on the boards, or an id")
    for parser in (adding, resetting):
        parser.add_argument(
            "--ask", action="store_true", help="read the password from the input; otherwise one is made up"
        )


def run_list(options: Namespace) -> None:
    from tapete.services.admin.moderation.players import describe

    players = in_room(lambda room: room.admin.players.search(options.text))
    print("\n".join(map(describe, players)) or "There is no such player.")


def run_add(options: Namespace) -> None:
    password = _choose_password(options.ask)

    async def add(room: "Room") -> None:
        warrant = _warrant(room, options)
        caller = await room.tokens.identify(await room.players.register(options.name, options.bot))
        await room.database.write(lambda connection: warrant.log(connection, "add_player", caller.id))
        await room.passwords.reset(caller.id, password)
        await room.tokens.log_out(caller)
        print(f"Added {caller.name} ({caller.id}).")
        if options.bot:
            print(f"Token: {(await room.tokens.make_api_token(caller.id, 'First token')).token}")

    in_room(add)
    if not options.ask:
        print(f"Password: {password}")


def run_reset(options: Namespace) -> None:
    password = _choose_password(options.ask)

    async def reset(room: "Room", player_id: str, warrant: "Warrant") -> None:
        await room.passwords.reset(player_id, password)
        await room.database.write(lambda connection: warrant.log(connection, "reset_password", player_id))

    _to_player(options, reset, "has a new password.")
    if not options.ask:
        print(f"Password: {password}")


def run_hide(options: Namespace, hidden: bool) -> None:
    outcome = f"is {'hidden from' if hidden else 'shown on'} the leaderboards."
    _to_player(options, lambda room, id, why: room.admin.players.set_hidden(id, hidden, why), outcome)


def run_admin(options: Namespace) -> None:
    admin = not options.remove
    outcome = "is an operator, and can open /admin." if admin else "is not an operator."
    _to_player(options, lambda room, id, why: room.admin.players.set_admin(id, admin, why), outcome)


def run_ban(options: Namespace) -> None:
    _to_player(options, lambda room, id, why: room.admin.bans.ban(id, why), "is banned.")


def run_unban(options: Namespace) -> None:
    _to_player(options, lambda room, id, why: room.admin.bans.unban(id, why), "is not banned.")


def _to_player(
    options: Namespace, act: Callable[["Room", str, "Warrant"], Awaitable[None]], outcome: str
) -> None:
    async def run(room: "Room") -> None:
        player = await room.admin.players.find(options.player)
        await act(room, player.id, _warrant(room, options))
        print(f"{player.name} ({player.id}) {outcome}")

    in_room(run)


def _warrant(room: "Room", options: Namespace) -> "Warrant":
    from tapete.services.admin.moderation.operator_log import Warrant, clean_reason

    try:
        user = os.environ.get("SUDO_USER") or getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        user = f"uid {os.getuid()}" if hasattr(os, "getuid") else "?"
    return Warrant(room.clock(), clean_reason(options.reason), shell_user=user)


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
