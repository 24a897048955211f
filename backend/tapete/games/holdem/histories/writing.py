"""Writes a finished hand as PHH, from nothing but the events that its reader was allowed to see."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

EventFields = Mapping[str, Any]  # An event as it is stored and sent.


def hand_fields(events: Sequence[EventFields], names: Mapping[int, str], number: int) -> dict[str, Any]:
    started = next(event for event in events if event["type"] == "hand_started")
    ended = next(event for event in events if event["type"] == "hand_ended")
    order = started["order"]
    blinds = _blinds(started, events)
    paid = {e["seat"]: e["paid"] for e in events if e["type"] == "posted" and e["kind"] == "ante"}
    by_everyone = len(paid) > 1 or not started["ante"]  # Or else by the big blind alone.
    antes = [started["ante"] if by_everyone else paid.get(seat, 0) for seat in order]
    return {
        "variant": "NT",
        "ante_trimming_status": by_everyone,
        "antes": antes[::-1] if len(order) == 2 else antes,
        "blinds_or_straddles": blinds[::-1] if len(order) == 2 else blinds,
        "min_bet": started["big_blind"],
        "starting_stacks": started["stacks"],
        "actions": _actions(order, events[events.index(started) : events.index(ended)]),
        "hand": number,
        "seats": [seat + 1 for seat in order],
        "players": [names.get(seat, "") for seat in order],
        "finishing_stacks": ended["stacks"],
    }


def _blinds(started: EventFields, events: Iterable[EventFields]) -> list[int]:
    """PHH marks a blind that is posted out of turn by its sign."""
    due = {
        event["seat"]: -started["big_blind"]
        for event in events
        if event["type"] == "posted" and event["kind"] == "missed_blind"
    }
    due |= {
        started["small_blind_seat"]: started["small_blind"],
        started["big_blind_seat"]: started["big_blind"],
    }
    return [due.get(seat, 0) for seat in started["order"]]


def _actions(order: Sequence[int], events: Sequence[EventFields]) -> list[str]:
    label = {seat: f"p{place}" for place, seat in enumerate(order, start=1)}
    seen = {
        event["seat"]: "".join(event["cards"])
        for event in events
        if event["type"] in ("hole_cards_dealt", "cards_shown")
    }
    actions = [f"d dh {label[seat]} {seen.get(seat, '????')}" for seat in order]
    for event in events:
        match event:
            case {"type": "acted", "kind": "fold", "seat": seat}:
                actions.append(f"{label[seat]} f")
            case {"type": "acted", "kind": "check" | "call", "seat": seat}:
                actions.append(f"{label[seat]} cc")
            case {"type": "acted", "seat": seat, "bet": bet}:
                actions.append(f"{label[seat]} cbr {bet}")
            case {"type": "board_dealt", "cards": cards}:
                actions.append(f"d db {''.join(cards)}")
            case {"type": "cards_shown", "seat": seat}:
                actions.append(f"{label[seat]} sm {seen[seat]}")
    return actions


def as_phh(fields: Mapping[str, Any]) -> str:
    return "".join(f"{name} = {_toml(value, tall=name == 'actions')}\n" for name, value in fields.items())


def as_phhs_entry(fields: Mapping[str, Any]) -> str:
    """One hand among many, under its number."""
    return f"[{fields['hand']}]\n{as_phh(fields)}\n"


def _toml(value: Any, tall: bool = False) -> str:
    if tall:
        return "[\n" + "".join(f"  {_toml(item)},\n" for item in value) + "]"
    # JSON's numbers, strings and lists are TOML's too, except that TOML forbids a bare DEL.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
