"""`tapete backup` and `tapete restore`"""

from argparse import Namespace
from datetime import UTC, datetime
from pathlib import Path

from tapete.commands.failure import Failure
from tapete.commands.shared import AddParser, read_settings


def add_to(add_parser: AddParser) -> None:
    summary = "copy the database into one file; the server can keep running"
    parser = add_parser("backup", help=summary, description=summary)
    parser.add_argument("path", type=Path, metavar="PATH", help="a new file, or a folder for a dated one")
    parser.set_defaults(run=run_backup)

    summary = "put a backup in the place of the database; the server must be stopped"
    parser = add_parser("restore", help=summary, description=summary)
    parser.add_argument("file", type=Path, metavar="FILE", help="made by `tapete backup`, on either database")
    parser.add_argument("--replace", action="store_true", help="set aside a database that is not empty")
    parser.set_defaults(run=run_restore)


def run_backup(options: Namespace) -> None:
    from tapete.store.backup import back_up

    file: Path = options.path
    if file.is_dir():
        file /= f"tapete-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    elif not file.parent.is_dir():
        raise Failure(f"There is no folder {file.parent}.")
    back_up(read_settings().database_url, file)
    print(f"Backed up to {file} ({file.stat().st_size / 1e6:.1f} MB).")


def run_restore(options: Namespace) -> None:
    from tapete.store.restore import restore

    kept = restore(read_settings().database_url, options.file, options.replace)
    print(f"Restored {options.file}.")
    if kept:
        print(f"What the database held before is in {kept}. Delete that when you no longer need it.")
