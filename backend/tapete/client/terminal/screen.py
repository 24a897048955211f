"""The only way in from the keyboard and out to the screen."""

import io
import os
import re
import shutil
import sys
import unicodedata

_RED_CARD = re.compile("(?:10|[2-9AJQK])?[♥♦]")
_PLAIN = str.maketrans("┌┐└┘┬┴─═│░♠♥♦♣·▶", "++++++-=|#shdc->")


def printable(text: str) -> str:
    """Names, clues and errors come from others, and must not move the cursor or reorder a line."""
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Zl", "Zp"))


class Screen:
    def __init__(self) -> None:
        for stream in (sys.stdin, sys.stdout):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="replace")
        self._colours = (
            sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        )
        self._unicode = (sys.stdout.encoding or "").lower().startswith("utf")

    def say(self, *lines: str) -> None:
        for line in lines:
            shown = printable(line).rstrip()
            if self._colours:
                shown = _RED_CARD.sub("\x1b[31m\\g<0>\x1b[0m", shown)
            print(shown if self._unicode else shown.translate(_PLAIN), flush=True)

    def flow(self, items: list[str]) -> None:
        """Side by side, with no item broken at the edge of the screen."""
        width = shutil.get_terminal_size().columns
        lines = items[:1]
        for item in items[1:]:
            joined = f"{lines[-1]}  {item}"
            lines[-1:] = [joined] if len(joined) < width else [lines[-1], item]
        self.say(*lines)

    def ask(self) -> str:
        """Raises `EOFError` when there is no more input."""
        if sys.stdin is None:
            raise EOFError
        typed = input("> ")
        if not sys.stdin.isatty():
            self.say(typed)
        return typed
