"""One competition, followed from table to table."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, repeat
from queue import SimpleQueue
from threading import Thread
from typing import Any, Literal
from urllib.parse import quote

import orjson

from tapete.client.connection import Connection
from tapete.client.errors import Refused
from tapete.client.models import Json, Session
from tapete.client.table import POLL_SECONDS, Table


@dataclass(frozen=True)
class Standing:
    """None is what does not apply or is not yet known. A house bot has no `player_id`."""

    player_id: str | None
    name: str
    place: int | None
    chips: int | None
    score: float | None
    status: Literal["pending", "in", "out", "left", "removed"]


@dataclass(frozen=True)
class CompetitionState:
    """A competition at one moment. `standings` are best first, and `standing` is the caller's own."""

    id: str
    status: Literal["waiting", "playing", "finished"]
    version: int
    invite_code: str | None
    your_sessions: list[str]
    standings: list[Standing]
    standing: Standing | None
    raw: Json = field(repr=False)

    @property
    def is_in(self) -> bool:
        """Whether the caller has an entry that still stands."""
        return self.standing is not None and self.standing.status not in ("left", "removed")

    @classmethod
    def of(cls, sent: Json) -> "CompetitionState":
        standings = [
            Standing(
                row["player"]["id"],
                row["player"]["name"],
                row["place"],
                row["chips"],
                row["score"],
                row["status"],
            )
            for row in sent["standings"]
        ]
        own = standings[sent["you"]["standing"]] if sent["you"] else None
        return cls(
            sent["id"],
            sent["status"],
            sent["version"],
            sent["invite_code"],
            sent["your_sessions"],
            standings,
            own,
            sent,
        )


class Competition:
    """`state` is the latest that was seen."""

    def __init__(self, connection: Connection, sent: Json) -> None:
        self._connection = connection
        self.state = CompetitionState.of(sent)
        self._path = f"competitions/{self.state.id}"

    def refresh(self, wait: float = 0) -> CompetitionState:
        """Reads it again. With `wait`, it gives news up to that many seconds to come."""
        return self._send("GET", "", query={"after": self.state.version, "wait": wait})

    def enter(self) -> CompetitionState:
        """For its director, a watcher or a member of its club. Others enter with `Client.enter`."""
        return self._send("POST", "/entries", repeatable=True)

    def start(self) -> CompetitionState:
        return self._send("POST", "/start")

    def adjust(self, **fields: Any) -> CompetitionState:
        """The director's controls, such as `paused=True` or `level=5`."""
        return self._send("PATCH", "", fields, repeatable=True)

    def end(self) -> CompetitionState:
        return self._send("POST", "/end", repeatable=True)

    def approve(self, player_id: str) -> CompetitionState:
        """The director lets a `pending` entry into a league."""
        return self._send("POST", f"/entries/{quote(player_id, safe='')}/approval", repeatable=True)

    def remove(self, player_id: str) -> CompetitionState:
        """The director declines an entry, or disqualifies an entrant."""
        self._connection.send("DELETE", f"{self._path}/entries/{quote(player_id, safe='')}")
        return self.refresh()

    def replay(self, pairing: int) -> CompetitionState:
        """The director strikes the result of a league's pairing, by its number, and has it played afresh."""
        return self._send("POST", f"/pairings/{pairing}/replay")

    def hands(self, whose: Literal["mine", "all"] = "mine") -> str:
        """A Hold'em league's finished hands, in PHH. `all` is for its director, once it is over."""
        return self._connection.send("GET", f"holdem/{self._path}/hands.phhs", query={"whose": whose}) or ""

    def rounds(self, whose: Literal["mine", "all"] = "mine") -> list[Json]:
        """As `hands`, for any league: each round with its pairing, seats and events."""
        lines = self._connection.send("GET", f"{self._path}/rounds.jsonl", query={"whose": whose})
        return [orjson.loads(line) for line in (lines or "").split("\n") if line]

    def rebuy(self) -> CompetitionState:
        return self._send("POST", "/rebuys")

    def leave(self) -> None:
        self._connection.send("DELETE", f"{self._path}/entries/me")

    def tables(self) -> list[Table]:
        """Those at which the caller sat when it was last read."""
        sent = (self._connection.send("GET", f"sessions/{id}") for id in self.state.your_sessions)
        return [Table(self._connection, each) for each in sent]

    def turns(self, *, rebuy: bool = True) -> Iterator[tuple[Table, Session]]:
        """Each of the caller's decisions, with its table, until they are out or it ends."""
        if self.state.raw["league"]:
            yield from self._turns_side_by_side()
            return
        while (state := self.refresh()).status != "finished" and state.standing:
            you = state.raw["you"]
            if state.your_sessions:
                table = self.tables()[0]
                yield from ((table, turn) for turn in table.attend())
            elif rebuy and you["can_rebuy"] and you["holds_seat"]:
                with suppress(Refused):  # The time for it has just run out.
                    self.rebuy()
                continue
            elif state.standing.status != "in" or not you["holds_seat"]:
                return
            self.refresh(POLL_SECONDS)

    def wait_for_end(self) -> CompetitionState:
        while self.refresh(0 if self.state.status == "finished" else POLL_SECONDS).status != "finished":
            pass
        return self.state

    def _turns_side_by_side(self) -> Iterator[tuple[Table, Session]]:
        """A league's clocks all run at once, so a thread waits at each table, and one for new tables."""
        arrivals: SimpleQueue[tuple[Table | None, Iterator[Any], Any]] = SimpleQueue()

        def fetch(table: Table | None, source: Iterator[Any]) -> None:
            try:
                arrivals.put((table, source, next(source, None)))
            except Exception as error:
                arrivals.put((table, source, error))

        followed: set[str] = set()
        fetch(None, chain([self.refresh()], map(self.refresh, repeat(POLL_SECONDS))))
        while True:
            table, source, news = arrivals.get()
            due = [(table, source)] if news else []
            if isinstance(news, Exception):
                raise news
            if isinstance(news, CompetitionState):
                if news.status == "finished" or not news.is_in:
                    return
                for id in set(news.your_sessions) - followed:
                    followed.add(id)
                    opened = Table(self._connection, self._connection.send("GET", f"sessions/{id}"))
                    due.append((opened, opened.attend()))
            elif table and news:
                yield table, news
            for each in due:
                Thread(target=fetch, args=each, daemon=True).start()

    def _send(self, method: str, path: str, body: Any = None, **options: Any) -> CompetitionState:
        self.state = CompetitionState.of(self._connection.send(method, self._path + path, body, **options))
        return self.state
