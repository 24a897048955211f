"""Finding and changing the seats of a shared table, and seeing one of them as a solo table."""

from collections.abc import Callable
from dataclasses import replace

from tapete.games.blackjack.state import BlackjackState, Chair, Part, Phase

BETWEEN_DEALS: tuple[Phase, ...] = ("resting", "betting", "deal")


def find_chair(table: BlackjackState, seat: int | None) -> Chair | None:
    return next((chair for chair in table.chairs if chair.seat == seat), None)


def chair_at(table: BlackjackState, seat: int) -> Chair:
    chair = find_chair(table, seat)
    assert chair, f"seat {seat} is empty"
    return chair


def chairs_in(table: BlackjackState, part: Part) -> list[Chair]:
    return [chair for chair in table.chairs if chair.part == part]


def bettors(table: BlackjackState) -> list[Chair]:
    """There are some from a round's first bet until it is paid."""
    return [chair for chair in table.chairs if chair.has_bet]


def deciding(table: BlackjackState) -> list[Chair]:
    """Bets and insurance are decided by all at once, and hands in seat order."""
    if table.phase in ("playing", "player_card"):
        return chairs_in(table, "to_play")[:1]
    return chairs_in(table, "to_insure" if table.phase == "insurance" else "to_bet")


def without_chair(table: BlackjackState, seat: int) -> tuple[Chair, ...]:
    return tuple(chair for chair in table.chairs if chair.seat != seat)


def with_chair(table: BlackjackState, changed: Chair) -> BlackjackState:
    chairs = sorted([*without_chair(table, changed.seat), changed], key=lambda chair: chair.seat)
    return BlackjackState(table.shoe, phase=table.phase, dealer=table.dealer, chairs=tuple(chairs))


def with_each(table: BlackjackState, change: Callable[[Chair], Chair]) -> BlackjackState:
    return replace(table, chairs=tuple(map(change, table.chairs)))


def as_solo(table: BlackjackState, chair: Chair, phase: Phase | None = None) -> BlackjackState:
    """The table as if this seat played alone. The others stay in `chairs`, for their cards are out."""
    return BlackjackState(
        shoe=table.shoe,
        chips=chair.chips,
        phase=phase or table.phase,
        bet=chair.bet,
        insurance=chair.insurance,
        hands=chair.hands,
        active=chair.active,
        dealer=table.dealer,
        choices=chair.choices,
        chairs=without_chair(table, chair.seat),
    )


def from_solo(solo: BlackjackState, chair: Chair) -> BlackjackState:
    """The way back from `as_solo`."""
    own = replace(
        chair,
        chips=solo.chips,
        insurance=solo.insurance,
        hands=solo.hands,
        active=solo.active,
        choices=solo.choices,
    )
    return with_chair(solo, own)
