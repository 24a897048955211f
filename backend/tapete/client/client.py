"""A player's way into a server."""

from collections.abc import Iterator
from typing import Any, Self
from urllib.parse import quote

import httpx

from tapete.client.club import Club
from tapete.client.competition import Competition
from tapete.client.connection import Connection
from tapete.client.models import Json, Player, parse
from tapete.client.table import Table


class Client:
    """`patience` is for how many seconds a request is tried again, while the server is away or busy."""

    def __init__(
        self,
        server: str = "http://127.0.0.1:8000",
        token: str | None = None,
        *,
        patience: float = 30,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        if token and not (token.isascii() and token.isprintable() and " " not in token):
            raise ValueError("a token is one word, of letters, digits, - and _")
        self._connection = Connection(server, patience, transport)
        self._connection.token = token

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._connection.close()

    @property
    def token(self) -> str | None:
        """Keep it: for a player with no password it is the only way back in."""
        return self._connection.token

    def register(self, name: str | None = None, *, bot: bool = False, invite: str | None = None) -> Player:
        """Makes a new player, and goes on as them. A program says `bot`, and is ranked among programs.

        `invite` is a code or a link, for a room that is by invite only.
        """
        needed = {"invite": invite} if invite and self.request("GET", "room").get("invite_only") else {}
        return self._admit("players", {"name": name, "bot": bot, **needed})

    def is_known(self) -> bool:
        """Whether the token is a player's. A banned one's is, so that it is not given up for a new one."""
        room = self.request("GET", "room")
        return bool(room["player"] or room.get("ban"))

    def log_in(self, name: str, password: str) -> Player:
        return self._admit("login", {"name": name, "password": password})

    def me(self) -> Player:
        return parse(Player, self.request("GET", "me"))

    def open(self, game: str, /, **settings: Any) -> Table:
        """Sits at a new table. With no settings it is a ranked game against the house."""
        return Table(self._connection, self.request("POST", "sessions", {"game": game, "settings": settings}))

    def host(
        self,
        game: str,
        /,
        *,
        title: str | None = None,
        seated: bool = True,
        listed: bool = False,
        **settings: Any,
    ) -> Table:
        """Opens a shared table, at which the host need not sit."""
        body = {"game": game, "settings": settings, "title": title, "seated": seated, "listed": listed}
        return Table(self._connection, self.request("POST", "sessions", body))

    def join(self, code: str, *, watch: bool = False) -> Table:
        """Sits at a shared table, or watches it, by its invite code or link."""
        sent = self._connection.send("POST", "join", {"code": code, "watch": watch}, repeatable=True)
        return Table(self._connection, sent)

    def table(self, session_id: str) -> Table:
        return Table(self._connection, self.request("GET", f"sessions/{quote(session_id, safe='')}"))

    def tables(self, game: str | None = None) -> list[Table]:
        """The player's unfinished tables, newest first: where a program goes on after a restart."""
        return [Table(self._connection, sent) for sent in self.items("sessions", status="open", game=game)]

    def direct(self, game: str, format: str, /, *, title: str | None = None, **settings: Any) -> Competition:
        """Makes a competition, which the caller directs and has not entered."""
        body = {"game": game, "format": format, "title": title, "settings": settings}
        return Competition(self._connection, self.request("POST", "competitions", body))

    def enter(self, code: str, *, watch: bool = False) -> Competition:
        """Enters a competition, or watches it, by its invite code or link."""
        id = self._invited("competitions", code)
        body = {"code": code, "watch": watch}
        sent = self._connection.send("POST", f"competitions/{id}/entries", body, repeatable=True)
        return Competition(self._connection, sent)

    def competition(self, id: str) -> Competition:
        return Competition(self._connection, self.request("GET", f"competitions/{quote(id, safe='')}"))

    def competitions(self) -> list[Competition]:
        """The unfinished ones that the player directs, has entered or watches."""
        return [self.competition(item["id"]) for item in self.items("competitions", status="open")]

    def make_club(self, name: str) -> Club:
        return Club(self._connection, self.request("POST", "clubs", {"name": name}))

    def join_club(self, code: str, *, name: str | None = None) -> Club:
        """By its invite code or link. `name` is the player's name within the club."""
        path, body = f"clubs/{self._invited('clubs', code)}/members", {"code": code, "name": name}
        return Club(self._connection, self._connection.send("POST", path, body, repeatable=True))

    def club(self, id: str) -> Club:
        return Club(self._connection, self.request("GET", f"clubs/{quote(id, safe='')}"))

    def clubs(self) -> list[Club]:
        return [self.club(item["id"]) for item in self.items("clubs")]

    def stats(self, player_id: str | None = None) -> dict[str, Json]:
        """A player's record in each game; by default, one's own."""
        path = f"players/{quote(player_id or self.me().id, safe='')}/stats"
        games: dict[str, Json] = self.request("GET", path)["games"]
        return games

    def request(self, method: str, path: str, body: Any = None, /, **query: Any) -> Any:
        """Any other route, by its path below /api/v1. Gives the JSON, the text of a file, or None."""
        return self._connection.send(method, path, body, query)

    def items(self, path: str, /, **query: Any) -> Iterator[Any]:
        """Every item of a list, with its pages fetched as they are needed."""
        return self._connection.items(path, query)

    def _invited(self, kind: str, code_or_link: str) -> str:
        code = code_or_link.strip().rstrip("/").rpartition("/")[2]
        return str(self.request("GET", f"{kind}/invites/{quote(code, safe='')}")["id"])

    def _admit(self, path: str, body: Json) -> Player:
        admitted = self.request("POST", path, body)
        self._connection.token = admitted["token"]
        return parse(Player, admitted)
