"""CPU time to list a file's first 50 hands, at two sizes, for real files and for awkward ones.

Run it as `python -m tests.benchmarks.holdem_histories`. Eight times the size should cost eight times at most.
"""

from contextlib import suppress
from pathlib import Path
from time import process_time

from tapete.engine.refusals import Refusal
from tapete.games.holdem.histories.listing import list_file
from tapete.games.holdem.histories.reading import MAX_FILE_BYTES, MAX_HAND_CHARACTERS

FILES = Path(__file__).parents[1] / "games/holdem/histories/files"
STARS, PHH, OHH = ((FILES / name).read_bytes() for name in ("pokerstars.txt", "cents.phh", "one-hand.ohh"))
SEATED = STARS[: STARS.index(b"Ana: posts")]
HAND = MAX_HAND_CHARACTERS - 1024

# What a file begins with, what is repeated after that, and the larger size.
SHAPES = {
    "PokerStars hands": (b"", STARS, MAX_FILE_BYTES),
    "PHH hands": (b"", b"[1]\n" + PHH, MAX_FILE_BYTES),
    "OHH hands": (b"", OHH, MAX_FILE_BYTES),
    "spaces": (b"x", b" ", MAX_FILE_BYTES),
    "empty lines": (b"[", b"\n", MAX_FILE_BYTES),
    "fences": (b"", b"```\n", MAX_FILE_BYTES),
    "braces": (b"", b"{ ", MAX_FILE_BYTES),
    "one hand of chat": (SEATED, b"x\n", HAND),
    "one hand of seats": (SEATED, b"Seat 4: " + b"a (1 " * 95 + b"\n", HAND),
    "one hand of near bets": (SEATED, b": calls x" * 54 + b"\n", HAND),
    "one hand of numbers": (PHH + b"x = [", b"1.5,", HAND),
    "one hand of dots": (PHH, b"a.", HAND),
}


def seconds(start, repeated, size):
    content = start + repeated * (size // len(repeated))
    began = process_time()
    with suppress(Refusal):
        list_file(content, 1, 50)
    return process_time() - began


if __name__ == "__main__":
    list_file(STARS, 1, 1)
    for name, (start, repeated, size) in SHAPES.items():
        small, large = (seconds(start, repeated, each) for each in (size // 8, size))
        print(f"{name:24}{size // 8192:6} KB {small:6.3f} s{size // 1024:7} KB {large:6.3f} s", flush=True)
