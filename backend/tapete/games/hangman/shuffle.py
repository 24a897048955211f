"""A shuffled list that is never written out: a key and a count stand for any number of words."""

from dataclasses import dataclass
from hashlib import blake2b

_ROUNDS = 8
_LEAST_HALF_BITS = 3  # Narrower halves shuffle short lists unevenly.


@dataclass(frozen=True)
class Shuffle:
    key: str
    edition: str  # Of the list that was shuffled. A list that has changed since is shuffled anew.
    dealt: int = 0


def shuffled_place(key: bytes, place: int, size: int) -> int:
    """Where a secret permutation of `range(size)` sends `place`.

    A Feistel network permutes the next power of four, and is applied again until it lands inside the list.
    Its rounds are a keyed hash, so the words seen so far say nothing about the order of the rest.
    """
    half = max(_LEAST_HALF_BITS, (size.bit_length() + 1) // 2)
    mask = (1 << half) - 1
    while True:
        left, right = place >> half, place & mask
        for turn in range(_ROUNDS):
            noise = blake2b(b"%d %d " % (turn, right) + key, digest_size=4).digest()
            left, right = right, left ^ (int.from_bytes(noise) & mask)
        place = left << half | right
        if place < size:
            return place
