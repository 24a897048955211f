"""A seat's turn as the API would send it. A test holds the two side by side."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from tapete.arena.formats import Json, Setup
from tapete.arena.house import AnyRules
from tapete.engine.offers import Offer
from tapete.engine.steps import SeatResult


class Turns:
    """Names and ids go with the seats, so that a mirrored match looks the same from each."""

    def __init__(self, setup: Setup, rules: AnyRules, kinds: Sequence[str], seconds: float) -> None:
        self._setup = setup
        self._rules = rules
        self._seconds = seconds
        self._clock = timedelta(seconds=seconds)
        self._seats = [
            {
                "seat": seat,
                "player_id": None if kind == "house" else f"player-{seat + 1}",
                "name": f"Player {seat + 1}",
                "kind": kind,
                "leaving": False,
                "removed": False,
            }
            for seat, kind in enumerate(kinds)
        ]
        self._version = 0
        self._last_results: dict[int, Json] = {}

    def fixed(self, seat: int) -> Json:
        """What stays the same for a whole match."""
        plan, settings = self._rules.plan, self._setup.settings
        return {
            "id": "arena",
            "game": self._setup.format.game.id,
            "status": "playing",
            "coached": plan.coached,
            "shared": plan.shared,
            "settings": settings.model_dump(mode="json", exclude=set(settings.secret)),
            "capacity": plan.seats,
            "seat": seat,
            "turn_seconds": self._seconds,
            **dict.fromkeys(("ranked", "listed", "locked", "chat", "paused", "ending"), False),
            **dict.fromkeys(("rematch", "ended_by_host", "closed_by_operator", "can_start"), False),
            **dict.fromkeys(("title", "rematch_of", "challenge_id", "competition_id", "time_bank")),
            **dict.fromkeys(("invite_code", "invite_url", "host", "host_id", "club_id")),
            **dict.fromkeys(("line", "former_seats", "places"), ()),
        }

    def end_round(self, round: int, result: SeatResult) -> None:
        self._last_results[result.seat] = {
            "round": round,
            "outcome": result.outcome,
            "chips": result.chips,
            "detail": result.detail,
        }

    def of(
        self,
        state: Any,
        seat: int,
        round: int,
        waiting_for: Sequence[int],
        offers: Sequence[Offer],
        events: Sequence[object],
    ) -> Json:
        rules, now = self._rules, datetime.now(UTC)
        self._version += 1
        return {
            "version": self._version,
            "round": round,
            "turn": str(self._version),
            "waiting_for": waiting_for,
            "deadline": now + self._clock,
            "now": now,
            "updated_at": now,
            "seats": [each | {"chips": rules.chips(state, at)} for at, each in enumerate(self._seats)],
            "view": rules.view(state, seat),
            "legal_actions": offers,
            "side_actions": rules.side_actions(state, seat),
            "events": events,
            "last_result": self._last_results.get(seat),
        }
