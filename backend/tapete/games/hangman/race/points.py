"""Points go by solving, then misses, then speed: on one word, each outweighs all that comes after it."""

from collections.abc import Iterable

from tapete.games.hangman.race.state import MAX_RACERS

FOR_SOLVING = 1500
FOR_A_MISS = 100
FOR_FIRST = MAX_RACERS  # Each later solver gets one less. An order is the same after a pause or a restart.


def points_for(misses: int, solved_before: int) -> int:
    return FOR_SOLVING - FOR_A_MISS * misses + max(FOR_FIRST - solved_before, 0)


def places_by_points(points: Iterable[int]) -> dict[int, int]:
    """Equal points share the higher place."""
    places: dict[int, int] = {}
    for place, total in enumerate(sorted(points, reverse=True), 1):
        places.setdefault(total, place)
    return places
