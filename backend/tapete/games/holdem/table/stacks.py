"""Chips that come to a seat between hands, or leave it: top-ups, and stacks that start afresh."""

from tapete.engine.frozen import replace
from tapete.engine.sitting import ToppedUp, TopUpOrdered
from tapete.engine.steps import BuyIn, Step
from tapete.games.holdem.settings import HoldemSettings
from tapete.games.holdem.table.state import Chair, HoldemState


def why_no_top_ups(settings: HoldemSettings) -> str | None:
    if settings.blinds_rise_every:
        return "There is no top-up in a tournament."
    if settings.reset_stacks:
        return "There is no top-up where every hand starts from the same stack."
    return None if settings.shared else "A top-up is for a shared table."


def room_to_top_up(settings: HoldemSettings, chair: Chair) -> int:
    return 0 if why_no_top_ups(settings) else max(settings.stack - chair.stack - chair.top_up, 0)


def top_up(table: HoldemState, settings: HoldemSettings, chair: Chair, chips: int) -> Step[HoldemState]:
    table = table.with_chair(replace(chair, top_up=chair.top_up + chips))
    if table.hand_in_play and chair.dealt_in:
        return Step(table, (TopUpOrdered(seat=chair.seat, chips=chips),))
    return deliver_top_ups(Step(table), settings)


def deliver_top_ups(step: Step[HoldemState], settings: HoldemSettings) -> Step[HoldemState]:
    """To those who are not in a hand. Whoever has won meanwhile gets only what still fits."""
    for chair in step.state.chairs:
        if not chair.top_up or (chair.dealt_in and step.state.hand_in_play):
            continue
        chips = max(min(chair.top_up, settings.stack - chair.stack), 0)
        step = replace(step, state=step.state.with_chair(replace(chair, stack=chair.stack + chips, top_up=0)))
        if chips:
            step = replace(
                step,
                events=(*step.events, ToppedUp(seat=chair.seat, chips=chips, stack=chair.stack + chips)),
                buy_ins=(*step.buy_ins, BuyIn(chair.seat, chips, adjustment="top_up")),
            )
    return step


def reset(table: HoldemState, settings: HoldemSettings) -> tuple[HoldemState, tuple[BuyIn, ...]]:
    differences = tuple(
        BuyIn(chair.seat, settings.stack - chair.stack, adjustment="reset")
        for chair in table.chairs
        if chair.stack != settings.stack
    )
    chairs = tuple([replace(chair, stack=settings.stack) for chair in table.chairs])
    return replace(table, chairs=chairs), differences
