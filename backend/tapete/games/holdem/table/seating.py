"""What a seat does apart from betting: sit down, leave, rebuy, sit out, come back and show."""

from dataclasses import replace

from tapete.engine.refusals import NotNow
from tapete.engine.sitting import CameBack, SatOut
from tapete.engine.steps import BuyIn, Step
from tapete.games.holdem.events import Events, HoldemRebought
from tapete.games.holdem.hand import showdown
from tapete.games.holdem.settings import HoldemSettings
from tapete.games.holdem.table.state import Chair, HoldemState
from tapete.games.holdem.table.tournament import knock_out

TIME_OUTS_TO_SIT_OUT = 2


def require_entry(table: HoldemState, settings: HoldemSettings) -> None:
    if settings.blinds_rise_every and table.hands_dealt:
        raise NotNow("Blinds rise at this table, so nobody sits down after the first hand.", "entry_closed")


def sit(table: HoldemState, settings: HoldemSettings, seat: int, house: bool) -> Step[HoldemState]:
    require_entry(table, settings)
    return Step(table.with_chair(Chair(seat, house, settings.stack)), buy_ins=(BuyIn(seat, settings.stack),))


def vacate(table: HoldemState, settings: HoldemSettings, chair: Chair) -> Step[HoldemState]:
    events: Events = ()
    if settings.blinds_rise_every and table.hands_dealt and chair.place is None:
        table, events = knock_out(table, [chair.seat])
    return Step(
        replace(table, chairs=tuple(other for other in table.chairs if other.seat != chair.seat)), events
    )


def rebuy(table: HoldemState, settings: HoldemSettings, chair: Chair) -> Step[HoldemState]:
    return Step(
        table.with_chair(replace(chair, stack=settings.stack)),
        (HoldemRebought(seat=chair.seat, chips=settings.stack),),
        buy_ins=(BuyIn(chair.seat, settings.stack, rebuy=True),),
    )


def sit_out(table: HoldemState, chair: Chair) -> Step[HoldemState]:
    return Step(
        table.with_chair(replace(chair, sitting_out=True)), (SatOut(seat=chair.seat, timed_out=False),)
    )


def come_back(table: HoldemState, chair: Chair) -> Step[HoldemState]:
    autoplay = None if chair.autoplay == "check_or_fold" else chair.autoplay
    back = replace(chair, sitting_out=False, time_outs=0, autoplay=autoplay)
    return Step(table.with_chair(back), (CameBack(seat=chair.seat),))


def count_time_out(table: HoldemState, chair: Chair) -> tuple[HoldemState, Events]:
    chair = replace(chair, time_outs=chair.time_outs + 1)
    if chair.time_outs < TIME_OUTS_TO_SIT_OUT:
        return table.with_chair(chair), ()
    events = () if chair.sitting_out else (SatOut(seat=chair.seat, timed_out=True),)
    return table.with_chair(replace(chair, sitting_out=True, autoplay="check_or_fold")), events


def show(table: HoldemState, chair: Chair) -> Step[HoldemState]:
    assert table.hand
    hand, events = showdown.show(table.hand, chair.seat)
    return Step(replace(table, hand=hand), events)
