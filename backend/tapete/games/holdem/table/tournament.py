"""Finishing places, when blinds rise until one player is left."""

from collections.abc import Sequence
from dataclasses import replace

from tapete.games.holdem.events import Events, Placed
from tapete.games.holdem.table.state import Chair, HoldemState


def still_in(table: HoldemState) -> list[Chair]:
    return [chair for chair in table.chairs if chair.place is None]


def is_decided(table: HoldemState) -> bool:
    return bool(table.chairs) and all(chair.place for chair in table.chairs)


def is_decided_without(table: HoldemState, seat: int) -> bool:
    """Between hands only: the chips in a pot must be won first."""
    under_way = table.hands_dealt > 0 and not table.hand_in_play
    is_in = any(chair.seat == seat for chair in still_in(table))
    return under_way and is_in and is_decided(knock_out(table, [seat])[0])


def knock_out(table: HoldemState, seats: Sequence[int]) -> tuple[HoldemState, Events]:
    """Give these seats the lowest places left, the first of them the worst. That may decide the rest."""
    left = [chair for chair in still_in(table) if chair.seat not in seats]
    if len(left) == 1 or all(chair.house for chair in left):
        # House bots do not play on with nobody to play against: their stacks place them.
        seats = [*seats, *(chair.seat for chair in sorted(left, key=lambda chair: chair.stack))]
    places = {seat: len(still_in(table)) - worse for worse, seat in enumerate(seats)}
    chairs = tuple(replace(chair, place=places.get(chair.seat, chair.place)) for chair in table.chairs)
    return replace(table, chairs=chairs), tuple(
        Placed(seat=seat, place=place) for seat, place in places.items()
    )
