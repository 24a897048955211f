"""`tapete bot`"""

import os
import sys
from argparse import Namespace
from contextlib import ExitStack, closing
from pathlib import Path

from tapete.commands.failure import Failure
from tapete.commands.shared import (
    LOCAL_SERVER,
    AddParser,
    count,
    json_object,
    require_hands_file,
    seconds,
    server_url,
)

PATIENCE_SECONDS = 3600  # For a server that has gone away in the middle of play.
HOUSE_ROUNDS = 100


def add_to(add_parser: AddParser) -> None:
    summary = "play a bot file at a server"
    epilog = (
        "The bot is a player who is remembered for each server, or the owner of the token in TAPETE_TOKEN. "
        "After a stop, the same command carries on. This is no sandbox: run only files that you trust."
    )
    parser = add_parser("bot", help=summary, description=summary, epilog=epilog)
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="a file that defines decide(turn)")
    add("--server", metavar="URL", type=server_url, help=f"default: that of a link, or {LOCAL_SERVER}")
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("--join", metavar="CODE", help="the invite code or link of a table or a competition")
    where.add_argument("--game", help="play the ranked house at blackjack, hangman, rps or holdem")
    add("--club", metavar="CODE", help="with --join: first join the club that has this invite code or link")
    add("--rounds", metavar="N", type=count, help=f"against the house; default: {HOUSE_ROUNDS}")
    add("--settings", metavar="JSON", type=json_object, default={}, help="with --game: the table's settings")
    add("--name", help="the player to be, whatever the file; default: one named after the file")
    add("--turn-seconds", metavar="S", type=seconds, help="for one decision; default: the clock, or else 5")
    add("--hands", metavar="FILE", type=Path, help="holdem: at the end, write its hands to this .phhs file")
    parser.set_defaults(run=run)


def _require_fitting(options: Namespace) -> None:
    if options.join is not None and (options.rounds or options.settings):
        raise Failure("--rounds and --settings go with --game. A table that you join has its own.")
    if options.club and options.join is None:
        raise Failure("--club goes with --join.")
    require_hands_file(options.hands)
    if options.hands and options.game and options.game.lower() != "holdem":
        raise Failure("Only holdem has hand histories.")


def _server(options: Namespace, token: str) -> str:
    named: str | None = options.server
    linked, join, _ = str(options.join).rpartition("/join/")
    if named or not join:
        return named or LOCAL_SERVER
    if token:  # A token must not follow a link to a stranger's server.
        raise Failure("With TAPETE_TOKEN and a link, name the token's server with --server.")
    return server_url(linked)


def run(options: Namespace) -> None:
    from tapete.client import Client, Refused, Unreachable
    from tapete.client.bots.identity import kept_token
    from tapete.client.bots.online import NoEntry, OnlineBot
    from tapete.client.bots.process import BotFault
    from tapete.client.terminal.memory import Memory
    from tapete.client.terminal.screen import printable

    def say(text: str) -> None:
        print(printable(text) + "\n", end="", flush=True)  # In one write, since tables speak at once.

    def warn(text: str) -> None:
        sys.stderr.write(text + "\n")

    _require_fitting(options)
    given = os.environ.get("TAPETE_TOKEN", "").strip()
    server, errand = _server(options, given), [options.join, options.game, options.settings]
    try:
        with ExitStack() as stack:
            bot = stack.enter_context(closing(OnlineBot(options.file, options.turn_seconds, say, warn)))
            token = given or stack.enter_context(
                kept_token(server, options.file, options.name, errand, options.club or options.join)
            )
            with Client(server, token, patience=0) as first_contact:
                player = first_contact.me()
            say(f"Playing as {player.name} #{player.tag}.")
            client = stack.enter_context(Client(server, token, patience=PATIENCE_SECONDS))
            if options.club:
                bot.join_club(client, options.club)
            if options.join is not None:
                place = bot.join(client, Memory(server), options.join, may_rename=not (given or options.name))
            else:
                game, rounds = options.game.lower(), options.rounds or HOUSE_ROUNDS
                place = bot.play_house(client, Memory(server), game, options.settings, rounds)
                record = client.stats(player.id)[game]
                say("In all: {played} played, {won} won, {lost} lost, {drawn} drawn.".format(**record))
                if place.session.ranked:
                    say(f"The leaderboard: {server.rstrip('/')}/leaderboards?game={game}&players=bots")
            if options.hands:
                options.hands.write_text(place.hands(), encoding="utf-8")
                say(f"Wrote {options.hands}.")
    except Refused as refused:
        raise Failure(printable(refused.detail)) from None
    except Unreachable as error:
        raise Failure(printable(f"No answer from {error}")) from None
    except (BotFault, NoEntry, OSError, ValueError) as error:
        raise Failure(str(error)) from None
