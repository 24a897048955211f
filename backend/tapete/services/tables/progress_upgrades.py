"""The way up for a table's stored `Progress`. Once released, the list only grows at its end."""

from tapete.engine.shapes import Json, added, removed, rewritten


def _host_id(progress: Json) -> str | None:
    return next((seat["player_id"] for seat in progress["seats"] if seat["seat"] == progress["host"]), None)


def _hand_out_deadline(progress: Json) -> None:
    """`clock_for` named the turns that the table's one deadline was for, or else it was for the next deal."""
    if (ends_at := progress["deadline"]) is None:
        return
    countdown = {"ends_at": ends_at, "seconds": max(ends_at - progress["active_at"], 0.0)}
    on_the_clock = [seat for seat in progress["seats"] if seat["turn"] in progress["clock_for"]]
    for seat in on_the_clock:
        seat["countdown"] = countdown
    if not on_the_clock:
        progress["next_deal"] = countdown


PROGRESS_UPGRADES = [
    # After 1.0.0: the host is a player, and a seat has its own deadline and buy-in.
    added("host_id", _host_id),
    added("deleted_host_seat", lambda progress: None if progress["host_id"] else progress["host"]),
    removed("host"),
    added("seats.buy_in", None),
    added("seats.countdown", None),
    added("next_deal", None),
    rewritten("deadline", _hand_out_deadline),
    removed("deadline"),
    removed("clock_for"),
    added("seats.removed", False),
    added("rematch_of", None),
    added("ended_by_host", False),
    added("former", []),
    added("places", []),
    added("round_clock", None),
    added("round_seconds_left", None),
    # The host's controls, the line for a seat, and the time bank.
    added("title", None),
    added("locked", False),
    added("chat", True),
    added("terms", {}),
    added("round_terms", {}),
    added("line", []),
    added("seats.stays", False),
    added("seats.bank_spent", 0.0),
    added("seats.bank_drawn", 0.0),
    added("orders_done", 0),
    added("scoresheet", None),
    added("closed_by_operator", False),
]
