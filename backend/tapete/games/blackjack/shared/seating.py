"""What a seat does apart from playing: sit down, sit out, come back, and take more chips."""

from dataclasses import replace

from tapete.engine.sitting import CameBack, SatOut, ToppedUp, TopUpOrdered
from tapete.engine.steps import BuyIn, Step
from tapete.games.blackjack.events import BlackjackRebought
from tapete.games.blackjack.settings import BlackjackSettings
from tapete.games.blackjack.shared.chairs import as_solo, bettors, with_chair, with_each
from tapete.games.blackjack.state import BlackjackState, Chair, Part

TableStep = Step[BlackjackState]


def _part_on_arrival(table: BlackjackState, otherwise: Part) -> Part:
    """Once a bet is down, the table starts no clock for anyone else."""
    return "to_bet" if table.phase == "betting" and not bettors(table) else otherwise


def sit(table: BlackjackState, seat: int, chips: int) -> TableStep:
    chair = Chair(seat, chips, _part_on_arrival(table, "late"))
    return Step(with_chair(table, chair), buy_ins=(BuyIn(seat, chips),))


def open_bets(table: BlackjackState, settings: BlackjackSettings) -> TableStep:
    resets = tuple(
        BuyIn(chair.seat, settings.stack - chair.chips, adjustment="reset")
        for chair in table.chairs
        if settings.reset_stacks and chair.chips != settings.stack
    )

    def asked(chair: Chair) -> Chair:
        chips = settings.stack if settings.reset_stacks else chair.chips
        return replace(chair, chips=chips, part="idle" if chair.sitting_out else "to_bet")

    return Step(with_each(replace(table, phase="betting"), asked), buy_ins=resets)


def sit_out(table: BlackjackState, chair: Chair, timed_out: bool = False) -> TableStep:
    part: Part = "idle" if chair.part == "to_bet" else chair.part
    events = () if chair.sitting_out else (SatOut(seat=chair.seat, timed_out=timed_out),)
    return Step(with_chair(table, replace(chair, part=part, sitting_out=True, away=timed_out)), events)


def come_back(table: BlackjackState, chair: Chair) -> TableStep:
    back = replace(chair, part=_part_on_arrival(table, chair.part), sitting_out=False, away=False)
    return Step(with_chair(table, back), (CameBack(seat=chair.seat),))


def rebuy(table: BlackjackState, settings: BlackjackSettings, chair: Chair) -> TableStep:
    return Step(
        with_chair(table, replace(chair, chips=chair.chips + settings.stack)),
        (BlackjackRebought(seat=chair.seat, chips=settings.stack),),
        buy_ins=(BuyIn(chair.seat, settings.stack, rebuy=True),),
    )


def staked(table: BlackjackState, chair: Chair) -> int:
    return as_solo(table, chair).on_table if chair.has_bet else 0


def room_to_top_up(table: BlackjackState, settings: BlackjackSettings, chair: Chair) -> int:
    room = settings.stack - chair.chips - staked(table, chair) - chair.top_up
    return 0 if settings.reset_stacks else max(room, 0)


def top_up(table: BlackjackState, settings: BlackjackSettings, chair: Chair, chips: int) -> TableStep:
    table = with_chair(table, replace(chair, top_up=chair.top_up + chips))
    if chair.has_bet:
        return Step(table, (TopUpOrdered(seat=chair.seat, chips=chips),))
    return deliver_top_ups(Step(table), settings)


def deliver_top_ups(step: TableStep, settings: BlackjackSettings) -> TableStep:
    """To those with no bet down. Whoever has won meanwhile gets only what still fits."""
    table, events, buy_ins = step.state, step.events, step.buy_ins
    for chair in table.chairs:
        if chair.top_up and not chair.has_bet:
            stack = max(chair.chips, min(chair.chips + chair.top_up, settings.stack))
            table = with_chair(table, replace(chair, chips=stack, top_up=0))
            if added := stack - chair.chips:
                events += (ToppedUp(seat=chair.seat, chips=added, stack=stack),)
                buy_ins += (BuyIn(chair.seat, added, adjustment="top_up"),)
    return replace(step, state=table, events=events, buy_ins=buy_ins)
