"""The operating system's random numbers, fetched a few hundred at a time."""

import os
from array import array
from random import SystemRandom

_BITS = 32
_FETCHED_BYTES = 1024


class BatchedSystemRandom(SystemRandom):
    """A deal takes dozens, and `SystemRandom` makes a system call for each."""

    def __init__(self) -> None:
        super().__init__()
        self._unused: list[int] = []

    def getrandbits(self, k: int) -> int:
        if not 0 <= k <= _BITS:
            return super().getrandbits(k)
        if not self._unused:
            self._unused = array("I", os.urandom(_FETCHED_BYTES)).tolist()
        return self._unused.pop() >> (_BITS - k)

    def random(self) -> float:
        return (self.getrandbits(_BITS) << 21 | self.getrandbits(21)) / 2**53
