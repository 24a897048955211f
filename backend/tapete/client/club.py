"""One club: its tables, its competitions and its standings."""

from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import quote

from tapete.client.competition import Competition
from tapete.client.connection import Connection
from tapete.client.models import Json
from tapete.client.table import Table


@dataclass(frozen=True)
class ClubStanding:
    """`name` is the one within the club. A deleted player has no `player_id`, and a pupil no `place`."""

    player_id: str | None
    name: str
    member_id: str
    place: int | None
    played: int
    chips: int
    points: float
    wins: int
    rounds_won: int

    @classmethod
    def of(cls, row: Json) -> "ClubStanding":
        own = ("member_id", "place", "played", "chips", "points", "wins", "rounds_won")
        return cls(row["player"]["id"], row["player"]["name"], *(row[name] for name in own))


class Club:
    """`raw` is the club as it was last read."""

    def __init__(self, connection: Connection, sent: Json) -> None:
        self._connection = connection
        self.raw = sent
        self.id: str = sent["id"]
        self._path = f"clubs/{self.id}"

    @property
    def name(self) -> str:
        return str(self.raw["name"])

    @property
    def invite_code(self) -> str | None:
        code: str | None = self.raw["invite_code"]
        return code

    def refresh(self) -> Json:
        sent: Json = self._connection.send("GET", self._path)
        self.raw = sent
        return sent

    def host(self, game: str, /, *, title: str | None = None, seated: bool = True, **settings: Any) -> Table:
        body = {"game": game, "settings": settings, "title": title, "seated": seated, "club": self.id}
        return Table(self._connection, self._connection.send("POST", "sessions", body))

    def direct(self, game: str, format: str, /, *, title: str | None = None, **settings: Any) -> Competition:
        body = {"game": game, "format": format, "title": title, "settings": settings, "club": self.id}
        return Competition(self._connection, self._connection.send("POST", "competitions", body))

    def tables(self, game: str | None = None) -> list[Table]:
        """The unfinished ones, newest first. `Table.sit` takes a seat."""
        listed = self._connection.items(f"{self._path}/sessions", {"status": "open", "game": game})
        return [Table(self._connection, sent) for sent in listed]

    def competitions(self) -> list[Competition]:
        """The unfinished ones, newest first. `Competition.enter` enters one."""
        ids = [night["id"] for night in self.refresh()["live"] if night["kind"] in ("tournament", "league")]
        return [
            Competition(self._connection, self._connection.send("GET", f"competitions/{id}")) for id in ids
        ]

    def standings(self, game: str, season: int | Literal["all"] | None = None) -> list[ClubStanding]:
        """Best first. By default, the present season's."""
        path = f"{self._path}/standings/{quote(game, safe='')}"
        return [
            ClubStanding.of(row) for row in self._connection.items(path, {"season": season, "limit": 200})
        ]

    def remove(self, player_id: str) -> None:
        self._connection.send("DELETE", f"{self._path}/members/{quote(player_id, safe='')}")

    def leave(self) -> None:
        self.remove("me")
