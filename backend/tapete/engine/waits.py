"""What a table can be waiting for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Draw:
    """Chance: a card, a word, a coin, a salt."""


@dataclass(frozen=True)
class Decision:
    """These seats must act. House bots do so at once, and the others are on the clock if there is one."""

    seats: tuple[int, ...]


@dataclass(frozen=True)
class Interval:
    """Between rounds. With `seconds` the table deals by itself after that long; without, an action does."""

    seconds: float | None = None


@dataclass(frozen=True)
class Over:
    """Nothing more will be played."""


Wait = Draw | Decision | Interval | Over
