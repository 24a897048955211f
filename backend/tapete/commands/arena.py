"""`tapete arena`"""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path

from tapete.commands.failure import Failure
from tapete.commands.shared import AddParser, count, json_object, require_hands_file, seconds


def add_to(add_parser: AddParser) -> None:
    summary = "play bots against each other, with no server"
    epilog = "This is no sandbox: run only files that you trust."
    parser = add_parser("arena", help=summary, description=summary, epilog=epilog)
    add = parser.add_argument
    add("game", metavar="GAME", help="blackjack, hangman, rps or holdem")
    add("bots", metavar="BOT", nargs="+", help="a file that defines decide(turn), or house:LEVEL")
    add("--rounds", metavar="N", type=count, help="hands, throws or words for each pairing")
    add("--seed", metavar="S", type=int, help="one seed gives one result; default: a new one")
    add("--settings", metavar="JSON", type=json_object, default={}, help="the game's settings")
    add("--ring", action="store_true", help="holdem: all at one table, in place of every pairing")
    add("--turn-seconds", metavar="S", type=seconds, help="the limit for one decision; default: 5")
    add("--jobs", metavar="N", type=count, help="matches played at once; default: one for each core")
    add("--hands", metavar="FILE", type=Path, help="holdem: write every hand to this .phhs file")
    add("--chart", metavar="FILE", type=Path, help="draw the running score in this .svg file")
    add("--json", action="store_true", help="print only the standings, as JSON")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    from tapete import arena
    from tapete.arena import report

    chart: Path | None = options.chart
    if chart and chart.suffix.lower() != ".svg":
        raise Failure("--chart: the chart is an SVG picture, so its name must end in .svg.")
    if chart and not chart.parent.is_dir():
        raise Failure(f"--chart: there is no folder {chart.parent}.")
    require_hands_file(options.hands)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The matches already fill the cores.
    try:
        result = arena.run(
            options.game.lower(),
            options.bots,
            rounds=options.rounds,
            seed=options.seed,
            settings=options.settings,
            ring=options.ring,
            turn_seconds=options.turn_seconds,
            hands=options.hands,
            jobs=options.jobs or os.cpu_count() or 1,
            progress=sys.stderr.isatty(),
        )
        for text in report.forfeit_reports(result):
            print(text, end="\n\n", file=sys.stderr)
        print(json.dumps(report.as_json(result)) if options.json else report.as_text(result))
        if chart:
            chart.write_bytes(report.as_chart(result))
    except (arena.ArenaError, OSError) as error:
        raise Failure(str(error)) from None
