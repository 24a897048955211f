"""One game session, followed and played."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tapete.client.connection import Connection
from tapete.client.errors import Refused, StaleTurn
from tapete.client.models import Json, Session, parse_session

POLL_SECONDS = 25


class Table:
    """`session` is the latest that was seen. Its `events` are all those since the one before."""

    def __init__(self, connection: Connection, sent: Json) -> None:
        self._connection = connection
        self.session = parse_session(sent)
        self._path = f"sessions/{self.session.id}"
        self._actions_sent = 0
        self._in_line_as: str | None = None

    def act(self, type: str, /, **parameters: Any) -> Session:
        """Answers the decision in `session`. If the reply is lost it asks again, and never plays twice."""
        seen = self.session
        turn = None if any(offer["type"] == type for offer in seen.side_actions) else seen.turn
        action = {"type": type, **parameters, "turn": turn}
        self._actions_sent += 1
        try:
            sent = self._connection.send("POST", f"{self._path}/actions", action, repeatable=turn is not None)
        except StaleTurn:
            self.refresh()
            raise
        # Others moved too, or this is the answer to a repeat: either way it lacks some events.
        if sent["version"] != seen.version + 1 or not sent["events"]:
            return self.refresh()
        self.session = parse_session(sent)
        return self.session

    def refresh(self, wait: float = 0) -> Session:
        """Reads the table again. With `wait`, it gives a change up to that many seconds to come."""
        query = {"after": self.session.version, "wait": wait}
        self.session = parse_session(self._connection.send("GET", self._path, query=query))
        return self.session

    def wait(self, timeout: float | None = None) -> Session:
        """Until the caller has a decision, or never will again. Past `timeout` it raises `TimeoutError`."""
        return self._wait(math.inf if timeout is None else timeout, for_news=False)

    def turns(self) -> Iterator[Session]:
        """Each of the caller's decisions, until the game session finishes or they no longer have a seat.

        One that is left alone, as by a host who waits for more players, comes again at the next change.
        """
        left_alone = False
        while (session := self._wait(math.inf, for_news=left_alone)).legal_actions:
            actions_sent = self._actions_sent
            yield session
            left_alone = self._actions_sent == actions_sent and self.session.version == session.version

    def attend(self) -> Iterator[Session]:
        """As `turns`, but each has every event since the one before, and a seat that sits out comes back."""
        events: list[Json] = []
        while not self._is_over():
            events += self.session.events
            if self.session.offer("come_back"):
                with suppress(Refused):  # The seat has just been lost.
                    events += self.act("come_back").events
            seen = self.session
            if seen.legal_actions:
                yield replace(seen, events=events)
                events = []
            if self.session is seen:
                self.refresh(POLL_SECONDS)

    def advice(self) -> Json:
        """The coach's answer for the pending decision, in a practice game."""
        advice: Json = self._connection.send("GET", f"{self._path}/advice")
        return advice

    def hands(self) -> str:
        """A Hold'em table's finished hands, in PHH, with the cards that the caller saw."""
        return self._connection.send("GET", f"holdem/{self._path}/hands.phhs") or ""

    def start(self) -> Session:
        """The host starts the table, seated or not."""
        return self._ask("POST", "/start")

    def adjust(self, **changes: Any) -> Session:
        """The host changes `title`, `host`, `locked`, `chat`, `paused`, `listed` or `settings`."""
        return self._ask("PATCH", "", changes, repeatable="host" not in changes)

    def replace_invite(self) -> Session:
        """The host makes a new invite code, and the old one stops working."""
        return self._ask("POST", "/invite")

    def end(self) -> Session:
        """The host ends the game session, once the round in play is over."""
        return self._ask("POST", "/end")

    def sit(self) -> Session:
        """A spectator, or a member of the table's club, takes a free seat."""
        return self._ask("POST", "/seats")

    def wait_in_line(self) -> Session:
        """A spectator takes a free seat, or else the next that comes free. `turns()` waits for it."""
        self._in_line_as = self._connection.send("GET", "me")["id"]
        return self._ask("POST", "/line")

    def stand(self) -> Session:
        """Gives up the seat, or the place in line, and goes on watching."""
        return self._ask("POST", "/stand")

    def use_time_bank(self) -> Session:
        """Adds the time bank to the clock of the pending decision."""
        return self._ask("POST", "/time-bank", {"turn": self.session.turn})

    def say(self, text: str) -> None:
        self._connection.send("POST", f"{self._path}/chat", {"text": text})

    def leave(self) -> None:
        """Gives up the seat. A round in play is settled."""
        self._connection.send("DELETE", f"{self._path}/seats/me", repeatable=True)
        self.refresh()

    def _ask(self, method: str, path: str, body: Json | None = None, repeatable: bool = True) -> Session:
        self._connection.send(method, self._path + path, body, repeatable=repeatable)
        return self.refresh()

    def _wait(self, timeout: float, *, for_news: bool) -> Session:
        give_up_at = time.monotonic() + timeout
        version = self.session.version
        events: list[Json] | None = None
        while not self._is_over() and (
            not self.session.legal_actions or (for_news and self.session.version == version)
        ):
            left = give_up_at - time.monotonic()
            if left <= 0 and events is not None:
                raise TimeoutError(f"No turn came within {timeout} s.")
            events = (events or []) + self.refresh(round(min(max(left, 0), POLL_SECONDS), 3)).events
            self.session = replace(self.session, events=events)
        return self.session

    def _is_over(self) -> bool:
        session = self.session
        seated = any(seat.seat == session.seat and not seat.leaving for seat in session.seats)
        in_line = any(each["player_id"] == self._in_line_as for each in session.raw.get("line", ()))
        return session.status == "finished" or not (seated or in_line)
