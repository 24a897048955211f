"""Six-seat Hold'em tables, all live at once: the time from an action until the last screen has it."""

import argparse
import asyncio
import gc
import time
from functools import partial
from random import Random

import uvloop

from tests.benchmarks.server.measuring import cpu_seconds, megabytes, percentile, print_table, scratch_server
from tests.ops.wire import Screen, Wire

SEATS = 6
SECONDS_BETWEEN_ACTIONS = 2
# Calling everything down makes hands long, so that little of the time is a pause between two.
PREFERRED = ("check", "call", "rebuy", "fold")


class LiveTable:
    async def open(self, port):
        self._wires = [await Wire(port).sign_up(f"Seat {seat}") for seat in range(SEATS)]
        host, *guests = self._wires
        request = {"game": "holdem", "settings": {"seats": SEATS, "bots": 0, "turn_seconds": 600}}
        session = await host.ask("POST", "/sessions", request)
        self._actions = f"/sessions/{session['id']}/actions"
        for guest in guests:
            await guest.ask("POST", "/join", {"code": session["invite_code"]})
        self._shown = [session] * SEATS
        self._news = asyncio.Event()
        self._screens = [
            await Screen(partial(self._show, seat)).open(port, session["id"], wire.token)
            for seat, wire in enumerate(self._wires)
        ]
        await self._on_every_screen((await host.ask("POST", self._actions, {"type": "start"}))["version"])
        return self

    async def act(self):
        """Milliseconds until all six screens and the reply have arrived, or None between hands."""
        for wire, session in zip(self._wires, self._shown, strict=True):
            offered = {offer["type"] for offer in session["legal_actions"]}
            if choice := next((each for each in PREFERRED if each in offered), None):
                sent_at = time.perf_counter()
                reply = await wire.ask("POST", self._actions, {"type": choice, "turn": session["turn"]})
                await self._on_every_screen(reply["version"])
                return 1000 * (time.perf_counter() - sent_at)
        return None

    def close(self):
        for connection in (*self._wires, *(screen.transport for screen in self._screens)):
            connection.close()

    def _show(self, seat, session):
        self._shown[seat] = session
        self._news.set()

    async def _on_every_screen(self, version):
        async with asyncio.timeout(60):
            while any(session["version"] < version for session in self._shown):
                self._news.clear()
                await self._news.wait()


async def measure(server, options):
    tables = [await LiveTable().open(server.port) for _ in range(options.tables)]
    gc.disable()  # This process's own pauses would be counted against the server.
    random, waits = Random(1), []
    cpu, started = cpu_seconds(server), time.perf_counter()

    async def keep_pace(table):
        """Each action falls at a random instant of its two seconds, however long the last one took."""
        for slot in range(0, options.seconds, SECONDS_BETWEEN_ACTIONS):
            await asyncio.sleep(
                started + slot + random.random() * SECONDS_BETWEEN_ACTIONS - time.perf_counter()
            )
            if wait := await table.act():
                waits.append(wait)

    await asyncio.gather(*map(keep_pace, tables))
    gc.enable()
    elapsed = time.perf_counter() - started
    row = [
        f"{options.tables:,}",
        f"{SEATS * options.tables:,}",
        f"{len(waits) / elapsed:.0f}",
        *(f"{percentile(waits, share):.1f}" for share in (0.5, 0.99, 1)),
        f"{(cpu_seconds(server) - cpu) / elapsed:.0%}",
        f"{megabytes(server):.0f}",
    ]
    for table in tables:
        table.close()
    return row


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=400)
    parser.add_argument("--seconds", type=int, default=60, help="a hand takes 48")
    options = parser.parse_args(arguments)
    with scratch_server() as server:
        row = uvloop.run(measure(server, options))
    columns = ["Tables", "Sockets", "Actions/s", "p50 ms", "p99 ms", "Worst ms", "Of one core", "Memory MB"]
    print_table("From an action to the last of six screens", columns, [row])


if __name__ == "__main__":
    main()
