"""Events that any table can have, whatever its game."""

from dataclasses import dataclass
from typing import Any, Literal

from tapete.engine.shapes import Json, Shape
from tapete.engine.steps import Event


@dataclass(frozen=True, kw_only=True)
class SeatEvent(Event):
    """Someone sat down, left, became the host, ran out of time or asked for more, or changed device."""

    type: Literal["seat_taken", "seat_left", "host_changed", "timed_out", "time_bank_used", "seat_moved"]
    seat: int


@dataclass(frozen=True, kw_only=True)
class TableEvent(Event):
    """Something happened to the whole table. After `chat_posted`, read the chat.

    After `chat_changed`, read it afresh: lines have gone or come back.
    """

    type: Literal[
        "table_started",
        "table_paused",
        "table_resumed",
        "table_ending",
        "table_finished",
        "rematch_offered",
        "rematch_closed",
        "chat_posted",
        "chat_opened",
        "chat_closed",
        "table_locked",
        "table_unlocked",
        "title_changed",
        "invite_replaced",
        "spectator_made_host",
        "spectator_removed",
        "line_changed",
        "chat_changed",
        "closed_by_operator",
    ]


@dataclass(frozen=True, kw_only=True)
class SettingsChanged(Event):
    """These settings hold from the next round."""

    type: Literal["settings_changed"] = "settings_changed"
    settings: dict[str, Any]


# The steps that hold these events. A change to one adds its upgrade here.
TABLE_STEP: Shape[Json] = Shape("table step", dict, upgrades=[])
