"""Who a seat is up against, and the price of a call. The bots and the coach both reckon from these."""

from tapete.games.holdem.view import HoldemSeat, HoldemView


def rivals_of(view: HoldemView) -> list[HoldemSeat]:
    """The other seats that can still win the hand."""
    return [seat for seat in view.seats if seat.seat != view.seat and seat.status in ("playing", "all_in")]


def winnable_pot(view: HoldemView) -> int:
    """The chips that a check or call plays for. A short stack cannot win what it cannot match."""
    me = next(seat for seat in view.seats if seat.seat == view.seat)
    reach = me.total + me.stack
    return view.pot - sum(max(0, seat.total - reach) for seat in view.seats)


def pot_odds(view: HoldemView) -> float:
    """The equity at which a call breaks even."""
    return view.to_call / (winnable_pot(view) + view.to_call) if view.to_call else 0
