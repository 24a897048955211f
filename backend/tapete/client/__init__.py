"""Play at a Tapete server from Python.

with Client("http://127.0.0.1:8000") as client:
    client.register("Rocky", bot=True)
    table = client.open("rps", first_to=3)
    for _ in table.turns():
        table.act("throw", choice="rock")
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tapete.client.errors import ClientError, Refused, StaleTurn, Unreachable
from tapete.client.models import Player, Result, Seat, Session

if TYPE_CHECKING:
    from tapete.client.client import Client
    from tapete.client.club import Club, ClubStanding
    from tapete.client.competition import Competition, CompetitionState, Standing
    from tapete.client.table import Table

__all__ = [
    "Client",
    "ClientError",
    "Club",
    "ClubStanding",
    "Competition",
    "CompetitionState",
    "Player",
    "Refused",
    "Result",
    "Seat",
    "Session",
    "StaleTurn",
    "Standing",
    "Table",
    "Unreachable",
]

# These load httpx, which takes most of a start, and which a bot's own process does not need.
_ON_DEMAND = {
    "Client": "client",
    "Club": "club",
    "ClubStanding": "club",
    "Competition": "competition",
    "CompetitionState": "competition",
    "Standing": "competition",
    "Table": "table",
}


def __getattr__(name: str) -> Any:
    if name not in _ON_DEMAND:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_ON_DEMAND[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
