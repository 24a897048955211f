"""`tapete play`"""

import os
import sys
from argparse import Namespace

from tapete.commands.failure import Failure
from tapete.commands.shared import LOCAL_SERVER, AddParser, json_object, server_url


def add_to(add_parser: AddParser) -> None:
    summary = "play a game in this terminal"
    epilog = (
        "You play as a guest who is remembered for each server, or as the owner of the token in TAPETE_TOKEN."
    )
    parser = add_parser("play", help=summary, description=summary, epilog=epilog)
    parser.add_argument("game", metavar="GAME", help="blackjack, hangman, rps or holdem")
    parser.add_argument(
        "--server", metavar="URL", type=server_url, default=LOCAL_SERVER, help="default: %(default)s"
    )
    parser.add_argument("--name", help="the name to go by")
    parser.add_argument("--language", choices=("en", "es"), help="default: the system's")
    parser.add_argument("--practice", action="store_true", help="unranked, with the coach")
    parser.add_argument(
        "--settings", metavar="JSON", type=json_object, default={}, help="the game's settings"
    )
    parser.add_argument("--join", metavar="CODE", help="sit at a friend's table, by its invite code or link")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    from tapete.client import Refused, Unreachable
    from tapete.client.terminal.screen import printable
    from tapete.client.terminal.sitting import refusal_text
    from tapete.client.terminal.visit import Visit, Wishes
    from tapete.client.terminal.words import Words, spoken_language

    words = Words(options.language or spoken_language())
    wishes = Wishes(
        server=options.server,
        game=options.game.lower(),
        settings=options.settings | ({"practice": True} if options.practice else {}),
        name=options.name,
        invite=options.join,
        token=os.environ.get("TAPETE_TOKEN", "").strip() or None,
    )
    try:
        Visit(wishes, words).run()
    except Unreachable as error:
        raise Failure(printable(words("unreachable", cause=error))) from None
    except Refused as refused:
        raise Failure(printable(refusal_text(refused, words))) from None
    except ValueError as error:
        raise Failure(printable(words("refused", detail=error))) from None
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python must not try to flush to it on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
