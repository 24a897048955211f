"""The process in which one instance of a bot file lives. It reads a line of JSON, and answers with one.

The first line sets it up. Each later one is a turn, with the seconds allowed for it.
"""

import os
import random
import reprlib
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from inspect import iscoroutinefunction, isgeneratorfunction
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, BinaryIO

import orjson

from tapete.client.models import Json, Session, parse_session

MAX_ANSWER_BYTES = 10_000
MAX_CAUSE_CHARACTERS = 500


class OutOfTime(BaseException):
    """Raised inside the bot, which so keeps its state and shows the line that it was at."""


class Instance:
    def __init__(self, file: Path, seed: int | None) -> None:
        self._file = file
        self._seed = seed
        self._frame: FrameType | None = None
        self._late_at: Json | None = None
        self._decide: Callable[[Session], Any]
        self._home: Json = {"file": str(file), "line": None}

    def load(self) -> Json:
        os.chdir(self._file.parent)
        sys.path.insert(0, str(self._file.parent))
        sys.argv = [str(self._file)]
        random.seed(self._seed)
        module = sys.modules["__bot__"] = ModuleType("__bot__")
        module.__file__ = str(self._file)
        try:
            exec(compile(self._file.read_bytes(), self._file, "exec", dont_inherit=True), vars(module))
        except BaseException as error:
            failure = self._failure(error)
            if hasattr(module, "decide") and isinstance(error, IndexError | SystemExit):
                failure["cause"] += (
                    '. Code for running it as a script goes under `if __name__ == "__main__":`'
                )
            return failure
        if not callable(decide := getattr(module, "decide", None)):
            return self._home | {"cause": "defines no function decide(turn)"}
        self._decide = decide
        if code := getattr(decide, "__code__", None):
            self._home = {"file": code.co_filename, "line": code.co_firstlineno}
        if iscoroutinefunction(decide) or isgeneratorfunction(decide):
            return self._home | {"cause": "decide must return its answer, with no `async` or `yield`"}
        if self._seed is not None and "numpy" in sys.modules:
            sys.modules["numpy"].random.seed(self._seed % 2**32)
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGALRM, self._interrupt)
        return self._home

    def answer(self, turn: Session, seconds: float) -> bytes:
        self._late_at = self._frame = None
        try:
            answer = self._call(turn, seconds)
        except BaseException as error:
            if not self._late_at:
                return orjson.dumps(self._failure(error))
        if self._late_at:
            return orjson.dumps(self._late_at | {"cause": f"took more than {seconds:g} s", "late": True})
        frame = self._frame
        place = {"file": frame.f_code.co_filename, "line": frame.f_lineno} if frame else self._home
        return _encoded(answer, place)

    def _call(self, turn: Session, seconds: float) -> Any:
        _set_alarm(seconds)
        try:
            if sys.getprofile() is None:
                sys.setprofile(self._catch_frame)
            return self._decide(turn)
        finally:
            _set_alarm(0)

    def _catch_frame(self, frame: FrameType, event: str, _: object) -> None:
        """A frame that is kept still knows the line at which it returned."""
        sys.setprofile(None)
        self._frame = frame if event == "call" else None

    def _interrupt(self, _: int, frame: FrameType | None) -> None:
        self._late_at = self._place(traceback.extract_stack(frame))
        raise OutOfTime

    def _failure(self, error: BaseException) -> Json:
        place = self._place(traceback.extract_tb(error.__traceback__))
        told = traceback.format_exception_only(error)[-1].strip()
        if isinstance(error, SyntaxError) and error.lineno:
            place = {"file": error.filename, "line": error.lineno}
        cause = f"exited ({told})" if isinstance(error, SystemExit) else f"raised {told}"
        return place | {"cause": cause[:MAX_CAUSE_CHARACTERS].encode(errors="replace").decode()}

    def _place(self, stack: traceback.StackSummary) -> Json:
        """The innermost line that is the author's own, and not a library's."""
        for frame in reversed(stack):
            path = Path(frame.filename)
            installed = "site-packages" in path.parts or path.parent == Path(__file__).parent
            if path == self._file or (path.is_relative_to(self._file.parent) and not installed):
                return {"file": frame.filename, "line": frame.lineno}
        return self._home


def _encoded(answer: Any, place: Json) -> bytes:
    cause = "is not (type, parameters), such as ('raise', {'amount': 60})"
    match answer:
        case (str(), dict() as parameters) if "type" not in parameters and "turn" not in parameters:
            try:
                encoded = orjson.dumps(place | {"answer": list(answer)}, option=orjson.OPT_SERIALIZE_NUMPY)
            except TypeError:
                cause = "cannot be sent as JSON"
            else:
                if len(encoded) <= MAX_ANSWER_BYTES:
                    return encoded
                cause = f"is longer than {MAX_ANSWER_BYTES} bytes"
    return orjson.dumps(place | {"cause": f"answered {reprlib.repr(answer)}, which {cause}"})


def _set_alarm(seconds: float) -> None:
    if hasattr(signal, "setitimer"):  # On Windows the parent ends the process instead.
        signal.setitimer(signal.ITIMER_REAL, seconds)


def _private_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Whatever the bot prints, at any level, goes to standard error, and it has no input to read."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _end_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def main() -> None:
    turns, answers = _private_pipes()
    threading.Thread(target=_end_with_parent, args=(os.getppid(),), daemon=True).start()

    def send(reply: bytes) -> None:
        try:
            answers.write(reply + b"\n")
            answers.flush()
        except OSError:  # The parent was stopped, and has said why.
            os._exit(1)

    if not (first := turns.readline()):
        return
    setup = orjson.loads(first)
    instance = Instance(Path(setup["file"]), setup["seed"])
    send(orjson.dumps(instance.load()))
    for line in turns:
        sent, seconds = orjson.loads(line)
        send(instance.answer(parse_session(setup["fixed"] | sent), seconds))


if __name__ == "__main__":
    main()
