"""A Hangman race with every seat taken: each racer guesses every two seconds, and all screens follow."""

import argparse
import asyncio
import gc
import time
from random import Random

import uvloop

from tests.benchmarks.server.measuring import cpu_seconds, percentile, print_table, scratch_server
from tests.ops.wire import Screen, Wire

SECONDS_BETWEEN_GUESSES = 2
# Ten letters find each, and everyone also misses twice, so that words end together and nobody stands idle.
WORDS = ("BLACKSMITH", "BACKGROUND", "COPYRIGHTS", "LUMBERJACK", "PATHFINDER", "TRAMPOLINE")
MISSES = "QZ"


class Racer:
    async def join(self, port, race, number):
        self._wire = await Wire(port).sign_up(f"Racer {number}")
        self._session = await self._wire.ask("POST", "/join", {"code": race["invite_code"]})
        self._screen = await Screen(self._show).open(port, race["id"], self._wire.token)
        return self

    async def guess(self, random):
        """The status and the milliseconds of the answer, or None while they wait for the next word."""
        session = self._session
        if not session["legal_actions"]:
            return None
        untried = session["legal_actions"][0]["letter"]["options"]
        wanted = [key for key in MISSES if key in untried] or [
            key for key in WORDS[session["round"] - 1] if key in untried
        ]
        action = {"type": "guess_letter", "letter": random.choice(wanted), "turn": session["turn"]}
        sent_at = time.perf_counter()
        status, reply = await self._wire.send("POST", f"/sessions/{session['id']}/actions", action)
        if status == 200:
            self._show(reply)
        return status, 1000 * (time.perf_counter() - sent_at)

    def close(self):
        self._wire.close()
        self._screen.transport.close()

    def _show(self, session):
        if session["version"] > self._session["version"]:
            self._session = session


async def measure(server, options):
    teacher = await Wire(server.port).sign_up("Teacher")
    settings = {"seats": options.racers, "words": "\n".join(WORDS), "deal_seconds": 0}
    race = await teacher.ask("POST", "/sessions", {"game": "hangman", "seated": False, "settings": settings})
    projected = []
    projector = await Screen(lambda _: projected.append(1)).open(server.port, race["id"], teacher.token)
    racers = [await Racer().join(server.port, race, number) for number in range(options.racers)]
    await teacher.ask("POST", f"/sessions/{race['id']}/start")
    await asyncio.sleep(0.5)
    projected.clear()
    gc.disable()  # This process's own pauses would be counted against the server.
    random, answers = Random(1), []
    cpu, started = cpu_seconds(server), time.perf_counter()

    async def keep_pace(racer):
        for slot in range(0, options.seconds, SECONDS_BETWEEN_GUESSES):
            due = started + slot + random.random() * SECONDS_BETWEEN_GUESSES
            await asyncio.sleep(due - time.perf_counter())
            if answer := await racer.guess(random):
                answers.append(answer)

    await asyncio.gather(*map(keep_pace, racers))
    gc.enable()
    elapsed, cpu = time.perf_counter() - started, cpu_seconds(server) - cpu
    for each in (teacher, projector.transport, *racers):
        each.close()
    return [
        options.racers,
        f"{len(answers) / elapsed:.1f}",
        sum(status != 200 for status, _ in answers),
        *(f"{percentile([wait for _, wait in answers], share):.1f}" for share in (0.5, 0.99, 1)),
        f"{len(projected) / elapsed:.1f}",
        f"{cpu / elapsed:.0%}",
    ]


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--racers", type=int, default=60)
    parser.add_argument("--seconds", type=int, default=60, help="a word takes 24, and there are six")
    options = parser.parse_args(arguments)
    with scratch_server(rate_limits="on") as server:
        row = uvloop.run(measure(server, options))
    columns = ["Racers", "Guesses/s", "Refused", "p50 ms", "p99 ms", "Worst ms", "Updates/s", "Of one core"]
    print_table("A guess in a full race", columns, [row])


if __name__ == "__main__":
    main()
