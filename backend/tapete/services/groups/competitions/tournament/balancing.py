"""How many sit at each table. `counts` are players by table number, those on their way included."""

import math
from collections.abc import Mapping, Sequence
from random import Random

SHORT_BY = 3  # A table that is this far short of the largest waits.


def tables_needed(players: int, table_size: int) -> int:
    return math.ceil(players / table_size)


def draw_tables(entrants: Sequence[int], table_size: int, random: Random) -> list[list[int]]:
    drawn = random.sample(entrants, len(entrants))
    tables = tables_needed(len(drawn), table_size)
    return [drawn[first::tables] for first in range(tables)]


def shortest(counts: Mapping[int, int], random: Random) -> int:
    fewest = min(counts.values())
    return random.choice([table for table, count in counts.items() if count == fewest])


def can_break(counts: Mapping[int, int], table_size: int) -> bool:
    """Whether the other tables could seat everyone."""
    return len(counts) > max(1, tables_needed(sum(counts.values()), table_size))


def must_give(counts: Mapping[int, int], table: int) -> bool:
    """Only one of the largest gives, or it might have to be given a player back."""
    return counts[table] == max(counts.values()) > min(counts.values()) + 1


def must_wait(counts: Mapping[int, int], table: int) -> bool:
    return counts[table] < 2 or max(counts.values()) - counts[table] >= SHORT_BY
