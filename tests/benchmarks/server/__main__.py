"""`make bench`. Each part also runs alone, with options: `python -m tests.benchmarks.server.PART --help`."""

import argparse
import os
import platform

from tests.benchmarks.server import (
    ageing,
    big_jobs,
    clubs,
    footprint,
    live_tables,
    moves,
    race,
    scale,
    tournament,
)

PARTS = {
    "moves": lambda: moves.main([]),
    "crowd": lambda: moves.main(["--connections", "512", "--repeats", "1", "--seconds", "5", "--peer", ""]),
    "ageing": lambda: ageing.main([]),
    "live_tables": lambda: live_tables.main([]),
    "tournament": lambda: tournament.main([]),
    "race": lambda: race.main([]),
    "footprint": lambda: footprint.main([]),
    "scale": lambda: scale.main([]),
    "clubs": lambda: clubs.main([]),
    "big_jobs": lambda: big_jobs.main([]),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    asked = parser.parse_args().parts or list(PARTS)
    if unknown := set(asked) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for part in asked:
        PARTS[part]()
