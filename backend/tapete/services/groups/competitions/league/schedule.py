"""Who plays whom, and in what order."""

from collections.abc import Iterator, Sequence


def round_robin(entrants: Sequence[int]) -> Iterator[tuple[int, int]]:
    """Every pair once, by the circle method: in laps in which nobody plays twice."""
    circle: list[int | None] = [*entrants, *[None] * (len(entrants) % 2)]
    for lap in range(len(circle) - 1):
        for index in range(len(circle) // 2):
            first, second = circle[index], circle[-1 - index]
            if first is not None and second is not None:
                yield (second, first) if index == 0 and lap % 2 else (first, second)
        circle.insert(1, circle.pop())
