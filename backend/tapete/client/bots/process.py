"""One instance of a bot file, in a process of its own. It keeps faults apart, and is no sandbox."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from tapete.client.models import Json

TURN_SECONDS = 5.0
LOAD_SECONDS = 30.0
GRACE_SECONDS = 2.0  # For a process to say that it is late, or to end, before it is killed.
MAX_STALLS = 3  # Hangs and deaths in a row, after which an instance is no longer asked.


@dataclass(frozen=True)
class Place:
    file: str
    line: int | None

    def __str__(self) -> str:
        path = Path(self.file)
        shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
        return f"{shown}, line {self.line}" if self.line else str(shown)


FaultKind = tuple[Place, str]  # Faults of one kind are reported once.


class BotFault(Exception):
    """A decision that a bot failed to make."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(place, cause)
        self.place = place
        self.cause = cause
        self.kind: FaultKind = (place, cause.partition(" ")[0])

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"

    def report(self, offers: Sequence[Mapping[str, Any]]) -> str:
        return f"{self}\n  It was offered: {', '.join(map(_described, offers))}"


class UnusableBot(BotFault):
    """A file that cannot be loaded."""


class Answer(NamedTuple):
    """Not yet checked against the offers. `file` and `line` are where it was returned."""

    type: str
    parameters: Json
    file: str
    line: int | None

    def refused(self, why: str) -> BotFault:
        return BotFault(Place(self.file, self.line), f"answered {(self.type, self.parameters)!r:.200}. {why}")


class BotProcess:
    """`seed` is for the bot's own `random`. `fixed` has the fields that are the same in every turn."""

    def __init__(self, file: Path, seed: int | None = None, fixed: Mapping[str, Any] | None = None) -> None:
        self._file = file.resolve()
        self._setup = {"file": str(self._file), "seed": seed, "fixed": fixed or {}}
        self._home = Place(str(self._file), None)
        self._process: subprocess.Popen[bytes] | None = None
        self._kill_at: float | None = None
        self._killed = False
        self._stalls = 0
        self._closed = threading.Event()
        if not self._file.is_file():
            raise UnusableBot(self._home, "there is no such file")
        threading.Thread(target=self._watch, daemon=True).start()
        try:
            self._start()
        except BaseException:
            self.close()
            raise

    @property
    def given_up(self) -> bool:
        return self._stalls >= MAX_STALLS

    def ask(self, turn: Mapping[str, Any], seconds: float = TURN_SECONDS) -> Answer:
        """`turn` is a game session as the API sends it. After a death, the file is loaded again."""
        if self.given_up:
            raise BotFault(self._home, f"hung or died {MAX_STALLS} times in a row, and is no longer asked")
        self._stalls += 1
        if self._process is None:
            self._start()
        reply = self._exchange((turn, seconds), seconds, GRACE_SECONDS)
        if "late" not in reply:
            self._stalls = 0
        if "cause" in reply:
            raise BotFault(Place(reply["file"], reply["line"]), reply["cause"])
        type, parameters = reply["answer"]
        return Answer(type, parameters, reply["file"], reply["line"])

    def close(self) -> None:
        self._closed.set()
        self._stop()

    def _start(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "tapete.client.bots.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", **os.environ},  # Sets keep one order.
            start_new_session=True,  # Ctrl-C is for the parent, and what the bot starts ends with it.
        )
        try:
            reply = self._exchange(self._setup, LOAD_SECONDS)
        except BotFault as fault:
            raise UnusableBot(fault.place, f"while it was loaded, it {fault.cause}") from None
        self._home = Place(reply["file"], reply["line"])
        if "cause" in reply:
            self._stop()
            raise UnusableBot(self._home, reply["cause"])

    def _exchange(self, message: object, seconds: float, grace: float = 0) -> Json:
        process = self._process
        assert process
        assert process.stdin
        assert process.stdout
        self._killed, self._kill_at = False, time.monotonic() + seconds + grace
        try:
            process.stdin.write(orjson.dumps(message, option=orjson.OPT_APPEND_NEWLINE))
            process.stdin.flush()
            reply: Json = orjson.loads(process.stdout.readline())
        except (OSError, ValueError):
            self._kill_at = None
            self._stop()
            cause = f"exited with status {process.returncode}"
            raise BotFault(self._home, f"took more than {seconds:g} s" if self._killed else cause) from None
        self._kill_at = None
        return reply

    def _watch(self) -> None:
        """A pipe cannot be read with a time limit on every system, but a kill ends the read."""
        while not self._closed.wait(0.25):
            process, kill_at = self._process, self._kill_at
            if process and kill_at and time.monotonic() > kill_at:
                self._killed = True
                _kill(process)

    def _stop(self) -> None:
        """The end of its input lets a bot finish in order, and save what it has learnt."""
        process, self._process = self._process, None
        if process:
            with suppress(OSError, ValueError, subprocess.TimeoutExpired):
                process.communicate(timeout=GRACE_SECONDS)
            _kill(process)
            process.wait()


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()


def _described(offer: Mapping[str, Any]) -> str:
    domains = (f" {name} {orjson.dumps(domain).decode()}" for name, domain in offer.items() if name != "type")
    return str(offer["type"]) + "".join(domains)
