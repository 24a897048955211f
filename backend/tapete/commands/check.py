"""`tapete check`"""

from argparse import Namespace

from tapete.commands.failure import Failure
from tapete.commands.shared import AddParser, in_room


def add_to(add_parser: AddParser) -> None:
    summary = "work out the statistics, leaderboards and chips again, and report any difference"
    add_parser("check", help=summary, description=summary).set_defaults(run=run)


def run(_options: Namespace) -> None:
    differences = in_room(lambda room: room.audit.differences())
    for difference in differences:
        print(difference)
    if differences:
        raise Failure(f"Differences found: {len(differences)}.")
    print("Statistics, leaderboards and chips all agree with the stored results and buy-ins.")
