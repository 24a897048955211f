"""Programs play a tournament to its end: the time from an action until the last screen at its table has it.

Each has a socket on its table and a long poll on the competition, as a page does.
"""

import argparse
import asyncio
import gc
import time
from collections import defaultdict
from random import Random

import uvloop

from tests.benchmarks.server.measuring import cpu_seconds, megabytes, percentile, print_table, scratch_server
from tests.ops.wire import Screen, Wire

ALL_IN_CHANCE = 0.1


class Program:
    def __init__(self, port, screens, waits, random, think):
        self._port, self._screens, self._waits, self._random, self._think = (
            port,
            screens,
            waits,
            random,
            think,
        )
        self.shown, self._news, self._screen = None, asyncio.Event(), None
        self.history = []  # What its screen has shown, and when.

    async def enter(self, number, competition):
        self._wire = await Wire(self._port).sign_up(f"Program {number}")
        self._path = f"/competitions/{competition['id']}"
        await self._wire.ask("POST", f"{self._path}/entries", {"code": competition["invite_code"]})
        return self

    async def follow(self):
        """Until the tournament is over, also after going out."""
        wire, version, at = Wire(self._port, self._wire.token), 0, None
        playing = asyncio.create_task(self._play())
        while (seen := await wire.ask("GET", f"{self._path}?after={version}&wait=50"))[
            "status"
        ] != "finished":
            version = seen["version"]
            if (here := next(iter(seen["your_sessions"]), None)) != at:
                self._leave(at)
                if at := here:
                    self._screen = await Screen(self._show).open(self._port, at, wire.token)
            if playing.done():
                playing.result()
        playing.cancel()
        self._leave(at)
        return seen

    def _leave(self, id):
        if id:
            self._screen.transport.close()
            self._screens[id].discard(self)
            self.shown = None

    def _show(self, session):
        self.shown = session
        self._screens[session["id"]].add(self)
        self._news.set()
        self.history.append((session["id"], session["version"], time.perf_counter()))

    async def _play(self):
        spent = None
        while True:
            await self._news.wait()
            self._news.clear()
            session = self.shown
            if session and session["legal_actions"] and (session["id"], session["turn"]) != spent:
                spent = session["id"], session["turn"]
                await asyncio.sleep(self._think * (0.5 + self._random.random()))
                watching, sent_at = list(self._screens[session["id"]]), time.perf_counter()
                reply = await self._wire.ask(
                    "POST", f"/sessions/{session['id']}/actions", self._choose(session)
                )
                self._waits.append((session["id"], reply["version"], watching, sent_at, time.perf_counter()))

    def _choose(self, session):
        offers = {offer["type"]: offer for offer in session["legal_actions"]}
        bet = offers.get("raise") or offers.get("bet")
        if bet and self._random.random() < ALL_IN_CHANCE:
            return {"type": bet["type"], "amount": bet["amount"]["max"]}
        dear = session["view"]["to_call"] > session["view"]["big_blind"] and self._random.random() < 0.85
        return {"type": "check" if "check" in offers else "fold" if dear else "call"}


def milliseconds(id, version, watching, sent_at, answered_at):
    """Until the reply, and every screen that was open on the table and has not closed meanwhile."""
    seen = (
        next((at for where, v, at in each.history if where == id and v >= version), 0) for each in watching
    )
    return 1000 * (max(answered_at, *seen) - sent_at)


async def measure(server, options):
    director, random = await Wire(server.port).sign_up("Director"), Random(1)
    settings = {"level_seconds": options.level_seconds, "turn_seconds": 600}
    settings |= {} if options.think else {"deal_seconds": 0}
    request = {"game": "holdem", "format": "tournament", "settings": settings}
    competition = await director.ask("POST", "/competitions", request)
    screens, actions = defaultdict(set), []
    programs = [
        await Program(server.port, screens, actions, random, options.think).enter(number, competition)
        for number in range(options.programs)
    ]
    gc.disable()  # This process's own pauses would be counted against the server.
    cpu, started = cpu_seconds(server), time.perf_counter()
    following = asyncio.gather(*(program.follow() for program in programs))
    await director.ask("POST", f"/competitions/{competition['id']}/start")
    ended, *_ = await following
    elapsed, cpu = time.perf_counter() - started, cpu_seconds(server) - cpu
    gc.enable()
    assert ended["standings"][0]["chips"] == options.programs * ended["settings"]["stack"]
    waits = [milliseconds(*action) for action in actions]
    return [
        options.programs,
        f"{elapsed:.0f}",
        f"{len(waits):,}",
        *(f"{percentile(waits, share):.1f}" for share in (0.5, 0.99, 1)),
        f"{cpu:.1f}",
        f"{megabytes(server):.0f}",
    ]


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=int, default=200)
    parser.add_argument("--think", type=float, default=2, help="seconds for a decision; 0 is flat out")
    parser.add_argument("--level-seconds", type=int, default=30)
    options = parser.parse_args(arguments)
    with scratch_server() as server:
        row = uvloop.run(measure(server, options))
    columns = ["Programs", "Seconds", "Actions", "p50 ms", "p99 ms", "Worst ms", "Server CPU s", "Memory MB"]
    print_table("A tournament, from an action to the last screen", columns, [row])


if __name__ == "__main__":
    main()
