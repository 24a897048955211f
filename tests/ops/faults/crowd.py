"""The clients of one part of a fault run, and their record of what the servers told them."""

import asyncio
from collections import Counter, defaultdict
from dataclasses import dataclass

from tests.ops.wire import Wire
from tests.support.players import random_action
from tests.support.server import PATIENCE_SECONDS


class Fault(Exception):
    """One after which play cannot go on."""


@dataclass(frozen=True)
class Client:
    id: str
    token: str


def essence(action):
    """The server stores a guess in upper case."""
    return {name: str(value).upper() for name, value in action.items() if name != "turn"}


async def together(coroutines):
    """Gives their results. When one fails, the others are cancelled."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each) for each in coroutines]
    return [task.result() for task in tasks]


class Crowd:
    def __init__(self, ports, random):
        self.random = random
        self.counts = Counter()
        self.faults = []
        self.closing = False  # The faults are over: finish what has begun.
        # By game session and seat. For each turn, the actions that it may have taken.
        self.acknowledged = defaultdict(list)
        self.results_shown = defaultdict(dict)  # By game session and player, then by round.
        self.leagues = {}  # By id, the game sessions of its pairings.
        self._versions = Counter()  # The highest that any reply has shown.
        self._idle_wires = {port: [] for port in ports}

    def expect(self, what, found, due):
        if found != due:
            self.faults.append(f"{what}: {found}, and not {due}")

    def hang_up(self):
        for wires in self._idle_wires.values():
            while wires:
                wires.pop().close()

    async def sign_up(self, count):
        made = await together(
            self.ask(None, "POST", "/players", {"name": f"Program {n}", "bot": True}) for n in range(count)
        )
        return [Client(each["id"], each["token"]) for each in made]

    async def ask(self, client, method, path, body=None, may_get=()):
        """As a careful client does: send it again, to any server, until the answer is a clear yes or no.

        `may_get` has the codes of the refusals that are no fault.
        """
        for _ in range(4 * PATIENCE_SECONDS):
            status, reply = await self._send(client, method, path, body)
            if status in (None, 503):
                await asyncio.sleep(0.1 + self.random.random() * 0.3)
            elif status < 300 or (status < 500 and reply["code"] in may_get):
                return reply
            else:
                raise Fault(f"{method} {path} {body or ''}: {status} {reply}")
        raise Fault(f"{method} {path}: no answer")

    async def read(self, client, path, after=None):
        """A game session or a competition. With `after`, it is a long poll."""
        known = self._versions[path]
        seen = await self.ask(client, "GET", path if after is None else f"{path}?after={after}&wait=5")
        if seen["version"] < known:
            self.faults.append(f"{path} went back from version {known} to {seen['version']}")
        self._note(client, path, seen)
        return seen

    async def sit(self, client, id, choose=None):
        """Plays until the table has finished or the seat has gone. Gives the game session."""
        session = await self.read(client, path := f"/sessions/{id}")
        while session["seat"] is not None and session["status"] != "finished":
            moved = await self.move(client, session, choose)
            session = await self.read(client, path, None if moved else session["version"])
        return session

    async def move(self, client, session, choose=None):
        """Whether one was made. Some are sent twice at once, and some at once with a rival pick."""
        if not session["legal_actions"]:
            return False
        choose = choose or random_action
        first, second = (
            choose(session["legal_actions"], self.random) | {"turn": session["turn"]} for _ in range(2)
        )
        chance = self.random.random()
        actions = [first, first] if chance < 0.15 else [first, second] if chance < 0.3 else [first]
        if len(actions) == 2:
            self.counts["sent twice" if actions[1] == first else "sent with a rival"] += 1
        # Its place is taken now, since the seat's next holder may get their reply before this one comes.
        self.acknowledged[session["id"], session["seat"]].append(possible := [])

        path = f"/sessions/{session['id']}"
        replies = await together(
            self.ask(client, "POST", f"{path}/actions", action, may_get=["stale_turn"]) for action in actions
        )
        taken = [action for action, reply in zip(actions, replies, strict=True) if "version" in reply]
        for reply in replies:
            if "version" in reply:
                self._note(client, path, reply)
        if any(reply.get("seated") is False for reply in replies):
            # Only this action can have cost them the seat, and without one the table knows no repeat.
            possible += map(essence, taken or actions)
        elif taken:
            possible.append(essence(taken[0]))
            self.expect(f"{path} was sent {actions}, and took", taken, [a for a in actions if a == taken[0]])
        else:
            self.faults.append(f"{path} took none of {actions}")
        if len(set(map(str, taken))) > 1:
            self.faults.append(f"{path} took both of {taken}")
        if first["type"] == "start":  # The service's own, and no step of the game.
            possible.clear()
        self.counts["moves"] += bool(possible)
        return True

    def _note(self, client, path, seen):
        self._versions[path] = max(self._versions[path], seen["version"])
        if result := seen.get("last_result"):
            first = self.results_shown[seen["id"], client.id].setdefault(result["round"], result)
            self.expect(f"{path} showed a result again as", result, first)

    async def _send(self, client, method, path, body):
        """The status is None if no answer came."""
        port = self.random.choice(list(self._idle_wires))
        idle = self._idle_wires[port]
        wire = idle.pop() if idle else Wire(port)
        wire.token = client.token if client else ""
        try:
            status, reply = await wire.send(method, path, body)
        except BaseException as error:
            wire.close()
            if not isinstance(error, OSError):
                raise
            self.counts["requests cut off"] += not isinstance(error, ConnectionRefusedError)
            return None, None
        idle.append(wire)
        self.counts["503s"] += status == 503
        return status, reply
