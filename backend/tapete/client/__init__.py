"""Play at a Tapete server from Python.

with Client("http://127.0.0.1:8000") as client:
    client.register("Rocky", bot=True)
    table = client.open("rps", first_to=3)
    for _ in table.turns():
        table.act("throw", choice="rock")
"""

from tapete.client.client import Client
from tapete.client.competition import Competition, CompetitionState, Standing
from tapete.client.errors import ClientError, Refused, StaleTurn, Unreachable
from tapete.client.models import Player, Result, Seat, Session
from tapete.client.table import Table

__all__ = [
    "Client",
    "ClientError",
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
