"""Leaderboards, profiles and history, with 10,000 players and a million rounds and with a tenth."""

import argparse
import sqlite3
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from random import Random
from statistics import median

import uvloop

from tapete.services.accounts.tokens import digest_of
from tapete.services.common.times import DAY
from tapete.store.connect import parse_url
from tests.benchmarks.server.measuring import print_table, scratch_database
from tests.ops.helpers import opened
from tests.ops.wire import Wire
from tests.support.server import Server

GAMES = ("blackjack", "hangman", "rps", "holdem")
DAYS, ROUNDS_A_DAY = 5, 5  # Of each game, which makes 100 rounds.
PAGES = {
    "Leaderboard, with your own rank": "/leaderboards/rps",
    "Leaderboard of today, by wins": "/leaderboards/blackjack?period=today&metric=wins",
    "Profile": "/players/{id}/stats",
    "Profile chart": "/players/{id}/stats/blackjack/days",
    "History of rounds": "/me/rounds",
    "History of rounds in one game": "/me/rounds?game=holdem",
    "History of game sessions": "/sessions",
}
COPIED = ("players", "tokens", "game_sessions", "members", "rounds", "results", "statistics", "standings")
SCATTERED = {"bound": "random() / 1e19", "wins": "abs(random() % 500)", "established": "abs(random() % 2)"}


def play_the_original(url):
    with opened(url) as api:
        api.now = time.time() - DAYS * DAY
        player, random = api.player(), Random(1)
        sessions = [player.open(game) for game in GAMES]
        for _ in range(DAYS):
            api.now += DAY
            sessions = [player.play_rounds(session, ROUNDS_A_DAY, random) for session in sessions]
        return player.id


def copied_value(table, column, kind):
    """SQL for a column of a twin's row, from the original's."""
    if column == "id" and kind == "INTEGER":
        return "NULL"
    if column == "session_id" or (table, column) == ("game_sessions", "id"):
        return f"twin.id || original.{column}"
    if column == "digest":
        return "twin.digest"
    if table == "standings" and column in SCATTERED:
        return SCATTERED[column]
    return (
        f"replace(original.{column}, :id, twin.id)" if kind in ("TEXT", "VARCHAR") else f"original.{column}"
    )


def populate(url, players):
    """One player really plays 100 rounds, and the rest are twins. Gives their ids, also their tokens."""
    original, random = play_the_original(url), Random(players)
    ids = [random.randbytes(8).hex() for _ in range(players - 1)]
    with closing(sqlite3.connect(parse_url(url).database)) as connection, connection:
        connection.execute("PRAGMA cache_size=-500000")
        connection.execute("CREATE TEMP TABLE twin (id, digest)")
        connection.executemany("INSERT INTO twin VALUES (?, ?)", [(id, digest_of(id)) for id in ids])
        for table in COPIED:
            columns = connection.execute(f"PRAGMA table_info({table})").fetchall()
            values = ", ".join(copied_value(table, name, kind) for _, name, kind, *_ in columns)
            # Twins vary fastest, so that one player's rows lie far apart, as they would in a busy room.
            rows = f"SELECT {values} FROM {table} AS original CROSS JOIN twin"
            connection.execute(f"INSERT INTO {table} {rows}", {"id": original})
        assert connection.execute("SELECT count(*) FROM results").fetchone() == (100 * players,)
    return ids


async def measure(rooms, requests):
    waits, random = defaultdict(list), Random(1)
    wires = [Wire(server.port) for server, _ in rooms]
    for _ in range(requests):
        for page, path in PAGES.items():
            for wire, (_, ids) in zip(wires, rooms, strict=True):
                wire.token = random.choice(ids)
                sent_at = time.perf_counter()
                reply = await wire.ask("GET", path.format(id=wire.token))
                waits[page, wire].append(1000 * (time.perf_counter() - sent_at))
                assert reply.get("items") or reply["games"]
                assert reply.get("you", True)
    for wire in wires:
        wire.close()
    medians = {page: [median(waits[page, wire]) for wire in wires] for page in PAGES}
    return [
        [page, f"{small:.1f}", f"{large:.1f}", f"{large / small:.2f}"]
        for page, (small, large) in medians.items()
    ]


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=10_000, help="with 100 rounds each")
    parser.add_argument("--requests", type=int, default=200, help="for each page and size")
    options = parser.parse_args(arguments)
    sizes, rooms = (options.players // 10, options.players), []
    with ExitStack() as stack:
        for players in sizes:
            ids = populate(url := stack.enter_context(scratch_database()), players)
            rooms.append((stack.enter_context(Server(url)), ids))
        rows = uvloop.run(measure(rooms, options.requests))
    columns = ["", *(f"{players:,} players, {100 * players:,} rounds" for players in sizes), "Ratio"]
    print_table("Median ms for a reply, each time for another player", columns, rows)


if __name__ == "__main__":
    main()
