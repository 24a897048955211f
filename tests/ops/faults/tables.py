"""Tables of every game that play on without an end, solo and shared."""

import asyncio
import time
from itertools import cycle

from tests.ops.faults.crowd import together

# What to open, and how many clients sit there.
TABLES = (
    ({"game": "blackjack"}, 1),
    ({"game": "hangman"}, 1),
    ({"game": "rps"}, 1),
    ({"game": "rps", "settings": {"opponent": "adaptive"}}, 1),
    ({"game": "holdem"}, 1),
    ({"game": "rps", "settings": {"opponent": "player", "turn_seconds": 600}}, 2),
    ({"game": "holdem", "settings": {"seats": 4, "bots": 1, "turn_seconds": 600}}, 3),
)


async def play_tables(crowd, clients):
    tables = []
    for request, seats in cycle(TABLES):
        if not clients:
            break
        if seats <= clients:
            tables.append((request, seats))
            clients -= seats
    await together(_keep_playing(crowd, *each) for each in tables)


async def _keep_playing(crowd, request, seats):
    """Each restart lengthens a rest between rounds, so a resting table is left to its clock for a new one.

    When the faults are over, every one of them must take another move.
    """
    tables, moved_at = [await _open(crowd, request, seats)], time.monotonic()
    while not crowd.closing:
        if await _move_everyone(crowd, *tables[-1]):
            moved_at = time.monotonic()
        elif time.monotonic() - moved_at < 2:
            await asyncio.sleep(0.3)
        else:
            tables.append(await _open(crowd, request, seats))
            moved_at = time.monotonic()
    for table in tables:
        while not await _move_everyone(crowd, *table):  # noqa: ASYNC110 It waits on a server.
            await asyncio.sleep(0.3)
        crowd.counts["played"] += 1


async def _open(crowd, request, seats):
    host, *guests = clients = await crowd.sign_up(seats)
    session = await crowd.ask(host, "POST", "/sessions", request)
    for guest in guests:
        await crowd.ask(guest, "POST", "/join", {"code": session["invite_code"]})
    return session["id"], clients


async def _move_everyone(crowd, id, clients):
    async def move(client):
        return await crowd.move(client, await crowd.read(client, f"/sessions/{id}"))

    return any(await together(map(move, clients)))
