"""Places, and the points that go with them."""

from collections import Counter
from collections.abc import Mapping, Sequence

# From this many entrants, these shares of 100 points.
_PAYOUTS = (
    (101, (22, 15, 11, 8, 7, 6, 5, 4, 4, 3, 3, 3, 3, 2, 2, 2)),
    (51, (27, 18, 13, 10, 8, 7, 5, 5, 4, 3)),
    (28, (33, 22, 15, 11, 8, 6, 5)),
    (16, (40, 25, 16, 11, 8)),
    (7, (50, 30, 20)),
    (4, (65, 35)),
    (0, (100,)),
)


def usual_payouts(entrants: int) -> list[float]:
    return next(list(shares) for least, shares in _PAYOUTS if entrants >= least)


def places_of(merits: Mapping[int, tuple[float, ...]]) -> dict[int, int]:
    """Best first, which is the highest merit. Equals share the higher place."""
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)
    first_with: dict[tuple[float, ...], int] = {}
    return {entrant: first_with.setdefault(merits[entrant], at) for at, entrant in enumerate(ranked, 1)}


def points_of(places: Mapping[int, int], payouts: Sequence[float]) -> dict[int, float]:
    """Those who share a place split the points of all the places that they fill."""
    sharing = Counter(places.values())
    each = {place: sum(payouts[place - 1 : place - 1 + n]) / n for place, n in sharing.items()}
    return {entrant: each[place] for entrant, place in places.items()}
