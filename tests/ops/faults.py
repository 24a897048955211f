"""Plays every game while servers are killed and PostgreSQL crashes, then checks what was stored."""

import asyncio
import json
import subprocess
import sys
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import cycle
from operator import contains
from random import Random

from tests.ops.helpers import sql
from tests.ops.wire import Wire
from tests.support.players import random_action
from tests.support.server import PATIENCE_SECONDS, environment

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


@dataclass
class Report:
    counts: Counter = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)


def _essence(action):
    """The server stores a guess in upper case."""
    return {name: str(value).upper() for name, value in action.items() if name != "turn"}


class FaultRun:
    def __init__(self, servers, database_url, cluster=None, seed=1):
        self._servers = servers
        self._database_url = database_url
        self._cluster = cluster
        self._random = Random(seed)
        self._acknowledged = defaultdict(list)  # For each turn of a seat, the actions that it may have taken.
        self._versions = Counter()  # The highest that any reply has shown.
        self._tables = {}  # Each game session's tokens.
        self._playing = True
        self.report = Report()

    async def run(self, clients, kills, crashes, moves_between):
        """The faults come in random order, each once that many more moves have been acknowledged."""
        tables = []
        for request, seats in cycle(TABLES):
            if not clients:
                break
            if seats <= clients:
                tables.append((request, seats))
                clients -= seats
        async with asyncio.TaskGroup() as group:
            for request, seats in tables:
                group.create_task(self._play(request, seats))
            faults = [self._kill] * kills + [self._crash] * crashes
            for fault in self._random.sample(faults, len(faults)):
                await self._more_moves(moves_between)
                await asyncio.to_thread(fault)
            self._playing = False
        await asyncio.gather(*map(self._require_alive, list(self._tables)))
        self._compare_with_database()
        return self.report

    async def _more_moves(self, moves):
        wanted = self.report.counts["moves"] + moves
        async with asyncio.timeout(PATIENCE_SECONDS):
            while self.report.counts["moves"] < wanted:  # noqa: ASYNC110 Polling also varies the instant.
                await asyncio.sleep(self._random.random() * 0.05)

    def _kill(self):
        self._random.choice(self._servers).restart()
        self.report.counts["kills"] += 1

    def _crash(self):
        self._cluster.crash()
        self._cluster.start()
        self.report.counts["database crashes"] += 1

    async def _insist(self, token, method, path, body=None):
        """As a careful client does: send it again, to any server, until the answer is a clear yes or no."""
        async with asyncio.timeout(2 * PATIENCE_SECONDS):
            while True:
                wire = Wire(self._random.choice(self._servers).port, token)
                try:
                    status, reply = await wire.send(method, path, body)
                except ConnectionRefusedError:
                    pass
                except OSError:
                    self.report.counts["requests cut off"] += 1
                else:
                    if status != 503:
                        assert status in (200, 201, 409), f"{method} {path}: {status} {reply}"
                        return status, reply
                    self.report.counts["503s"] += 1
                finally:
                    wire.close()
                await asyncio.sleep(0.1 + self._random.random() * 0.3)

    async def _open(self, request, seats):
        tokens = [(await self._insist("", "POST", "/players", {}))[1]["token"] for _ in range(seats)]
        _, session = await self._insist(tokens[0], "POST", "/sessions", request)
        for token in tokens[1:]:
            status, reply = await self._insist(token, "POST", "/join", {"code": session["invite_code"]})
            assert status == 200, reply
        self._tables[session["id"]] = tokens
        return session["id"]

    async def _play(self, request, seats):
        id, moved_at = await self._open(request, seats), time.monotonic()
        while self._playing:
            if await self._move_everyone(id):
                moved_at = time.monotonic()
            elif time.monotonic() - moved_at < 2:
                await asyncio.sleep(0.3)
            else:  # Each restart lengthens the pause between hands. Leave that table to its clock.
                id, moved_at = await self._open(request, seats), time.monotonic()

    async def _move_everyone(self, id):
        return any(await asyncio.gather(*(self._move(id, token) for token in self._tables[id])))

    async def _move(self, id, token):
        known = self._versions[id]
        _, session = await self._insist(token, "GET", f"/sessions/{id}")
        if session["version"] < known:
            self.report.faults.append(f"{id} went back from version {known} to {session['version']}")
        if not session["legal_actions"]:
            return False

        first, second = (self._choose(session) | {"turn": session["turn"]} for _ in range(2))
        chance = self._random.random()
        actions = [first, first] if chance < 0.15 else [first, second] if chance < 0.3 else [first]
        if len(actions) == 2:
            self.report.counts["duplicates" if actions[1] == first else "races"] += 1
        path = f"/sessions/{id}/actions"
        replies = await asyncio.gather(*(self._insist(token, "POST", path, action) for action in actions))
        taken = [action for action, (status, _) in zip(actions, replies, strict=True) if status == 200]
        for status, reply in replies:
            if status == 200:
                self._versions[id] = max(self._versions[id], reply["version"])
            elif reply["code"] != "stale_turn":
                self.report.faults.append(f"{id} refused what it offered: {reply}")
        moved = any(reply.get("seated") is False for _, reply in replies)  # So it knows no repeat.
        if len(set(map(str, taken))) > 1 or (
            taken and not moved and taken != [action for action in actions if action == taken[0]]
        ):
            self.report.faults.append(f"{id} was sent {actions} for one turn, and took {taken}")
        if moved and not taken:
            # A reply was lost, and the player has been moved since, which only that action can have led to.
            self._acknowledged[id, session["seat"]].append([_essence(action) for action in actions])
        if taken and taken[0]["type"] != "start":  # The service's own, and no step of the game.
            self._acknowledged[id, session["seat"]].append([_essence(taken[0])])
            self.report.counts["moves"] += 1
        return bool(taken)

    def _choose(self, session):
        return random_action(session["legal_actions"], self._random)

    async def _require_alive(self, id):
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not await self._move_everyone(id):  # noqa: ASYNC110 It waits on a server.
                    await asyncio.sleep(0.5)
        except TimeoutError:
            self.report.faults.append(f"{id} is stuck")
        self.report.counts["tables"] += 1

    def _compare_with_database(self):
        stored = defaultdict(list)
        for id, steps in sql(
            self._database_url, "SELECT session_id, steps FROM moves ORDER BY version, round"
        ):
            for step in json.loads(steps):
                if step["kind"] == "action":
                    stored[id, step["seat"]].append(_essence(step["given"]))
        for (id, seat), told in self._acknowledged.items():
            kept = stored[id, seat]
            if len(told) != len(kept) or not all(map(contains, told, kept)):
                self.report.faults.append(f"{id}, seat {seat}: acknowledged {told}, stored {kept}")
        self.report.counts["rounds"] = sql(self._database_url, "SELECT count(*) FROM rounds")[0][0]

        command = [sys.executable, "-m", "tapete", "check"]
        check = subprocess.run(command, env=environment(self._database_url), capture_output=True, text=True)
        if check.returncode:
            self.report.faults.append(f"tapete check: {check.stdout}{check.stderr}")
        self.report.faults += [log for server in self._servers if "Traceback" in (log := server.log())]
