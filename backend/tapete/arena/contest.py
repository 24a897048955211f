"""A whole contest: which matches there are, and playing them on any number of cores."""

import multiprocessing
import secrets
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import combinations
from os import PathLike, fspath
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tqdm import tqdm

from tapete.arena.formats import FORMATS, ArenaError, Format
from tapete.arena.match import HOUSE, Fixture, Record, play_match
from tapete.arena.results import Result, result_of
from tapete.client.bots.process import TURN_SECONDS, UnusableBot
from tapete.engine.refusals import Refusal
from tapete.games.holdem.settings import MAX_SEATS

MAX_BOTS = 64
MAX_ROUNDS = 1_000_000

_rounds_played: Any = None  # In a worker process, the count that the progress bar shows.


def run(
    game: str,
    bots: Sequence[str | PathLike[str]],
    *,
    rounds: int | None = None,
    seed: int | None = None,
    settings: Mapping[str, Any] | None = None,
    ring: bool = False,
    turn_seconds: float | None = None,
    hands: str | PathLike[str] | None = None,
    jobs: int = 1,
    progress: bool = False,
) -> Result:
    """Each bot is a file or `house:LEVEL`. `rounds` is for each pairing, and `hands` names a PHH file.

    With `jobs` above 1, call it under `if __name__ == "__main__":`, as `multiprocessing` asks.
    """
    if game not in FORMATS:
        raise ArenaError(f"There is no game {game!r}. The games are {', '.join(FORMATS)}.")
    format, typed, settings = FORMATS[game], [fspath(bot) for bot in bots], settings or {}
    ring = ring or (format.mirrored and settings.get("seats") == len(typed))
    rounds = format.default_rounds if rounds is None else rounds
    seed = secrets.randbelow(10**9) if seed is None else seed
    _require_playable(format, typed, rounds, ring, bool(hands))
    seatings = _seatings(format, len(typed), ring)
    seats = len(seatings[0])
    each = -(-rounds // seats) if format.mirrored else rounds
    names = _names(typed)
    try:
        setup = format.setup(settings, seats, each)
        seconds = turn_seconds or settings.get("turn_seconds") or TURN_SECONDS
        with ExitStack() as stack:
            written = stack.enter_context(Path(hands).open("ab")) if hands else None  # Fails before play.
            folder = Path(stack.enter_context(TemporaryDirectory())) if hands else None
            fixtures = [
                Fixture(
                    setup,
                    bots=tuple(typed[bot] for bot in seating),
                    rounds=each,
                    seed=seed,
                    number=number,
                    turn_seconds=seconds,
                    names=tuple(names[bot] for bot in seating),
                    hands_file=folder and folder / str(number),
                    first_hand=number * each + 1,
                )
                for number, seating in enumerate(seatings)
            ]
            records = _play_all(fixtures, jobs, progress)
            if written and folder:
                written.truncate(0)
                for fixture in fixtures:
                    with (folder / str(fixture.number)).open("rb") as part:
                        shutil.copyfileobj(part, written)
    except Refusal as refusal:
        raise ArenaError(refusal.detail) from None
    except UnusableBot as fault:
        raise ArenaError(str(fault)) from None
    return result_of(format, typed, names, seed, seatings, records)


def _require_playable(format: Format, bots: Sequence[str], rounds: int, ring: bool, hands: bool) -> None:
    least, most = 1 if format.solo else 2, MAX_SEATS if ring else MAX_BOTS
    house_bots = [HOUSE + level for level in format.levels]
    known = f"The house bots of {format.game.id} are {', '.join(house_bots)}."
    if (ring or hands) and not format.mirrored:
        raise ArenaError(f"Only holdem has {'a ring' if ring else 'hand histories'}.")
    if not least <= len(bots) <= most:
        raise ArenaError(f"This takes from {least} to {most} bots, not {len(bots)}. {known}")
    if not 1 <= rounds <= MAX_ROUNDS:
        raise ArenaError(f"The rounds must be from 1 to {MAX_ROUNDS:,}.")
    for bot in bots:
        if bot not in house_bots and (bot.startswith(HOUSE) or not Path(bot).is_file()):
            raise ArenaError(f"{bot} is neither a file nor a house bot. {known}")


def _seatings(format: Format, bots: int, ring: bool) -> list[tuple[int, ...]]:
    """For each match, the bot in each seat."""
    tables = list(combinations(range(bots), 1 if format.solo else bots if ring else 2))
    turns = range(len(tables[0]) if format.mirrored else 1)
    return [table[turn:] + table[:turn] for table in tables for turn in turns]


def _names(bots: Sequence[str]) -> list[str]:
    return [
        f"{bot} ({bots[:place].count(bot) + 1})" if bots.count(bot) > 1 else bot
        for place, bot in enumerate(bots)
    ]


def _play_all(fixtures: Sequence[Fixture], jobs: int, progress: bool) -> list[list[Record]]:
    progress_bar: Callable[[], tqdm[Any]] = partial(
        tqdm,
        total=sum(fixture.rounds for fixture in fixtures),
        unit=f" {fixtures[0].setup.format.round_name}",
        disable=not progress,
        leave=False,
    )
    if min(jobs, len(fixtures)) <= 1:
        with progress_bar() as bar:
            return [play_match(fixture, bar.update) for fixture in fixtures]
    # A fork starts at once, and is safe only where there are no threads.
    forks = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if forks else "spawn")
    played = context.Value("q", 0)
    with context.Pool(min(jobs, len(fixtures)), _settle_in, (played,)) as pool, progress_bar() as bar:
        matches = pool.imap(_play_in_worker, fixtures)
        records: list[list[Record]] = []
        while len(records) < len(fixtures):
            try:
                records.append(matches.next(timeout=0.1))
            except multiprocessing.TimeoutError:
                bar.update(played.value - bar.n)
        return records


def _settle_in(played: Any) -> None:
    global _rounds_played
    _rounds_played = played
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the parent stops us.


def _play_in_worker(fixture: Fixture) -> list[Record]:
    parent = multiprocessing.parent_process()

    def count_round() -> None:
        with _rounds_played.get_lock():
            _rounds_played.value += 1
            due = _rounds_played.value % 50 == 0
        if due and parent and not parent.is_alive():
            sys.exit(1)

    return play_match(fixture, count_round)
