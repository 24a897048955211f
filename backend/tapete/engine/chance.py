"""What chance is drawn from."""

from dataclasses import dataclass
from random import Random

from tapete.engine.frozen import quick_init


@quick_init
@dataclass(frozen=True)
class Luck:
    """All that a draw or a house bot may use beside the state or the view. Most need only `random`."""

    random: Random
    memory: bytes | None = None  # The player's, at a solo table. None until something is remembered.
    server_key: bytes = b""  # Random, stored once for each database.
