"""What the house remembers of one player, and its stored form."""

import struct
from dataclasses import dataclass
from typing import Self

from tapete.games.rps.choices import CHOICES, Choice

WINDOW = 1000  # Rounds remembered.
FULL_PURSE = 20.0
NO_STAKE = bytes(8)

_VERSION = 1
_HEADER = struct.Struct("<Bd8sffH")  # Version, purse, stake, forecast, number of rounds.


@dataclass(frozen=True)
class Memory:
    rounds: bytes = b""  # Oldest first, a byte each: see `round_code`.
    forecast: complex = 0j  # Of the player's next throw: see `hunches`.
    weights: bytes = b""  # How far each hunch is trusted: see `forecast`.
    purse: float = FULL_PURSE  # See `purse`.
    stake: bytes = NO_STAKE

    @classmethod
    def load(cls, stored: bytes | None) -> Self:
        """A memory in another format is forgotten: it is soon learned again."""
        if not stored or stored[0] != _VERSION:
            return cls()
        _, purse, stake, real, imaginary, length = _HEADER.unpack_from(stored)
        end = _HEADER.size + length
        return cls(stored[_HEADER.size : end], complex(real, imaginary), stored[end:], purse, stake)

    def dump(self) -> bytes:
        header = _HEADER.pack(
            _VERSION, self.purse, self.stake, self.forecast.real, self.forecast.imag, len(self.rounds)
        )
        return b"".join((header, self.rounds, self.weights))


def round_code(player: Choice, house: Choice) -> int:
    return 3 * CHOICES.index(player) + CHOICES.index(house)


def throws_of(code: int) -> tuple[Choice, Choice]:
    """The player's throw and the house's."""
    return CHOICES[code // 3], CHOICES[code % 3]
