"""One game session, followed and played."""

import math
import time
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from tapete.client.connection import Connection
from tapete.client.errors import StaleTurn
from tapete.client.models import Json, Session, parse_session

POLL_SECONDS = 25


class Table:
    """`session` is the latest that was seen. Its `events` are all those since the one before."""

    def __init__(self, connection: Connection, sent: Json) -> None:
        self._connection = connection
        self.session = parse_session(sent)
        self._path = f"sessions/{self.session.id}"
        self._actions_sent = 0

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

    def advice(self) -> Json:
        """The coach's answer for the pending decision, in a practice game."""
        advice: Json = self._connection.send("GET", f"{self._path}/advice")
        return advice

    def leave(self) -> None:
        """Gives up the seat. A round in play is settled."""
        self._connection.send("DELETE", f"{self._path}/seats/me", repeatable=True)
        self.refresh()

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
        return session.status == "finished" or not seated
