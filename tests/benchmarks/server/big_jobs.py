"""How long 32 ordinary tables wait while the server does big jobs for others, beside a quiet spell."""

import argparse
import asyncio
import sqlite3
import sys
import time
from contextlib import closing
from itertools import islice, product
from random import Random

import uvloop

from tapete.store.connect import parse_url
from tests.benchmarks.server.measuring import (
    GAMES,
    Soloist,
    megabytes,
    percentile,
    print_table,
    scratch_database,
)
from tests.ops.helpers import opened
from tests.ops.plain_play import plain_action
from tests.ops.wire import Wire
from tests.support.players import ok
from tests.support.server import Server

REALLY_PLAYED = 20  # Rounds. The rest are copies of them.
MOST_RATIO, MOST_MEGABYTES = 2, 300
GIVE_UP_SECONDS = 900


def copy_rows(connection, table, where, times, **changed):
    """Each row again for every `n` from 1 to `times`, with the SQL in `changed` for those columns."""
    columns = [name for _, name, *_ in connection.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changed.get(name, f'"{name}"') for name in columns)
    copies = f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {times})"
    rows = f"SELECT {values} FROM copies CROSS JOIN {table} WHERE {where} AND n <= {times}"
    connection.execute(f"{copies} INSERT INTO {table} {rows}")


def lengthen(connection, session, rounds, with_steps=True):
    here, times = f"session_id = '{session['id']}'", rounds // REALLY_PLAYED - 1
    later, versions = f" + n * {REALLY_PLAYED}", f" + n * {session['version']}"
    copy_rows(
        connection, "rounds", here, times, number="number" + later, first_version="first_version" + versions
    )
    if with_steps:
        copy_rows(connection, "results", here, times, id="NULL", round="round" + later)
        copy_rows(connection, "moves", here, times, version="version" + versions, round="round" + later)


def play(player, session):
    random = Random(1)
    while (session["last_result"] or {"round": 0})["round"] < REALLY_PLAYED:
        session = player.act(session, **plain_action(session, random))
    return session


def populate(url, options):
    """Gives the player to delete, the one to export, the challenge's maker and its id."""
    words = map("".join, islice(product("bdlmnprst", "aeiou", repeat=3), 0, 7 * options.words, 7))
    with opened(url) as api:
        api.now = time.time()
        leaver, exporter, maker, entrant = (api.player() for _ in range(4))
        asked = {"game": "hangman", "settings": {"words": "\n".join(words)}}
        challenge = ok(maker.post("/challenges", asked))["id"]
        entered = play(entrant, ok(entrant.post(f"/challenges/{challenge}/sessions")))
        histories = [play(player, player.open("holdem")) for player in (leaver, exporter)]
    with closing(sqlite3.connect(parse_url(url).database)) as connection, connection:
        connection.execute("PRAGMA cache_size=-200000")
        connection.execute(
            "UPDATE game_sessions SET due_at = NULL"
        )  # Or the next deal would meet the copies.
        lengthen(connection, histories[0], options.hands)
        lengthen(connection, histories[1], options.hands)
        lengthen(connection, entered, options.words, with_steps=False)
        twins, here = options.entrants - 1, f"session_id = '{entered['id']}'"
        copy_rows(connection, "players", f"id = '{entrant.id}'", twins, id="n || id", name="'Entrant ' || n")
        copy_rows(connection, "game_sessions", f"id = '{entered['id']}'", twins, id="n || id")
        theirs = {"session_id": "n || session_id", "player_id": "n || player_id"}
        copy_rows(connection, "members", here, twins, id="NULL", **theirs)
        copy_rows(connection, "rounds", here, twins, **theirs)
        named = {"id": "NULL", "first_session_id": "n || session_id", "name": "'Entrant ' || n"}
        copy_rows(connection, "challenge_tries", here, twins, **named, **theirs)
    return leaver, exporter, maker, challenge


async def download(port, token, path):
    """Gives the size of a reply that is too long to be worth keeping."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    with closing(writer):
        head = f"Host: localhost\r\nAuthorization: Bearer {token}\r\nConnection: close"
        writer.write(f"GET /api/v1{path} HTTP/1.1\r\n{head}\r\n\r\n".encode())
        status = await reader.readline()
        assert b" 200 " in status, (path, status)
        size, end = 0, b""
        while piece := await reader.read(2**16):
            size, end = size + len(piece), (end + piece)[-5:]
        assert end == b"0\r\n\r\n", f"{path} was cut short"
        return size


def big_jobs(server, url, leaver, exporter, maker, challenge):
    def is_left():
        with closing(sqlite3.connect(parse_url(url).database)) as connection:
            return connection.execute("SELECT 1 FROM players WHERE id = ?", [leaver.id]).fetchone()

    async def delete():
        with closing(Wire(server.port, leaver.token)) as wire:
            await wire.ask("DELETE", "/me")
        while is_left():  # noqa: ASYNC110 Another process is at it.
            await asyncio.sleep(0.5)

    async def chart(decks, hands):
        with closing(Wire(server.port)) as wire:
            await wire.ask("POST", "/blackjack/chart", {"rules": {"decks": decks, "max_hands": hands}})

    async def charts():
        await asyncio.gather(*(chart(decks, hands) for decks in range(1, 6) for hands in (3, 4)))

    async def results():
        path = f"/challenges/{challenge}/results"
        paths = (f"/hangman{path}", f"/hangman{path}.csv", path)
        return sum([await download(server.port, maker.token, each) for each in paths])

    return {
        "delete": delete,
        "export": lambda: download(server.port, exporter.token, "/me/export"),
        "results": results,
        "charts": charts,
    }


async def spell(server, players, pause, job):
    """Everyone plays until `job` ends. Gives each move's wait and status, and the most memory."""
    moves, memory, random, over = [], [], Random(1), asyncio.Event()

    async def keep_playing(player):
        while not over.is_set():
            await asyncio.sleep(random.uniform(0, 2 * pause))
            sent_at = time.perf_counter()
            status = await player.move()
            moves.append((1000 * (time.perf_counter() - sent_at), status))

    async def watch_memory():
        while not over.is_set():
            memory.append(megabytes(server, children=False))
            await asyncio.sleep(0.1)

    playing = asyncio.gather(watch_memory(), *map(keep_playing, players))
    await asyncio.wait_for(job, GIVE_UP_SECONDS)
    over.set()
    await playing
    return moves, max(memory)


async def measure(server, jobs, options):
    games, done = list(GAMES), []
    players = [await Soloist.sit(server.port, games[n % len(games)], n) for n in range(options.tables)]

    async def timed(name):
        started = time.perf_counter()
        size = await jobs[name]()
        done.append([name, f"{time.perf_counter() - started:.1f}", f"{size / 1e6:.0f}" if size else ""])
        print(f"Done: {name}, in {done[-1][1]} s.", file=sys.stderr)

    await spell(server, players, options.pause, asyncio.sleep(3))
    before = await spell(server, players, options.pause, asyncio.sleep(options.quiet))
    busy = await spell(server, players, options.pause, asyncio.gather(*map(timed, options.jobs)))
    after = await spell(server, players, options.pause, asyncio.sleep(options.quiet))
    return (before[0] + after[0], max(before[1], after[1])), busy, done


def main(arguments=None):
    names = ["delete", "export", "results", "charts"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", nargs="+", choices=names, default=names)
    parser.add_argument("--tables", type=int, default=32)
    parser.add_argument("--pause", type=float, default=0.25, help="mean seconds between a player's moves")
    parser.add_argument("--quiet", type=float, default=15, help="seconds, before the jobs and again after")
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--entrants", type=int, default=500)
    parser.add_argument("--words", type=int, default=2000)
    options = parser.parse_args(arguments)
    with scratch_database() as url:
        people = populate(url, options)
        with Server(url) as server:
            print(f"Measuring process {server.process.pid}.", file=sys.stderr)
            quiet, busy, done = uvloop.run(measure(server, big_jobs(server, url, *people), options))
    rows, p99, failed = [], [], 0
    for name, (moves, memory) in {"Quiet": quiet, "During the jobs": busy}.items():
        waits, errors = [wait for wait, _ in moves], sum(status != 200 for _, status in moves)
        figures = [percentile(waits, share) for share in (0.5, 0.99, 1)]
        rows.append([name, len(moves), *(f"{each:.1f}" for each in figures), errors, f"{memory:.0f}"])
        p99.append(figures[1])
        failed += errors
    columns = ["", "Moves", "p50 ms", "p99 ms", "Worst ms", "Errors", "Server MB"]
    print_table(f"{options.tables} tables beside big jobs", columns, rows)
    print_table("The jobs, all begun at once", ["", "Seconds", "MB sent"], done)
    ratio = p99[1] / p99[0]
    holds = ratio <= MOST_RATIO and not failed and max(quiet[1], busy[1]) < MOST_MEGABYTES
    aim = f"at most {MOST_RATIO} times, no error, and under {MOST_MEGABYTES} MB"
    print(f"\np99 is {ratio:.2f} times the quiet one. The aim ({aim}) is {'met' if holds else 'MISSED'}.")


if __name__ == "__main__":
    main()
